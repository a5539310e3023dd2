import { type Buttons, NONE, TICKS_PER_SECOND } from "../../../engine/buttons.ts";
import type { GameEvent, Status } from "../../../engine/game.ts";
import { enterPhase } from "../../../engine/phases.ts";
import { Color } from "../../../graphics/color.ts";
import { newPlane, show, type State } from "../state.ts";
import { clockOf } from "./drought.ts";
import { brewStorm, growFires, scorchLand } from "./fires.ts";
import { isForestLost } from "./forest.ts";
import { moveLoads } from "./loads.ts";
import { burstFireballs, moveDragon, moveKaiju } from "./monsters.ts";
import { dropRetardant, dropWater, fly } from "./plane.ts";
import { supplyPowerUps } from "./power-ups.ts";
import { catchSparks, spreadFires } from "./spread.ts";
import { countBonuses, payBonus } from "./tally.ts";
import { scoop } from "./tank.ts";
import { isBeaten, moveTitan } from "./titan.ts";
import { blowWind } from "./wind.ts";
import { ALTITUDE } from "./world.ts";

/** Ends play for a scene. Loads that never landed do not count against accuracy. */
function beginScene(state: State, phase: State["phase"]): void {
  state.dropped -= state.loads.length;
  state.loads = [];
  state.fireballs = [];
  state.powerUp = null;
  state.boostUntil = 0;
  enterPhase(state, phase);
}

function crash(state: State): void {
  state.planes--;
  state.plane.streak = 0;
  show(state, "burst", { x: state.plane.x, y: ALTITUDE }, Color.orange, "SHOT DOWN");
  beginScene(state, "crashed");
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

function play(state: State, buttons: Buttons, events: GameEvent[]): void {
  // A script's line for when none is left needs a tick in which the stage is not yet won.
  const mayEnd = !state.level.hasEncore || firesLeft(state) === 0;
  fly(state, buttons);
  scoop(state, events);
  dropWater(state, buttons);
  dropRetardant(state, buttons);
  blowWind(state);
  moveLoads(state, events);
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
  if (isOutOfControl(state) || isForestLost(state)) beginScene(state, "burnt");
  else if (burstFireballs(state)) crash(state);
  if (state.phase !== "flying") events.push({ kind: "death" });
}

function isSceneOver({ phase, phaseStart, tick, tuning }: State): boolean {
  return phase !== "flying" && tick - phaseStart >= tuning.pause[phase];
}

function playScene(state: State, events: GameEvent[]): void {
  if (state.phase !== "crashed") fly(state, NONE);
  if (state.phase === "saved") {
    moveDragon(state, events);
    moveKaiju(state);
    payBonus(state);
  } else if (state.phase === "crashed" && state.planes > 0 && isSceneOver(state)) {
    state.plane = newPlane(state.level, state.tick + state.tuning.plane.safety);
    enterPhase(state, "flying");
  }
}

export function step(state: State, [buttons = NONE]: readonly Buttons[]): GameEvent[] {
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
  if (state.planes > 0) return undefined;
  return state.titan ? "shot down by a fireball" : "shot down by the kaiju";
}

function timeLimit({ level, par, tuning: { overtime } }: State): number {
  return overtime && (level.timeLimit ?? par * TICKS_PER_SECOND + overtime);
}

export function status(state: State): Status {
  const isSaved = state.phase === "saved";
  const ending = isSaved ? "cleared" : "lost";
  return {
    seats: [{ score: state.score, lives: state.planes }],
    outcome: isSceneOver(state) ? ending : "playing",
    isEnding: isSaved,
    cause: causeOfLoss(state),
    clock: clockOf(state),
    limit: timeLimit(state),
    left: firesLeft(state),
    waiting: false,
  };
}
