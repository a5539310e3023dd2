// Flies like a practised person: it notices things late, turns at a finger's pace, and aims by eye.
import { type Buttons, FIRE, LEFT, NONE, RIGHT, SPECIAL } from "../../engine/buttons.ts";
import { clamp } from "../../graphics/geometry.ts";
import { noise } from "../../graphics/noise.ts";
import { isDangerous } from "./rules/fires.ts";
import { groundAt, offshore } from "./rules/land.ts";
import { heartOf, reachOf } from "./rules/loads.ts";
import { canDodge, kaijuCentre } from "./rules/monsters.ts";
import { planeAfter, planeSpeed } from "./rules/plane.ts";
import { nextInLine } from "./rules/spread.ts";
import { heftOf, isEmpty, isScooping } from "./rules/tank.ts";
import { eruptionColumns, stanceTicksLeft, titanCentre } from "./rules/titan.ts";
import { driftTo, windArrows } from "./rules/wind.ts";
import {
  DRAGON_ALTITUDE,
  type Heading,
  headingTo,
  MARGIN,
  TITAN,
  turnedRound,
  WORLD,
} from "./rules/world.ts";
import type { Fire, State } from "./state.ts";

const REACTION_TICKS = 18;
/** A load that is dropped later than this would find the titan shut. */
const LAST_CHANCE_TICKS = 40;
const TICKS_BETWEEN_TURNS = 24;
/** Columns: how far off its eye can be, how far it flies past a target, and its fear of a blast. */
const AIM_ERROR = 3.6;
const OVERSHOOT = 6.5;
const CAUTION = 2.5;
/** Columns that it would fly out of its way for each. */
const WORTH = {
  danger: 45,
  dangerSize: 25,
  monster: 18,
  powerUp: 30,
  spark: 14,
  titan: 22,
  lastLoad: 6,
};
/** Columns in from a shore that it aims for. */
const OFFSHORE = 2;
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
  return coming.length * heftOf(state) > fire.size + 0.1 ||
    coming.some(({ kind }) => kind === "retardant");
}

function fireTarget(state: State, fire: Fire): Target {
  const excess = fire.size - state.tuning.fire.danger;
  return {
    x: fire.x - driftTo(state, heartOf(fire)),
    worth: isDangerous(state, fire) ? WORTH.danger + excess * WORTH.dangerSize : 0,
    buttons: state.charges > 0 && fire.size >= BIG_FIRE ? SPECIAL : FIRE,
  };
}

/** The column to drop from, to reach the trees at column `x`. */
function aimAtTrees(state: State, x: number): number {
  return x - driftTo(state, groundAt(state.level, x));
}

function sparkTargets(state: State): Target[] {
  return state.sparks.filter(({ thrownAt }) => hasNoticed(state, thrownAt)).flatMap(({ x }) => {
    const aim = aimAtTrees(state, x);
    const isCovered = state.loads.some((load) =>
      Math.abs(load.x - driftTo(state, load.y) - aim) <= state.tuning.spread.reach
    );
    return isCovered ? [] : [{ x: aim, worth: WORTH.spark, buttons: FIRE }];
  });
}

/** Downwind of a fire that is too big to put out soon, it wets the trees if it passes them anyway. */
function firebreakTargets(state: State): Target[] {
  const { level, loads, fires } = state;
  const side = Math.sign(windArrows(state)) as Heading | 0;
  if (!level.firebreaks || level.tank || !side || loads.length) return [];
  return fires.filter(({ size }) => size >= BIG_FIRE).flatMap((fire) => {
    const plot = level.plots[nextInLine(state, fire, side)];
    return plot ? [{ x: aimAtTrees(state, plot.x), worth: -WORLD.width, buttons: FIRE }] : [];
  });
}

function lakeTargets({ level, plane }: State, worth: number): Target[] {
  return offshore(level, plane.x, OFFSHORE).map((x) => ({ x, worth, buttons: NONE }));
}

function titanTargets(state: State): Target[] {
  const { titan } = state;
  if (!titan) return [];
  const isOpen = titan.stance === "open" && hasNoticed(state, titan.since) &&
    stanceTicksLeft(state, titan) > LAST_CHANCE_TICKS;
  const x = titan.x - driftTo(state, titanCentre(state, titan).y - TITAN.height / 2);
  if (isOpen) return [{ x, worth: WORTH.titan, buttons: FIRE }];
  // With nothing else to do, it fills up and then waits nearby.
  const isFull = state.plane.water === state.level.tank || isScooping(state);
  return [
    { x, worth: -2 * WORLD.width, buttons: NONE },
    ...isFull ? [] : lakeTargets(state, -WORLD.width),
  ];
}

function findTargets(state: State): Target[] {
  const { dragon, kaiju, plane, powerUp } = state;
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
  targets.push(...sparkTargets(state), ...titanTargets(state), ...firebreakTargets(state));
  if (powerUp && hasNoticed(state, powerUp.born)) {
    targets.push({ x: powerUp.x, worth: WORTH.powerUp, buttons: NONE });
  }
  if (!state.level.tank || isScooping(state) || plane.water > 1) return targets;
  if (plane.water === 1) return [...targets, ...lakeTargets(state, -WORTH.lastLoad)];
  return [...targets.filter(({ buttons }) => buttons === SPECIAL), ...lakeTargets(state, 0)];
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

/** The way out from under the marks of an eruption, for a plane that is near them. */
function wayFromEruption(state: State): Heading | undefined {
  const { plane, titan } = state;
  if (!titan || !hasNoticed(state, titan.since)) return undefined;
  const room = state.tuning.kaiju.blast + 2 * CAUTION;
  const isNear = eruptionColumns(state, titan).some((x) => Math.abs(x - plane.x) <= room);
  return isNear ? headingTo(titan.x, plane.x) : undefined;
}

function wantsToTurn(state: State, targets: readonly Target[]): boolean {
  const { x, heading } = state.plane;
  if (leadsIntoBlast(state, turnedRound(heading))) return false;
  if (leadsIntoBlast(state, heading)) return true;
  const escape = wayFromEruption(state);
  if (escape) return escape !== heading;
  const cost = (target: Target): number => Math.abs(target.x - x) - target.worth;
  const best = targets.toSorted((a, b) => cost(a) - cost(b))[0];
  if (!best || headingTo(x, best.x) === heading) return false;
  // A lake needs no run-up.
  return (isEmpty(state) && best.buttons === NONE) || Math.abs(best.x - x) > OVERSHOOT;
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
  return target && tick >= readyAt && !isScooping(state) ? target.buttons : NONE;
}

export function autopilot(state: State): Buttons {
  if (state.phase !== "flying") return NONE;
  const { plane, tick } = state;
  const targets = findTargets(state);
  const turns = tick - plane.turnedAt >= TICKS_BETWEEN_TURNS && wantsToTurn(state, targets);
  if (turns) return plane.heading === 1 ? LEFT : RIGHT;
  return trigger(state, targets);
}
