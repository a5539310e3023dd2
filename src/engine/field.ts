// Play on one field: one stage after another, each after a ready pause, until one is lost, the last
// is won or a rush has used up its budget.
import { mix, scramble } from "../graphics/noise.ts";
import { AGAIN, type Buttons, NONE, TICKS_PER_SECOND } from "./buttons.ts";
import type { Game, GameEvent, Revision, Status } from "./game.ts";
import type { Rng } from "./rng.ts";
import { playCues, type ScriptProgress, unplayedScript } from "./script.ts";
import { isContest, isRush, type RunSetup } from "./setup.ts";
import {
  dealStage,
  type DealtStage,
  revisionOf,
  type Stage,
  stageAt,
  stageSetup,
} from "./stages.ts";

export type Outcome = "playing" | "won" | "lost";

/** The score at even marks: one list for a rush, and one for each stage of a campaign. */
export type Pace = number[][];

/** A rush's budget has this many marks after the one at its start. */
export const RUSH_MARKS = 40;
const TICKS_A_MARK = 5 * TICKS_PER_SECOND;

/** Everything about a run that changes. Plain JSON. */
export interface Progress {
  tick: number;
  stagesCleared: number;
  /** The score as each stage was cleared. */
  stageScores: number[];
  pace: Pace;
  script: ScriptProgress;
  /** The tick at which this stage's banner went up. */
  stageStart: number;
  /** Ticks of the ready pause that are left. */
  ready: number;
  /** Each seat's last press of the ready pause, kept for the first tick of play. */
  early: Buttons[];
  /** How much of a rush's budget is used up. */
  spent: number;
  outcome: Outcome;
  /** What lost the run. */
  cause?: string;
  /** A hash of what was pressed, and when. */
  trace: number;
  state: { rng: Rng };
  /** What each seat pressed in the latest tick. */
  lastButtons?: readonly Buttons[];
  /** In a lane of a race. */
  racer?: Racer;
}

export interface Racer {
  /** What `Status.left` was as the stage began. */
  leftAtStart: number;
  /** The tick at which the last stage was won, before its closing animation. */
  finishedAt?: number;
  /** What lost the stage that has been started again. */
  setback?: string;
  /** In a game of turns: the tick of the latest press that was played. */
  pressedAt: number;
  /** The tick by which all presses would have been played, at the fastest steady pace. */
  busyUntil: number;
  /** A press that has come too soon, and waits. */
  waiting: Buttons;
}

export interface Run extends Progress {
  game: Game;
  setup: RunSetup;
  revision: Revision;
  /** The stages that were dealt ahead of time, by number. Any other is dealt when it starts. */
  dealt: Map<number, DealtStage>;
  /** In a race, a run of one seat for each racer. The race itself shows its leader's stage. */
  lanes?: Run[];
}

export function totalScore(seats: Status["seats"]): number {
  return seats.reduce((sum, { score }) => sum + score, 0);
}

type Position = Pick<Run, "game" | "setup" | "stagesCleared" | "dealt">;

function stageInPlay({ setup, stagesCleared }: Position): Stage {
  return stageAt(setup, setup.first + stagesCleared + 1);
}

/** The stage on show, which after a campaign's win is still the one just cleared. */
export function shownStage({ setup, stagesCleared, outcome }: Run): Stage {
  const isPastLast = outcome === "won" && !isRush(setup) && stagesCleared > 0;
  return stageAt(setup, setup.first + stagesCleared + (isPastLast ? 0 : 1));
}

function startStage(position: Position, previous?: Run["state"]): Run["state"] {
  const { game, setup } = position;
  const stage = stageInPlay(position);
  const dealt = position.dealt.get(stage.number) ?? dealStage(game, setup, stage);
  // The other racers will want it too, and so will a new start.
  if (setup.together === "race") position.dealt.set(stage.number, dealt);
  return game.start({ ...stageSetup(game, setup, stage, dealt), rng: { ...dealt.rng }, previous });
}

export function startField(game: Game, setup: RunSetup, dealt: Run["dealt"]): Run {
  const position = { game, setup, revision: revisionOf(game, setup), dealt, stagesCleared: 0 };
  return {
    ...position,
    tick: 0,
    stageScores: [],
    pace: [[0]],
    script: unplayedScript(),
    stageStart: 0,
    ready: position.revision.readyTicks,
    early: [],
    spent: 0,
    outcome: "playing",
    trace: 0,
    state: startStage(position),
  };
}

