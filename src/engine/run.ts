// A run: one stage after another, each after a ready pause, until one is lost or the last is won.
import { mix, scramble } from "../graphics/noise.ts";
import { AGAIN, type Buttons, NONE } from "./buttons.ts";
import type { Difficulty, Game, GameEvent, LevelText, Revision, StageSetup } from "./game.ts";
import { createRng, type Rng } from "./rng.ts";
import { playCues, type ScriptProgress, unplayedScript } from "./script.ts";
import { listedStages, type Stage, type StageSource } from "./stages.ts";

/** With one button mask a seat for each tick, this decides everything that happens in a run. */
export interface RunSetup {
  levels: LevelText[];
  /** Index of the level that is played first. */
  first: number;
  difficulty: Difficulty;
  seed: number;
  /** The number of the game's revision, from 1. */
  rules: number;
  seats: number;
}

export type Outcome = "playing" | "won" | "lost";

/** Everything about a run that changes. Plain JSON. */
export interface Progress {
  tick: number;
  stagesCleared: number;
  /** The score as each stage was cleared. */
  stageScores: number[];
  script: ScriptProgress;
  /** The tick at which this stage's banner went up. */
  stageStart: number;
  /** Ticks of the ready pause that are left. */
  ready: number;
  /** Each seat's last press of the ready pause, kept for the first tick of play. */
  early: Buttons[];
  outcome: Outcome;
  /** What lost the run. */
  cause?: string;
  /** A hash of what was pressed, and when. */
  trace: number;
  state: { rng: Rng };
}

export interface Run extends Progress {
  game: Game;
  setup: RunSetup;
  revision: Revision;
  stages: StageSource;
  /** A stage that was dealt ahead of time. Any other is dealt when it starts. */
  dealt?: DealtStage;
}

/** A stage's level, read and dealt, and its generator after that. Plain JSON. */
export interface DealtStage {
  number: number;
  level: unknown;
  rng: Rng;
}

type Position = Pick<Run, "game" | "setup" | "revision" | "stages" | "stagesCleared" | "dealt">;

function stageInPlay({ setup, stages, stagesCleared }: Position): Stage {
  return stages(setup.first + stagesCleared + 1);
}

/** The stage on show, which after a win is still the one just cleared. */
export function shownStage({ setup, stages, stagesCleared, outcome }: Run): Stage {
  return stages(setup.first + stagesCleared + (outcome === "won" ? 0 : 1));
}

function revisionOf(game: Game, { rules }: RunSetup): Revision {
  const revision = game.revisions[rules - 1];
  if (!revision) throw new Error(`${game.about.title} has no rules ${rules}`);
  return revision;
}

function stageSetup(
  game: Game,
  setup: RunSetup,
  stage: Stage,
  { level, rng }: DealtStage,
): StageSetup<unknown, never, unknown> {
  const { difficulty, seats } = setup;
  const { tuning } = revisionOf(game, setup);
  const { number, lap, isLast } = stage;
  return { level, stage: number, lap, isLast, difficulty, seats, rng, tuning };
}

/** All that is slow about starting a stage. It depends on nothing that happens in play. */
export function dealStage(game: Game, setup: RunSetup, stage: Stage): DealtStage {
  const { level, flaws } = game.readLevel(stage.level);
  if (level === undefined) throw new Error(`level "${stage.level.name}": ${flaws[0]?.message}`);
  const read = { number: stage.number, level, rng: createRng(mix(setup.seed, stage.number)) };
  return game.deal ? { ...read, level: game.deal(stageSetup(game, setup, stage, read)) } : read;
}

function startStage(position: Position, previous?: Run["state"]): Run["state"] {
  const { game, setup, dealt: ahead } = position;
  const stage = stageInPlay(position);
  const dealt = ahead?.number === stage.number ? ahead : dealStage(game, setup, stage);
  return game.start({ ...stageSetup(game, setup, stage, dealt), rng: { ...dealt.rng }, previous });
}

