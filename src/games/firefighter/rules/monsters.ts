import { TICKS_PER_SECOND } from "../../../engine/buttons.ts";
import type { GameEvent } from "../../../engine/game.ts";
import { pick, random, randomInt } from "../../../engine/rng.ts";
import { clamp, type Point } from "../../../graphics/geometry.ts";
import {
  crewFactor,
  type Dragon,
  isFlying,
  LONG_AGO,
  type Monster,
  type Plane,
  type StageBasics,
  type State,
} from "../state.ts";
import { nextInTurn } from "./crew.ts";
import { freshPlots, ignite } from "./fires.ts";
import { groundAt } from "./land.ts";
import { planeAfter } from "./plane.ts";
import { planeRow } from "./tank.ts";
import {
  ALTITUDE,
  DRAGON,
  DRAGON_ALTITUDE,
  type Heading,
  headingTo,
  isInField,
  KAIJU,
  MARGIN,
  turnedRound,
  WORLD,
} from "./world.ts";

/** Waits just outside the field, on the side that `heading` leads away from. */
function newMonster(width: number, heading: Heading, hits: number): Monster {
  const x = heading === 1 ? -width : WORLD.width + width;
  return { x, heading, health: Math.ceil(hits), hitAt: LONG_AGO, strikesAt: null, restsUntil: 0 };
}

export function newDragon(stage: StageBasics, heading: Heading, toughness: number): Dragon {
  const { level, tuning, rng } = stage;
  const hits = tuning.dragon.hits * toughness * crewFactor(stage, "toughness");
  const dragon = newMonster(DRAGON.width, heading, hits);
  const goal = level.plots.length ? pick(rng, level.plots).x : WORLD.width / 2;
  return { ...dragon, goal, dartedAt: LONG_AGO };
}

/** It wades in from whichever side has water. */
export function newKaiju(stage: StageBasics, toughness: number): Monster {
  const { level: { cover }, tuning } = stage;
  const from = cover.startsWith("~") && !cover.endsWith("~") ? 1 : -1;
  return newMonster(
    KAIJU.width,
    from,
    tuning.kaiju.hits * toughness * crewFactor(stage, "toughness"),
  );
}

export function dragonCentre(dragon: Monster): Point {
  return { x: dragon.x, y: DRAGON_ALTITUDE };
}

export function kaijuCentre(state: State, kaiju: Monster): Point {
  return { x: kaiju.x, y: groundAt(state.level, kaiju.x) + 1 - KAIJU.height / 2 };
}

export function kaijuMouth(state: State, kaiju: Monster): Point {
  const { x, y } = kaijuCentre(state, kaiju);
  return { x: x + kaiju.heading * KAIJU.width / 2, y: y - KAIJU.height / 3 };
}

function advance(monster: Monster, speed: number): void {
  monster.x += monster.heading * speed / TICKS_PER_SECOND;
}

/** Runs for the nearer edge, and says whether it is out of sight. */
function flee(state: State, monster: Monster): boolean {
  monster.heading = headingTo(WORLD.width / 2, monster.x);
  advance(monster, state.tuning.fleeSpeed);
  return Math.abs(monster.x - WORLD.width / 2) > WORLD.width / 2 + DRAGON.width;
}

export function canDodge(state: State, dragon: Dragon): boolean {
  return dragon.strikesAt === null && state.tick >= dragon.dartedAt + state.tuning.dragon.winded;
}

function dodge(state: State, dragon: Dragon): void {
  const threat = state.loads.find(({ x, y }) =>
    y < DRAGON_ALTITUDE && Math.abs(x - dragon.x) <= DRAGON.width / 2 + 1
  );
  if (!threat) return;
  const away = headingTo(threat.x, dragon.x);
  dragon.heading = isInField(dragon.x + away * DRAGON.width / 2) ? away : turnedRound(away);
  dragon.dartedAt = state.tick;
}

function chooseGoal(state: State, dragon: Dragon): void {
  const plots = freshPlots(state).filter(({ x }) => x !== dragon.goal);
  dragon.goal = plots.length
    ? pick(state.rng, plots).x
    : randomInt(state.rng, MARGIN, WORLD.width - MARGIN);
}

function isGoalFresh(state: State, dragon: Dragon): boolean {
  return freshPlots(state).some(({ x }) => x === dragon.goal);
}

