// Flies like a practised person: it notices things late, turns at a finger's pace, and aims by eye.
import { type Buttons, FIRE, LEFT, NONE, RIGHT, SPECIAL } from "../../engine/buttons.ts";
import { clamp } from "../../graphics/geometry.ts";
import { noise } from "../../graphics/noise.ts";
import { isDangerous } from "./rules/fires.ts";
import { heartOf, reachOf } from "./rules/loads.ts";
import { canDodge, kaijuCentre } from "./rules/monsters.ts";
import { planeAfter, planeSpeed } from "./rules/plane.ts";
import { driftTo } from "./rules/wind.ts";
import {
  DRAGON_ALTITUDE,
  type Heading,
  headingTo,
  MARGIN,
  turnedRound,
  WORLD,
} from "./rules/world.ts";
import type { Fire, State } from "./state.ts";

const REACTION_TICKS = 18;
const TICKS_BETWEEN_TURNS = 24;
/** Columns: how far off its eye can be, how far it flies past a target, and its fear of a blast. */
const AIM_ERROR = 3.6;
const OVERSHOOT = 6.5;
const CAUTION = 2.5;
/** Columns that it would fly out of its way for each. */
const WORTH = { danger: 45, dangerSize: 25, monster: 18, powerUp: 30 };
/** Fires smaller than this are not worth a charge of retardant. */
const BIG_FIRE = 4;

interface Target {
  /** The column to drop from. */
  x: number;
  worth: number;
  buttons: Buttons;
}

function hasNoticed(state: State, since: number): boolean {
  return state.tick - since >= REACTION_TICKS;
}

/** Whether the loads already in the air look enough to finish a fire. */
function isDoomed(state: State, fire: Fire): boolean {
  const coming = state.loads.filter(({ kind, x, y }) => {
    const drift = driftTo(state, heartOf(fire)) - driftTo(state, y);
    return Math.abs(x + drift - fire.x) <= reachOf(state, fire, kind);
  });
  return coming.length > fire.size + 0.1 || coming.some(({ kind }) => kind === "retardant");
}

function fireTarget(state: State, fire: Fire): Target {
  const excess = fire.size - state.tuning.fire.danger;
  return {
    x: fire.x - driftTo(state, heartOf(fire)),
    worth: isDangerous(state, fire) ? WORTH.danger + excess * WORTH.dangerSize : 0,
    buttons: state.charges > 0 && fire.size >= BIG_FIRE ? SPECIAL : FIRE,
  };
}

function findTargets(state: State): Target[] {
  const { dragon, kaiju, powerUp } = state;
  const targets = state.fires
    .filter((fire) => hasNoticed(state, fire.born) && !isDoomed(state, fire))
    .map((fire) => fireTarget(state, fire));
  const addMonster = (x: number, row: number, worth: number): void => {
    if (x < 0 || x > WORLD.width) return;
    targets.push({ x: x - driftTo(state, row), worth, buttons: FIRE });
  };
  if (dragon?.health) {
    addMonster(dragon.x, DRAGON_ALTITUDE, canDodge(state, dragon) ? 0 : WORTH.monster);
  }
  if (kaiju?.health) addMonster(kaiju.x, kaijuCentre(state, kaiju).y, 0);
  if (powerUp && hasNoticed(state, powerUp.born)) {
    targets.push({ x: powerUp.x, worth: WORTH.powerUp, buttons: NONE });
  }
  return targets;
}

/** Whether holding `heading` would take the plane into a fireball's marked burst. */
function leadsIntoBlast(state: State, heading: Heading): boolean {
  const { flight, burst, blast } = state.tuning.kaiju;
  return state.fireballs.some(({ x, thrownAt }) => {
    const wait = thrownAt + flight - state.tick;
    const isNear = (ticks: number): boolean =>
      Math.abs(planeAfter(state, Math.max(0, ticks), heading) - x) <= blast + CAUTION;
    return hasNoticed(state, thrownAt) && (isNear(wait) || isNear(wait + burst));
  });
}

function wantsToTurn(state: State, targets: readonly Target[]): boolean {
  const { x, heading } = state.plane;
  if (leadsIntoBlast(state, turnedRound(heading))) return false;
  if (leadsIntoBlast(state, heading)) return true;
  const cost = (target: Target): number => Math.abs(target.x - x) - target.worth;
  const best = targets.toSorted((a, b) => cost(a) - cost(b))[0];
  if (!best || headingTo(x, best.x) === heading) return false;
  return Math.abs(best.x - x) > OVERSHOOT;
}

function trigger(state: State, targets: readonly Target[]): Buttons {
  const { plane, tick } = state;
  const error = (noise(state.dropped, state.score) * 2 - 1) * AIM_ERROR;
  const target = targets.find(({ x, buttons }) => {
    const mark = clamp(x + error, MARGIN, WORLD.width - MARGIN);
    const isInReach = Math.abs(mark - x) <= AIM_ERROR;
    return buttons !== NONE && isInReach && Math.abs(mark - plane.x) <= 3 * planeSpeed(state);
  });
  const readyAt = Math.max(plane.readyAt.water, plane.readyAt.retardant);
  return target && tick >= readyAt ? target.buttons : NONE;
}

export function autopilot(state: State): Buttons {
  if (state.phase !== "flying") return NONE;
  const { plane, tick } = state;
  const targets = findTargets(state);
  const turns = tick - plane.turnedAt >= TICKS_BETWEEN_TURNS && wantsToTurn(state, targets);
  if (turns) return plane.heading === 1 ? LEFT : RIGHT;
  return trigger(state, targets);
}
