import { type Buttons, NONE, TICKS_PER_SECOND } from "../../../engine/buttons.ts";
import type { GameEvent, Status } from "../../../engine/game.ts";
import { enterPhase } from "../../../engine/phases.ts";
import { Color } from "../../../graphics/color.ts";
import { isFlying, lanePlace, newPlane, type Plane, planeOf, show, type State } from "../state.ts";
import { sendWave } from "./crew.ts";
import { clockOf } from "./drought.ts";
import { brewStorm, growFires, scorchLand } from "./fires.ts";
import { isForestLost } from "./forest.ts";
import { moveLoads } from "./loads.ts";
import { fadeFireballs, isInBurst, moveDragon, moveKaiju } from "./monsters.ts";
import { dropRetardant, dropWater, fly } from "./plane.ts";
import { supplyPowerUps } from "./power-ups.ts";
import { catchSparks, spreadFires } from "./spread.ts";
import { countBonuses, payBonus } from "./tally.ts";
import { scoop } from "./tank.ts";
import { isBeaten, moveTitan } from "./titan.ts";
import { blowWind } from "./wind.ts";

/** Ends play for a scene. Loads that never landed do not count against accuracy. */
function beginScene(state: State, phase: State["phase"]): void {
  for (const { seat } of state.loads) planeOf(state, seat).dropped--;
  state.loads = [];
  state.fireballs = [];
  state.powerUp = null;
  for (const plane of state.planes) plane.boostUntil = 0;
  enterPhase(state, phase);
}

/** The fires wait only when no plane is left in the air. */
function crash(state: State, plane: Plane, events: GameEvent[]): void {
  Object.assign(plane, { lives: plane.lives - 1, streak: 0, boostUntil: 0, downAt: state.tick });
  show(state, "burst", lanePlace(plane), Color.orange, "SHOT DOWN");
  events.push({ kind: "death", seat: plane.seat });
  if (!state.planes.some(isFlying)) beginScene(state, "crashed");
}

/** Sends up the next plane of whoever is due one. */
function relaunch(state: State): void {
  const { level, planes, tick, tuning } = state;
  for (const plane of planes) {
    if (plane.downAt === null || plane.lives === 0) continue;
    if (tick - plane.downAt < tuning.pause.crashed) continue;
    Object.assign(plane, newPlane(level, plane, tick, tick + tuning.plane.safety));
    if (state.phase === "crashed") enterPhase(state, "flying");
  }
}

function saveForest(state: State): void {
  beginScene(state, "saved");
  state.tally = countBonuses(state);
  for (const monster of [state.dragon, state.kaiju]) {
    if (monster) Object.assign(monster, { health: 0, strikesAt: null });
  }
}

/** A titan counts as one. */
function firesLeft(state: State): number {
  const { fires, sparks, titan } = state;
  return fires.length + sparks.length + (titan && !isBeaten(state, titan) ? 1 : 0);
}

function isOutOfControl({ fires, tuning }: State): boolean {
  return fires.some(({ size }) => size >= tuning.fire.max);
}

function pilot(state: State, plane: Plane, buttons: Buttons, events: GameEvent[]): void {
  fly(state, plane, buttons);
  scoop(state, plane, events);
  dropWater(state, plane, buttons);
  dropRetardant(state, plane, buttons);
}

function play(state: State, buttons: readonly Buttons[], events: GameEvent[]): void {
  // A script's line for when none is left needs a tick in which the stage is not yet won.
  const mayEnd = !state.level.hasEncore || firesLeft(state) === 0;
  for (const plane of state.planes) {
    if (isFlying(plane)) pilot(state, plane, buttons[plane.seat] ?? NONE, events);
  }
  blowWind(state);
  moveLoads(state, events);
  sendWave(state, events);
  if (firesLeft(state) === 0) return mayEnd ? saveForest(state) : undefined;
  growFires(state, events);
  scorchLand(state, events);
  spreadFires(state, events);
  catchSparks(state, events);
  brewStorm(state, events);
  moveTitan(state, events);
  moveDragon(state, events);
  moveKaiju(state);
  supplyPowerUps(state, events);
  fadeFireballs(state);
  if (isOutOfControl(state) || isForestLost(state)) {
    events.push({ kind: "death" });
    return beginScene(state, "burnt");
  }
  for (const plane of state.planes) {
    if (isFlying(plane) && isInBurst(state, plane)) crash(state, plane, events);
  }
  relaunch(state);
}

function isSceneOver({ phase, phaseStart, tick, tuning }: State): boolean {
  return phase !== "flying" && tick - phaseStart >= tuning.pause[phase];
}

function playScene(state: State, events: GameEvent[]): void {
  for (const plane of state.planes) if (isFlying(plane)) fly(state, plane, NONE);
  if (state.phase === "saved") {
    moveDragon(state, events);
    moveKaiju(state);
    payBonus(state);
  } else if (state.phase === "crashed") relaunch(state);
}

export function step(state: State, buttons: readonly Buttons[]): GameEvent[] {
  const events: GameEvent[] = [];
  state.tick++;
  if (state.phase === "flying") play(state, buttons, events);
  else playScene(state, events);
  return events;
}

function causeOfLoss(state: State): string | undefined {
  if (state.phase === "burnt") {
    return isOutOfControl(state) ? "let a fire get out of control" : "lost too much forest";
  }
  if (state.planes.some(({ lives }) => lives > 0)) return undefined;
  return state.titan ? "shot down by a fireball" : "shot down by the kaiju";
}

function timeLimit({ level, par, tuning: { overtime } }: State): number {
  return overtime && (level.timeLimit ?? par * TICKS_PER_SECOND + overtime);
}

export function status(state: State): Status {
  const isSaved = state.phase === "saved";
  const ending = isSaved ? "cleared" : "lost";
  return {
    seats: state.planes.map(({ score, lives, downAt }) => ({
      score,
      lives,
      isAway: downAt !== null && lives > 0,
    })),
    outcome: isSceneOver(state) ? ending : "playing",
    isEnding: isSaved,
    cause: causeOfLoss(state),
    clock: clockOf(state),
    limit: timeLimit(state),
    left: firesLeft(state),
    waiting: false,
  };
}
