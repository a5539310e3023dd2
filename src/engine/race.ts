// A race: the same seed on a field for each racer, all on one clock.
import { mix } from "../graphics/noise.ts";
import { type Buttons, NONE, TICKS_PER_SECOND } from "./buttons.ts";
import { enterStage, type Racer, type Run, shownStage, startField, stepField } from "./field.ts";
import type { Game, GameEvent } from "./game.ts";
import { isRush, type RunSetup } from "./setup.ts";

/** A room is over so soon that a race has several. */
const STAGES = { realTime: 1, turnBased: 3 };
/** Once a racer has finished: what the others get to finish in, or in a rush for their next turn. */
export const GRACE_SECONDS = 30;
const GRACE_TICKS = GRACE_SECONDS * TICKS_PER_SECOND;
const LONGEST_TICKS = { course: 10 * 60 * TICKS_PER_SECOND, rush: 5 * 60 * TICKS_PER_SECOND };
/** In a game of turns a press counts once in this many ticks, so that holding a key wins nothing. */
const PRESS_TICKS = TICKS_PER_SECOND / 5;
/** This many may come at once, as they do from quick fingers or an uneven link. */
const BURST = 3;

/** The setup of a lane, whose levels end at the finish line. A rush has none. */
export function courseOf({ about }: Game, setup: RunSetup): RunSetup {
  const stages = about.isTurnBased ? STAGES.turnBased : STAGES.realTime;
  return isRush(setup) ? setup : { ...setup, levels: setup.levels.slice(0, setup.first + stages) };
}

/** The stages to clear. */
export function raceLength({ game, setup }: Run): number {
  return isRush(setup) ? Infinity : courseOf(game, setup).levels.length - setup.first;
}

export function isPlaying({ outcome }: Run): boolean {
  return outcome === "playing";
}

function leftIn({ game, state }: Run): number {
  return game.status(state).left ?? 0;
}

export function startRace(game: Game, setup: RunSetup, dealt: Run["dealt"]): Run {
  const lanes = Array.from({ length: setup.seats }, (): Run => {
    const lane = startField(game, courseOf(game, setup), dealt);
    const racer = { leftAtStart: leftIn(lane), pressedAt: 0, busyUntil: 0, waiting: NONE };
    return { ...lane, racer };
  });
  return { ...startField(game, setup, dealt), lanes };
}

/** The stages that a lane has behind it, with a share for the one in play. It can fall below 0. */
export function distanceOf(lane: Run): number {
  const { outcome, racer, stagesCleared, game, state } = lane;
  if (outcome === "won" || !racer) return stagesCleared;
  const { isEnding, left = 0 } = game.status(state);
  return stagesCleared + (isEnding ? 1 : (racer.leftAtStart - left) / (racer.leftAtStart || 1));
}

/** The tick at which the race is called off for those who are still at it. */
export function raceDeadline({ lanes = [], setup, game }: Run): number {
  if (!isRush(setup)) {
    const finishes = lanes.map(({ racer }) => racer?.finishedAt ?? Infinity);
    return Math.min(LONGEST_TICKS.course, Math.min(...finishes) + GRACE_TICKS);
  }
  if (!game.about.isTurnBased) return Infinity;
  // Spending one's turns in haste must not cut short a rival who thinks.
  if (lanes.every(isPlaying)) return LONGEST_TICKS.rush;
  const latest = Math.max(...lanes.map(({ racer }) => racer?.pressedAt ?? 0));
  return Math.min(LONGEST_TICKS.rush, latest + GRACE_TICKS);
}

/** Lets presses through at a person's pace. Of those that come faster, the first waits. */
function paced({ tick, ready }: Run, racer: Racer, buttons: Buttons): Buttons {
  if (ready > 0) return NONE;
  const next = racer.waiting || buttons;
  const isTooSoon = racer.busyUntil - tick > (BURST - 1) * PRESS_TICKS;
  racer.waiting = isTooSoon ? next : racer.waiting && buttons;
  if (isTooSoon || !next) return NONE;
  racer.pressedAt = tick;
  racer.busyUntil = Math.max(racer.busyUntil, tick) + PRESS_TICKS;
  return next;
}

function stepLane(lane: Run, buttons: Buttons): GameEvent[] {
  const { racer, game, setup, stagesCleared } = lane;
  if (!racer || !isPlaying(lane)) return [];
  const events = stepField(lane, [game.about.isTurnBased ? paced(lane, racer, buttons) : buttons]);
  if (isRush(setup)) return events;
  if (lane.outcome === "lost") {
    // Nobody sits a race out: the stage starts again, which costs time enough.
    racer.setback = lane.cause ?? "lost";
    lane.cause = undefined;
    enterStage(lane, game.about.hasLives ? undefined : lane.state);
  } else if (lane.stagesCleared > stagesCleared) {
    racer.setback = undefined;
    lane.ready = 0;
  }
  if (lane.stageStart === lane.tick) racer.leftAtStart = leftIn(lane);
  const isOnLast = shownStage(lane).isLast;
  if (isOnLast && (!isPlaying(lane) || game.status(lane.state).isEnding)) {
    racer.finishedAt ??= lane.tick;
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
  race.ready = Math.max(0, race.ready - 1);
  race.spent = Math.max(...lanes.map(({ spent }) => spent));
  const isOver = !lanes.some(isPlaying) ||
    race.tick >= raceDeadline(race);
  race.stagesCleared = isOver
    ? leader.stagesCleared
    : Math.min(leader.stagesCleared, raceLength(race) - 1);
  if (isOver) race.outcome = "won";
  return events;
}
