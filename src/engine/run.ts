import { AGAIN, type Buttons, NONE } from "./buttons.ts";
import type { Difficulty, Game, GameEvent, LevelText } from "./game.ts";
import { createRng, mix, type Rng } from "./rng.ts";

/** With one button mask a tick, this decides everything that happens in a run. */
export interface RunSetup {
  levels: LevelText[];
  /** Index of the level that is played first. */
  first: number;
  difficulty: Difficulty;
  seed: number;
  tuning: unknown;
}

export type Outcome = "playing" | "won" | "lost";

/** Everything about a run that changes. Plain JSON. */
export interface Progress {
  tick: number;
  stagesCleared: number;
  /** The tick at which this stage's banner went up. */
  stageStart: number;
  /** Ticks of the ready pause that are left. */
  ready: number;
  /** The last press of the ready pause, kept for the first tick of play. */
  early: Buttons;
  outcome: Outcome;
  /** A hash of what was pressed and what happened, and when. */
  trace: number;
  state: { rng: Rng };
}

export interface Run extends Progress {
  game: Game;
  setup: RunSetup;
}

export const READY_TICKS = 105;

type Position = Pick<Run, "setup" | "stagesCleared">;

/** The number of the stage in play, from 1. */
function stageNumber({ setup, stagesCleared }: Position): number {
  return setup.first + stagesCleared + 1;
}

function levelOfStage(setup: RunSetup, stage: number): LevelText {
  const level = setup.levels[(stage - 1) % setup.levels.length];
  if (!level) throw new Error("a run needs at least one level");
  return level;
}

/** The stage on show, which after a win is still the one just cleared. */
export function shownStage(run: Run): { stage: number; level: LevelText } {
  const stage = stageNumber(run) - (run.outcome === "won" ? 1 : 0);
  return { stage, level: levelOfStage(run.setup, stage) };
}

function startStage(game: Game, position: Position, previous?: Run["state"]): Run["state"] {
  const { levels, difficulty, seed, tuning } = position.setup;
  const stage = stageNumber(position);
  const text = levelOfStage(position.setup, stage);
  const { level, flaws } = game.readLevel(text);
  if (level === undefined) throw new Error(`level "${text.name}": ${flaws[0]?.message}`);
  const lap = Math.floor((stage - 1) / levels.length);
  const rng = createRng(mix(seed, stage));
  return game.start({ level, stage, lap, difficulty, rng, tuning, previous });
}

export function startRun(game: Game, setup: RunSetup): Run {
  return {
    game,
    setup,
    tick: 0,
    stagesCleared: 0,
    stageStart: 0,
    ready: READY_TICKS,
    early: NONE,
    outcome: "playing",
    trace: 0,
    state: startStage(game, { setup, stagesCleared: 0 }),
  };
}

function nextStage(run: Run): void {
  run.state = startStage(run.game, run, run.state);
  run.outcome = "playing";
  run.stageStart = run.tick;
  run.ready = READY_TICKS;
}

export function canGoAgain(run: Run): boolean {
  return run.outcome === "won" && run.game.about.controls !== "turns";
}

/** Plays one tick. A finished run stands still, unless it was won and AGAIN is pressed. */
export function stepRun(run: Run, buttons: Buttons): GameEvent[] {
  if (run.outcome !== "playing") {
    if (buttons & AGAIN && canGoAgain(run)) {
      run.tick++;
      nextStage(run);
    }
    return [];
  }
  run.tick++;
  // Nothing in a turn-based game needs getting ready for, so a move ends the pause.
  if (buttons && run.game.about.controls === "turns") run.ready = 0;
  if (run.ready > 0) {
    run.ready--;
    run.early = buttons || run.early;
    return [];
  }
  const pressed = (buttons || run.early) & ~AGAIN;
  run.early = NONE;
  const events = run.game.step(run.state, pressed);
  if (pressed || events.length) {
    run.trace = mix(mix(run.trace, run.tick), pressed + events.length * 256);
  }
  settleStage(run);
  return events;
}

function settleStage(run: Run): void {
  const { outcome } = run.game.status(run.state);
  if (outcome === "lost") run.outcome = "lost";
  if (outcome !== "cleared") return;
  const wasLast = stageNumber(run) % run.setup.levels.length === 0;
  run.stagesCleared++;
  if (wasLast) run.outcome = "won";
  else nextStage(run);
}

export function scoreOf(run: Run): number {
  return run.game.status(run.state).score;
}

/**
 * Eight hex digits that change when play does. They leave out the shape of the state, so that a
 * game can gain a new animation without spoiling stored replays.
 */
export function checksum(run: Run): string {
  const { score, lives } = run.game.status(run.state);
  const facts = [run.tick, run.stagesCleared, score, lives, run.state.rng.state, run.trace];
  return facts.reduce(mix, 0).toString(16).padStart(8, "0");
}
