// Flies like a practised person: it notices things late, turns at a finger's pace, and aims by eye.
import { type Buttons, FIRE, LEFT, NONE, RIGHT, SPECIAL } from "../../engine/buttons.ts";
import { clamp } from "../../graphics/geometry.ts";
import { noise } from "../../graphics/noise.ts";
import { isDangerous } from "./rules/fires.ts";
import { groundAt, lakesOf, offshore } from "./rules/land.ts";
import { heartOf, isBoundFor } from "./rules/loads.ts";
import { canDodge, kaijuCentre } from "./rules/monsters.ts";
import { hatchRow, planeAfter, planeSpeed } from "./rules/plane.ts";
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
import { type Fire, isFlying, type Plane, planeOf, type State } from "./state.ts";

const REACTION_TICKS = 18;
/** A load that is dropped later than this would find the titan shut. */
const LAST_CHANCE_TICKS = 40;
const TICKS_BETWEEN_TURNS = 24;
/** It does not count on a partner who has dropped nothing for this long. */
const TRUST_TICKS = 360;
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
  taken: 30,
};
/** Columns in from a shore that it aims for. */
const OFFSHORE = 2;
/** Fires smaller than this are not worth a charge of retardant. */
const BIG_FIRE = 4;

type Placed = Pick<Fire, "x">;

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
  const coming = state.loads.filter((load) => isBoundFor(state, load, fire));
  return coming.length * heftOf(state) > fire.size + 0.1 ||
    coming.some(({ kind }) => kind === "retardant");
}

function driftFrom(state: State, plane: Plane, row: number): number {
  return driftTo(state, row, hatchRow(state, plane));
}

/** Whether a partner who is at work is nearer to `thing`, and has none of `things` nearer still. */
function isTaken(state: State, plane: Plane, thing: Placed, things: readonly Placed[]): boolean {
  return state.planes.some((partner) => {
    if (partner === plane || !isFlying(partner) || isEmpty(state, partner)) return false;
    if (state.tick - partner.readyAt.water > TRUST_TICKS) return false;
    const away = Math.abs(partner.x - thing.x);
    return away < Math.abs(plane.x - thing.x) &&
      things.every(({ x }) => Math.abs(partner.x - x) >= away);
  });
}

/** What a partner has in hand is worth less, so that planes split the work. */
function discount(state: State, plane: Plane, thing: Placed, things: readonly Placed[]): number {
  return state.seats > 1 && isTaken(state, plane, thing, things) ? WORTH.taken : 0;
}

function fireTarget(state: State, plane: Plane, fire: Fire): Target {
  const excess = fire.size - state.tuning.fire.danger;
  const urgency = isDangerous(state, fire) ? WORTH.danger + excess * WORTH.dangerSize : 0;
  return {
    x: fire.x - driftFrom(state, plane, heartOf(fire)),
    worth: urgency - discount(state, plane, fire, state.fires),
    buttons: plane.charges > 0 && fire.size >= BIG_FIRE ? SPECIAL : FIRE,
  };
}

/** The column to drop from, to reach the trees at column `x`. */
function aimAtTrees(state: State, plane: Plane, x: number): number {
  return x - driftFrom(state, plane, groundAt(state.level, x));
}

function sparkTargets(state: State, plane: Plane): Target[] {
  return state.sparks.filter(({ thrownAt }) => hasNoticed(state, thrownAt)).flatMap(({ x }) => {
    const aim = aimAtTrees(state, plane, x);
    const isCovered = state.loads.some((load) =>
      Math.abs(load.x - driftFrom(state, plane, load.y) - aim) <= state.tuning.spread.reach
    );
    const worth = WORTH.spark - discount(state, plane, { x }, state.sparks);
    return isCovered ? [] : [{ x: aim, worth, buttons: FIRE }];
  });
}

/** Downwind of a fire that is too big to put out soon, it wets the trees if it passes them anyway. */
function firebreakTargets(state: State, plane: Plane): Target[] {
  const { level, loads, fires } = state;
  const side = Math.sign(windArrows(state)) as Heading | 0;
  if (!level.firebreaks || level.tank || !side || loads.length) return [];
  return fires.filter(({ size }) => size >= BIG_FIRE).flatMap((fire) => {
    const plot = level.plots[nextInLine(state, fire, side)];
    return plot
      ? [{ x: aimAtTrees(state, plane, plot.x), worth: -WORLD.width, buttons: FIRE }]
      : [];
  });
}

function lakeTargets({ level }: State, plane: Plane, worth: number): Target[] {
  return offshore(lakesOf(level), plane.x, OFFSHORE).map((x) => ({ x, worth, buttons: NONE }));
}

function titanTargets(state: State, plane: Plane): Target[] {
  const { titan } = state;
  if (!titan) return [];
  const isOpen = titan.stance === "open" && hasNoticed(state, titan.since) &&
    stanceTicksLeft(state, titan) > LAST_CHANCE_TICKS;
  const x = titan.x - driftFrom(state, plane, titanCentre(state, titan).y - TITAN.height / 2);
  if (isOpen) return [{ x, worth: WORTH.titan, buttons: FIRE }];
  // With nothing else to do, it fills up and then waits nearby.
  const isFull = plane.water === state.level.tank || isScooping(state, plane);
  return [
    { x, worth: -2 * WORLD.width, buttons: NONE },
    ...isFull ? [] : lakeTargets(state, plane, -WORLD.width),
  ];
}