/** Starts the stage that is due. Without `previous`, score and lives start afresh. */
export function enterStage(run: Run, previous?: Run["state"]): void {
  run.state = startStage(run, previous);
  run.outcome = "playing";
  run.script = unplayedScript();
  run.stageStart = run.tick;
  run.ready = isRush(run.setup) ? 0 : run.revision.readyTicks;
}

export function canGoAgain({ outcome, game, setup }: Run): boolean {
  return outcome === "won" && game.about.hasLaps && !isRush(setup) && !isContest(setup);
}

/** Plays one tick. A finished run stands still, unless it was won and AGAIN is pressed. */
export function stepField(run: Run, buttons: readonly Buttons[]): GameEvent[] {
  if (run.outcome !== "playing") {
    if (canGoAgain(run) && buttons.some((mask) => mask & AGAIN)) {
      run.tick++;
      enterStage(run, run.state);
    }
    return [];
  }
  run.tick++;
  const pressed = buttons.map((mask, seat) => (mask || (run.early[seat] ?? NONE)) & ~AGAIN);
  // In a race nobody may jump the start.
  const isEager = run.game.about.isTurnBased && !run.setup.together;
  if (isEager && buttons.some(Boolean)) run.ready = 0;
  if (run.ready > 0) {
    run.ready--;
    run.early = pressed;
    return [];
  }
  if (run.early.length > 0) run.early = [];
  const events = isRush(run.setup) ? stepRush(run, pressed) : run.game.step(run.state, pressed);
  const cues = stageInPlay(run).level.script;
  // A cue comes once, and would tell for or against whoever has that turn of a versus.
  if (cues && run.setup.together !== "versus") events.push(...playCues(run, cues));
  traceTick(run, pressed, events);
  settleStage(run);
  markPace(run);
  return events;
}

/** A tick costs one of the budget. In a game of turns a turn does, and taking it back refunds none. */
function stepRush(run: Run, pressed: readonly Buttons[]): GameEvent[] {
  const { game, state } = run;
  const before = game.about.isTurnBased ? game.status(state).clock : undefined;
  const events = game.step(state, pressed);
  run.spent += before === undefined ? 1 : Math.max(0, game.status(state).clock - before);
  return events;
}

/** The ticks or turns that a rush has left. */
export function budgetLeft({ game, spent }: Run): number {
  return Math.max(0, game.rush.budget - spent);
}

function traceTick(run: Run, pressed: readonly Buttons[], events: readonly GameEvent[]): void {
  let facts = pressed.reduceRight((higher, mask) => (higher && scramble(higher)) + mask, 0);
  for (const { kind } of events) if (run.revision.countedEvents.includes(kind)) facts += 256;
  if (facts) run.trace = mix(mix(run.trace, run.tick), facts);
}

/** A campaign of turns is marked only as each stage begins, since it pays only as one ends. */
function markPace(run: Run): void {
  const { game, setup, pace } = run;
  if (run.outcome !== "playing" && !isRush(setup)) return;
  const marks = pace[isRush(setup) ? 0 : run.stagesCleared] ??= [];
  const inStage = game.about.isTurnBased ? 0 : (run.tick - run.stageStart) / TICKS_A_MARK;
  const due = isRush(setup) ? run.spent * RUSH_MARKS / game.rush.budget : inStage;
  while (marks.length <= due) {
    marks.push(totalScore(game.status(run.state).seats));
  }
}

function settleStage(run: Run): void {
  const { outcome, cause, clock, limit, isEnding, seats } = run.game.status(run.state);
  const isLate = outcome === "playing" && !isEnding && !cause && !!limit && clock >= limit;
  const isUsedUp = isRush(run.setup) && budgetLeft(run) === 0;
  if (outcome === "lost" || isLate) {
    run.outcome = "lost";
    run.cause = isLate ? `ran out of ${run.game.about.isTurnBased ? "turns" : "time"}` : cause;
  } else if (outcome === "cleared") {
    const { isLast } = stageInPlay(run);
    run.stagesCleared++;
    run.stageScores.push(totalScore(seats));
    if (isLast) run.outcome = "won";
    else enterStage(run, run.state);
  }
  // A room that the last turn has won still pays.
  const isPaying = outcome === "playing" && isEnding && run.game.about.isTurnBased;
  if (isUsedUp && run.outcome === "playing" && !isPaying) run.outcome = "won";
}
