import { type Buttons, NONE, TICKS_PER_SECOND } from "../../../engine/buttons.ts";
import type { GameEvent, Status } from "../../../engine/game.ts";
import { enterPhase } from "../../../engine/phases.ts";
import { isFlying, newPlane, type Plane, planeOf, type State } from "../state.ts";
import { sendWave } from "./crew.ts";
import { clockOf } from "./drought.ts";
import { brewStorm, growFires, scorchLand } from "./fires.ts";
import { moveLoads } from "./loads.ts";
import { bringDown, lossOf, pauseOf, surviveLoss } from "./losses.ts";
import { fadeFireballs, isInBurst, moveDragon, moveKaiju } from "./monsters.ts";
import { dropRetardant, dropWater, fly } from "./plane.ts";
import { supplyPowerUps } from "./power-ups.ts";
import { catchSparks, spreadFires } from "./spread.ts";
import { countBonuses, payBonus, payCrew, tallyTotal } from "./tally.ts";
import { leak, scoop } from "./tank.ts";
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
  plane.lives--;
  bringDown(state, plane, "SHOT DOWN");
  events.push({ kind: "death", seat: plane.seat });
  if (!state.planes.some(isFlying)) beginScene(state, "crashed");
}

/** Sends up the next plane of whoever is due one. */
function relaunch(state: State): void {
  const { level, planes, tick, tuning } = state;
  for (const plane of planes) {
    if (plane.downAt === null || plane.lives === 0) continue;
    if (tick - plane.downAt < pauseOf(state, "crashed")) continue;
    Object.assign(plane, newPlane(level, plane, tick, tick + tuning.plane.safety));
    if (state.phase === "crashed") enterPhase(state, "flying");
  }
}

function saveForest(state: State): void {
  beginScene(state, "saved");
  state.tally = countBonuses(state);
  if (state.isRush) payCrew(state, tallyTotal(state));
  for (const monster of [state.dragon, state.kaiju]) {
    if (monster) Object.assign(monster, { health: 0, strikesAt: null });
  }
}

/** A titan counts as one. */
function firesLeft(state: State): number {
  const { fires, sparks, titan } = state;
  return fires.length + sparks.length + (titan && !isBeaten(state, titan) ? 1 : 0);
}

function pilot(state: State, plane: Plane, buttons: Buttons, events: GameEvent[]): void {
  fly(state, plane, buttons);
  leak(state, plane);
  scoop(state, plane, events);
  const { dropped } = plane;
  dropWater(state, plane, buttons);
  dropRetardant(state, plane, buttons);
  if (plane.dropped > dropped) {
    events.push({ kind: "shot", what: state.loads.at(-1)?.kind, seat: plane.seat });
  }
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
  if (state.tick < state.calmUntil) return;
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
  if (state.fireballs.at(-1)?.thrownAt === state.tick) events.push({ kind: "threat" });
  const loss = lossOf(state);
  if (loss) {
    events.push({ kind: "death" });
    if (!surviveLoss(state, loss)) return beginScene(state, "burnt");
  }
  for (const plane of state.planes) {
    if (isFlying(plane) && isInBurst(state, plane)) crash(state, plane, events);
  }
  relaunch(state);
}

function isSceneOver(state: State): boolean {
  const { phase, phaseStart, tick } = state;
  return phase !== "flying" && tick - phaseStart >= pauseOf(state, phase);
}

function playScene(state: State, buttons: readonly Buttons[], events: GameEvent[]): void {
  for (const plane of state.planes) {
    // In a rush it flies straight into the next stage, so it stays in its pilot's hands.
    if (isFlying(plane)) fly(state, plane, state.isRush ? buttons[plane.seat] ?? NONE : NONE);
  }
  if (state.phase === "saved") {
    moveDragon(state, events);
    moveKaiju(state);
    if (!state.isRush) payBonus(state);
  } else if (state.phase === "crashed") relaunch(state);
}

export function step(state: State, buttons: readonly Buttons[]): GameEvent[] {
  const events: GameEvent[] = [];
  state.tick++;
  if (state.phase === "flying") play(state, buttons, events);
  else playScene(state, buttons, events);
  return events;
}

function causeOfLoss(state: State): string | undefined {
  if (state.phase === "burnt") {
    return lossOf(state) === "fire" ? "let a fire get out of control" : "lost too much forest";
  }
  if (state.planes.some(({ lives }) => lives > 0)) return undefined;
  return state.titan ? "shot down by a fireball" : "shot down by the kaiju";
}

/** A rush has no clock but its own. */
function timeLimit({ isRush, level, par, tuning: { overtime } }: State): number {
  return isRush ? 0 : overtime && (level.timeLimit ?? par * TICKS_PER_SECOND + overtime);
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