function findTargets(state: State, plane: Plane): Target[] {
  const { dragon, kaiju, powerUp } = state;
  const targets = state.fires
    .filter((fire) => hasNoticed(state, fire.born) && !isDoomed(state, fire))
    .map((fire) => fireTarget(state, plane, fire));
  const addMonster = (x: number, row: number, worth: number): void => {
    if (x < 0 || x > WORLD.width) return;
    targets.push({ x: x - driftFrom(state, plane, row), worth, buttons: FIRE });
  };
  if (dragon?.health) {
    addMonster(dragon.x, DRAGON_ALTITUDE, canDodge(state, dragon) ? 0 : WORTH.monster);
  }
  if (kaiju?.health) addMonster(kaiju.x, kaijuCentre(state, kaiju).y, 0);
  targets.push(
    ...sparkTargets(state, plane),
    ...titanTargets(state, plane),
    ...firebreakTargets(state, plane),
  );
  if (powerUp && hasNoticed(state, powerUp.born)) {
    const worth = WORTH.powerUp - discount(state, plane, powerUp, []);
    targets.push({ x: powerUp.x, worth, buttons: NONE });
  }
  if (!state.level.tank || isScooping(state, plane) || plane.water > 1) return targets;
  // A last load that would put out a big fire is worth carrying there.
  if (plane.water === 1 && heftOf(state) > BIG_FIRE) return targets;
  if (plane.water === 1) return [...targets, ...lakeTargets(state, plane, -WORTH.lastLoad)];
  return [...targets.filter(({ buttons }) => buttons === SPECIAL), ...lakeTargets(state, plane, 0)];
}

/** Whether holding `heading` would take the plane into a fireball's marked burst. */
function leadsIntoBlast(state: State, plane: Plane, heading: Heading): boolean {
  const { flight, burst, blast } = state.tuning.kaiju;
  return state.fireballs.some(({ x, thrownAt }) => {
    const wait = thrownAt + flight - state.tick;
    const isNear = (ticks: number): boolean =>
      Math.abs(planeAfter(state, plane, Math.max(0, ticks), heading) - x) <= blast + CAUTION;
    return hasNoticed(state, thrownAt) && (isNear(wait) || isNear(wait + burst));
  });
}

/** The way out from under the marks of an eruption, for a plane that is near them. */
function wayFromEruption(state: State, plane: Plane): Heading | undefined {
  const { titan } = state;
  if (!titan || !hasNoticed(state, titan.since)) return undefined;
  const room = state.tuning.kaiju.blast + 2 * CAUTION;
  const isNear = eruptionColumns(state, titan).some((x) => Math.abs(x - plane.x) <= room);
  return isNear ? headingTo(titan.x, plane.x) : undefined;
}

function wantsToTurn(state: State, plane: Plane, targets: readonly Target[]): boolean {
  const { x, heading } = plane;
  if (leadsIntoBlast(state, plane, turnedRound(heading))) return false;
  if (leadsIntoBlast(state, plane, heading)) return true;
  const escape = wayFromEruption(state, plane);
  if (escape) return escape !== heading;
  const cost = (target: Target): number => Math.abs(target.x - x) - target.worth;
  const best = targets.toSorted((a, b) => cost(a) - cost(b))[0];
  if (!best || headingTo(x, best.x) === heading) return false;
  // A lake needs no run-up.
  return (isEmpty(state, plane) && best.buttons === NONE) || Math.abs(best.x - x) > OVERSHOOT;
}

function trigger(state: State, plane: Plane, targets: readonly Target[]): Buttons {
  const { tick } = state;
  const error = (noise(plane.dropped, plane.score) * 2 - 1) * AIM_ERROR;
  const target = targets.find(({ x, buttons }) => {
    const mark = clamp(x + error, MARGIN, WORLD.width - MARGIN);
    const isInReach = Math.abs(mark - x) <= AIM_ERROR;
    return buttons !== NONE && isInReach &&
      Math.abs(mark - plane.x) <= 3 * planeSpeed(state, plane);
  });
  const readyAt = Math.max(plane.readyAt.water, plane.readyAt.retardant);
  return target && tick >= readyAt && !isScooping(state, plane) ? target.buttons : NONE;
}

export function autopilot(state: State, seat: number): Buttons {
  const plane = planeOf(state, seat);
  if (state.phase !== "flying" || !isFlying(plane)) return NONE;
  const { tick } = state;
  const targets = findTargets(state, plane);
  const turns = state.tuning.plane.canTurn && tick - plane.turnedAt >= TICKS_BETWEEN_TURNS &&
    wantsToTurn(state, plane, targets);
  if (turns) return plane.heading === 1 ? LEFT : RIGHT;
  return trigger(state, plane, targets);
}