/** Flies until its mouth is over the goal, and there breathes fire or picks another. */
function prowl(state: State, dragon: Dragon): void {
  const { speed, breath } = state.tuning.dragon;
  dragon.heading = headingTo(dragon.x, dragon.goal);
  if (Math.abs(dragon.goal - dragon.x) > DRAGON.width / 2) advance(dragon, speed);
  else if (state.tick >= dragon.restsUntil && isGoalFresh(state, dragon)) {
    dragon.strikesAt = state.tick + breath;
  } else chooseGoal(state, dragon);
}

export function moveDragon(state: State, events: GameEvent[]): void {
  const { dragon, tick } = state;
  const tuning = state.tuning.dragon;
  if (!dragon || tick < tuning.arrives) return;
  if (dragon.health === 0) {
    if (flee(state, dragon)) state.dragon = null;
    return;
  }
  if (canDodge(state, dragon)) dodge(state, dragon);
  if (tick < dragon.dartedAt + tuning.dart) advance(dragon, tuning.dartSpeed);
  else if (dragon.strikesAt === null) prowl(state, dragon);
  else if (tick >= dragon.strikesAt) {
    if (isGoalFresh(state, dragon)) ignite(state, dragon.goal, "dragon", events);
    dragon.strikesAt = null;
    dragon.restsUntil = tick + tuning.rest;
    chooseGoal(state, dragon);
  }
}

function planesInRange(state: State, kaiju: Monster): Plane[] {
  const { range } = state.tuning.kaiju;
  return state.planes.filter((plane) => isFlying(plane) && Math.abs(plane.x - kaiju.x) <= range);
}

/** The planes in its range take turns at being thrown at. */
function nextQuarry(state: State, kaiju: Monster): Plane | undefined {
  const near = planesInRange(state, kaiju);
  return nextInTurn(near.length ? near : state.planes.filter(isFlying), state.lastTurn.kaiju);
}

/** Aims where a plane is or where it is going, so that neither circling nor cruising is safe. */
function throwFireball(state: State, kaiju: Monster): void {
  const { directAim, flight, range, rest } = state.tuning.kaiju;
  const plane = nextQuarry(state, kaiju);
  if (!plane) return;
  const aim = random(state.rng) < directAim ? plane.x : planeAfter(state, plane, flight);
  const x = clamp(aim, kaiju.x - range, kaiju.x + range);
  state.fireballs.push({ from: kaijuMouth(state, kaiju), x, thrownAt: state.tick });
  state.lastTurn.kaiju = plane.seat;
  kaiju.strikesAt = null;
  kaiju.restsUntil = state.tick + rest;
}

function wade(state: State, kaiju: Monster): void {
  const { speed, windUp } = state.tuning.kaiju;
  if (!isInField(kaiju.x + kaiju.heading * KAIJU.width / 2)) {
    kaiju.heading = headingTo(kaiju.x, WORLD.width / 2);
  }
  advance(kaiju, speed);
  const isReady = isInField(kaiju.x) && state.tick >= kaiju.restsUntil;
  if (isReady && planesInRange(state, kaiju).length) kaiju.strikesAt = state.tick + windUp;
}

export function moveKaiju(state: State): void {
  const { kaiju, tick } = state;
  if (!kaiju || tick < state.tuning.kaiju.arrives) return;
  if (kaiju.health === 0) {
    if (flee(state, kaiju)) state.kaiju = null;
  } else if (kaiju.strikesAt === null) wade(state, kaiju);
  else if (tick >= kaiju.strikesAt) throwFireball(state, kaiju);
}

export function fadeFireballs(state: State): void {
  if (state.fireballs.length === 0) return;
  const { flight, burst } = state.tuning.kaiju;
  state.fireballs = state.fireballs.filter(({ thrownAt }) =>
    state.tick < thrownAt + flight + burst
  );
}

export function isInBurst(state: State, plane: Plane): boolean {
  const { fireballs, tick, tuning: { kaiju: { flight, blast } } } = state;
  if (fireballs.length === 0 || tick < plane.safeUntil) return false;
  // A plane that is down for water is under the burst.
  return planeRow(state, plane) <= 2 * ALTITUDE &&
    fireballs.some(({ x, thrownAt }) =>
      tick >= thrownAt + flight && Math.abs(x - plane.x) <= blast
    );
}
