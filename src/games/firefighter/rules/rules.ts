import { type Buttons, NONE, TICKS_PER_SECOND } from "../../../engine/buttons.ts";
import type { GameEvent, Status } from "../../../engine/game.ts";
import { enterPhase } from "../../../engine/phases.ts";
import { Color } from "../../../graphics/color.ts";
import { newPlane, show, type State } from "../state.ts";
import { clockOf } from "./drought.ts";
import { brewStorm, growFires, scorchLand } from "./fires.ts";
import { moveLoads } from "./loads.ts";
import { burstFireballs, moveDragon, moveKaiju } from "./monsters.ts";
import { dropRetardant, dropWater, fly } from "./plane.ts";
import { supplyPowerUps } from "./power-ups.ts";
import { countBonuses, payBonus } from "./tally.ts";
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

function play(state: State, buttons: Buttons, events: GameEvent[]): void {
  fly(state, buttons);
  dropWater(state, buttons);
  dropRetardant(state, buttons);
  blowWind(state);
  moveLoads(state, events);
  if (state.fires.length === 0) return saveForest(state);
  growFires(state, events);
  scorchLand(state, events);
  brewStorm(state, events);
  moveDragon(state, events);
  moveKaiju(state);
  supplyPowerUps(state, events);
  if (state.fires.some(({ size }) => size >= state.tuning.fire.max)) beginScene(state, "burnt");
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
    state.plane = newPlane(state.tick + state.tuning.plane.safety);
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

function causeOfLoss({ phase, planes }: State): string | undefined {
  if (phase === "burnt") return "let a fire get out of control";
  return planes === 0 ? "shot down by the kaiju" : undefined;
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
    left: state.fires.length,
    waiting: false,
  };
}
