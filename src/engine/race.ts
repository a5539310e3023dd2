// A race: the same seed on a field for each racer, all on one clock.
import { mix } from "../graphics/noise.ts";
import { type Buttons, NONE, TICKS_PER_SECOND } from "./buttons.ts";
import { enterStage, type Run, startField, stepField } from "./field.ts";
import type { Game, GameEvent } from "./game.ts";
import { isRush, type RunSetup } from "./setup.ts";

/** A room is over so soon that a race has several. */
const STAGES = { realTime: 1, turnBased: 3 };
/** What the others get to finish in, once a racer has. */
const GRACE_TICKS = 30 * TICKS_PER_SECOND;
const LONGEST_TICKS = 10 * 60 * TICKS_PER_SECOND;

export function startRace(game: Game, setup: RunSetup, dealt: Run["dealt"]): Run {
  const lane = (): Run => startField(game, setup, dealt);
  const first = lane();
  return { ...first, lanes: [first, ...Array.from({ length: setup.seats - 1 }, lane)] };
}

/** The stages to clear. A rush has no finish line. */
export function raceLength({ game, setup }: Run): number {
  if (isRush(setup)) return Infinity;
  const wanted = game.about.isTurnBased ? STAGES.turnBased : STAGES.realTime;
  return Math.min(wanted, setup.levels.length - setup.first);
}

/** The tick at which the race is called off for those who are still at it. */
export function raceDeadline({ lanes = [] }: Run): number {
  const finishes = lanes.filter(({ outcome }) => outcome === "won").map(({ tick }) => tick);
  return Math.min(LONGEST_TICKS, Math.min(...finishes) + GRACE_TICKS);
}

function stepLane(lane: Run, buttons: Buttons): GameEvent[] {
  const { state } = lane;
  const events = stepField(lane, [buttons]);
  if (lane.stagesCleared >= raceLength(lane)) {
    Object.assign(lane, { state, outcome: "won", ready: 0 });
  } else if (lane.outcome === "lost" && !isRush(lane.setup)) {
    // Nobody sits a race out: the stage starts again, which costs time enough.
    lane.cause = undefined;
    enterStage(lane);
  }
  return events;
}

export function stepRace(race: Run, lanes: Run[], buttons: readonly Buttons[]): GameEvent[] {
  if (race.outcome !== "playing") return [];
  race.tick++;
  const events = lanes.flatMap((lane, seat) =>
    stepLane(lane, buttons[seat] ?? NONE).map((event) => ({ ...event, seat }))
  );
  race.trace = lanes.reduce((hash, { trace }) => mix(hash, trace), 0);
  const leader = lanes.reduce((best, lane) =>
    lane.stagesCleared > best.stagesCleared ? lane : best
  );
  race.state = leader.state;
  race.ready = leader.stageStart === 0 ? leader.ready : 0;
  race.spent = Math.max(...lanes.map(({ spent }) => spent));
  const isOver = lanes.every(({ outcome }) => outcome !== "playing") ||
    race.tick >= raceDeadline(race);
  race.stagesCleared = isOver
    ? leader.stagesCleared
    : Math.min(leader.stagesCleared, raceLength(race) - 1);
  if (isOver) race.outcome = "won";
  return events;
}