export function startRun(
  game: Game,
  setup: RunSetup,
  { stages = listedStages(setup.levels), dealt }: Partial<Pick<Run, "stages" | "dealt">> = {},
): Run {
  const position = {
    game,
    setup,
    revision: revisionOf(game, setup),
    stages,
    dealt,
    stagesCleared: 0,
  };
  return {
    ...position,
    tick: 0,
    stageScores: [],
    script: unplayedScript(),
    stageStart: 0,
    ready: position.revision.readyTicks,
    early: [],
    outcome: "playing",
    trace: 0,
    state: startStage(position),
  };
}

/** A run's progress as text, from which `restoreRun` makes the run again. */
export function snapshotOf(run: Run): string {
  const { game: _g, setup: _s, revision: _r, stages: _t, dealt: _d, ...progress } = run;
  return JSON.stringify(progress satisfies Progress);
}

export function restoreRun(game: Game, setup: RunSetup, snapshot: string): Run {
  const [revision, stages] = [revisionOf(game, setup), listedStages(setup.levels)];
  return { game, setup, revision, stages, ...JSON.parse(snapshot) as Progress };
}

function nextStage(run: Run): void {
  run.state = startStage(run, run.state);
  run.outcome = "playing";
  run.script = unplayedScript();
  run.stageStart = run.tick;
  run.ready = run.revision.readyTicks;
}

export function canGoAgain(run: Run): boolean {
  return run.outcome === "won" && run.game.about.hasLaps;
}

/** Plays one tick. A finished run stands still, unless it was won and AGAIN is pressed. */
export function stepRun(run: Run, buttons: readonly Buttons[]): GameEvent[] {
  if (run.outcome !== "playing") {
    if (canGoAgain(run) && buttons.some((mask) => mask & AGAIN)) {
      run.tick++;
      nextStage(run);
    }
    return [];
  }
  run.tick++;
  const pressed = buttons.map((mask, seat) => (mask || (run.early[seat] ?? NONE)) & ~AGAIN);
  if (run.game.about.isTurnBased && buttons.some(Boolean)) run.ready = 0;
  if (run.ready > 0) {
    run.ready--;
    run.early = pressed;
    return [];
  }
  if (run.early.length > 0) run.early = [];
  const events = run.game.step(run.state, pressed);
  const cues = stageInPlay(run).level.script;
  if (cues) events.push(...playCues(run, cues));
  traceTick(run, pressed, events);
  settleStage(run);
  return events;
}

function traceTick(run: Run, pressed: readonly Buttons[], events: readonly GameEvent[]): void {
  let facts = pressed.reduceRight((higher, mask) => (higher && scramble(higher)) + mask, 0);
  for (const { kind } of events) if (run.revision.countedEvents.includes(kind)) facts += 256;
  if (facts) run.trace = mix(mix(run.trace, run.tick), facts);
}

function settleStage(run: Run): void {
  const { outcome, cause, clock, limit, isEnding } = run.game.status(run.state);
  const isLate = outcome === "playing" && !isEnding && !cause && !!limit && clock >= limit;
  if (outcome === "lost" || isLate) {
    run.outcome = "lost";
    run.cause = isLate ? `ran out of ${run.game.about.isTurnBased ? "turns" : "time"}` : cause;
  }
  if (outcome !== "cleared") return;
  const { isLast } = stageInPlay(run);
  run.stagesCleared++;
  run.stageScores.push(scoreOf(run));
  if (isLast) run.outcome = "won";
  else nextStage(run);
}

export function seatScores(run: Run): number[] {
  return run.game.status(run.state).seats.map(({ score }) => score);
}

/** That of all seats together. */
export function scoreOf(run: Run): number {
  return run.game.status(run.state).seats.reduce((sum, { score }) => sum + score, 0);
}

/**
 * Eight hex digits that change when play does. They leave out the shape of the state, so that a
 * game can gain a new animation without spoiling stored replays.
 */
export function checksum(run: Run): string {
  return checksumText(checksumNumber(run));
}

export function checksumNumber(run: Run): number {
  let hash = mix(mix(0, run.tick), run.stagesCleared);
  for (const { score, lives } of run.game.status(run.state).seats) {
    hash = mix(mix(hash, score), lives);
  }
  return mix(mix(hash, run.state.rng.state), run.trace);
}

export function checksumText(hash: number): string {
  return hash.toString(16).padStart(8, "0");
}
