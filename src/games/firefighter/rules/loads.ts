// Falling water and retardant, and what they hit.
import { TICKS_PER_SECOND } from "../../../engine/buttons.ts";
import type { GameEvent } from "../../../engine/game.ts";
import { Color } from "../../../graphics/color.ts";
import type { Point, Size } from "../../../graphics/geometry.ts";
import {
  award,
  type Fire,
  type Load,
  type Plane,
  planeOf,
  show,
  type Spark,
  type State,
  type Titan,
} from "../state.ts";
import { partnerOver } from "./crew.ts";
import { untilDrought } from "./drought.ts";
import { feedFires } from "./fires.ts";
import { groundAt } from "./land.ts";
import { dragonCentre, kaijuCentre } from "./monsters.ts";
import { throwLastSparks, wetTrees } from "./spread.ts";
import { countHit, multiplierOf, streakPay } from "./streak.ts";
import { heftOf } from "./tank.ts";
import { isUp, soakTitan, titanCentre } from "./titan.ts";
import { driftTo } from "./wind.ts";
import { DRAGON, flameSize, KAIJU, TITAN } from "./world.ts";

const SPRAY = { water: Color.cyan, retardant: Color.pink };

/** The row at which a load meets a fire: the heart of the flames, below their tips. */
export function heartOf(fire: Fire): number {
  return fire.y - flameSize(fire.size).height / 2;
}

export function reachOf(state: State, fire: Fire, kind: Load["kind"]): number {
  return flameSize(fire.size).width / 2 + state.tuning.splash[kind];
}

/** Whether a load will meet a fire, if the wind holds. */
export function isBoundFor(state: State, { kind, x, y }: Load, fire: Fire): boolean {
  const drift = driftTo(state, heartOf(fire), y);
  return Math.abs(x + drift - fire.x) <= reachOf(state, fire, kind);
}

function isInside(load: Load, centre: Point, { width, height }: Size): boolean {
  return Math.abs(load.x - centre.x) <= width / 2 && Math.abs(load.y - centre.y) <= height / 2;
}

/** The hits that a load is worth against a monster. */
function stingOf(state: State, { kind }: Load): number {
  return kind === "water" ? heftOf(state) : state.tuning.powerUp.sting;
}

function hitMonster(
  state: State,
  plane: Plane,
  load: Load,
  name: "dragon" | "kaiju",
): GameEvent | undefined {
  const monster = state[name];
  if (!monster?.health) return undefined;
  const isHit = name === "dragon"
    ? isInside(load, dragonCentre(monster), DRAGON)
    : isInside(load, kaijuCentre(state, monster), KAIJU);
  if (!isHit) return undefined;
  const { points } = state.tuning;
  monster.health = Math.max(0, monster.health - stingOf(state, load));
  monster.hitAt = state.tick;
  if (monster.health > 0) {
    award(
      state,
      plane,
      points.monsterHit * multiplierOf(state, plane),
      "splash",
      load,
      SPRAY[load.kind],
    );
    return { kind: "hit", what: "monster" };
  }
  monster.strikesAt = null;
  award(state, plane, points[name], "burst", load, Color.lime, "DRIVEN OFF");
  return { kind: "kill", what: "monster" };
}

/** Takes a fire off the field. What partners had already dropped on it is no miss of theirs. */
function putOut(state: State, plane: Plane, fire: Fire, row: number, events: GameEvent[]): void {
  state.fires.splice(state.fires.indexOf(fire), 1);
  for (const load of state.loads) {
    if (load.seat !== plane.seat && isBoundFor(state, load, fire)) load.isSpare = true;
  }
  const reward = streakPay(state, plane, state.tuning.points.fireOut);
  award(state, plane, reward, "burst", { x: fire.x, y: row }, Color.white, "OUT");
  throwLastSparks(state, fire, events);
}

function payDoubleDrop(state: State, plane: Plane, partner: Plane, at: Point): void {
  const reward = untilDrought(state, state.tuning.points.doubleDrop);
  state.doubleDrops++;
  partner.score += reward;
  award(state, plane, reward, "label", at, Color.lime, "DOUBLE DROP");
}

function hitFire(
  state: State,
  plane: Plane,
  load: Load,
  hasLanded: boolean,
  events: GameEvent[],
): GameEvent | undefined {
  const away = (fire: Fire): number => Math.abs(fire.x - load.x);
  let fire: Fire | undefined;
  for (const each of state.fires) {
    if (away(each) > reachOf(state, each, load.kind)) continue;
    if (!fire || away(each) < away(fire)) fire = each;
  }
  if (!fire || (load.y < heartOf(fire) && !hasLanded)) return undefined;
  const { points } = state.tuning;
  const partner = partnerOver(state, fire, plane);
  if (partner) payDoubleDrop(state, plane, partner, load);
  fire.size -= load.kind === "water" ? heftOf(state) * (partner ? 2 : 1) : fire.size;
  if (fire.size > 0) {
    award(state, plane, streakPay(state, plane, points.hit), "splash", load, SPRAY[load.kind]);
    return { kind: "hit" };
  }
  putOut(state, plane, fire, load.y, events);
  return { kind: "kill" };
}

function sparksUnder({ sparks, tuning }: State, load: Load): Spark[] {
  return sparks.filter(({ x }) => Math.abs(x - load.x) <= tuning.spread.reach);
}

/** A load that meets no fire puts out the sparks where it lands, and wets the trees. */
function hitTrees(state: State, plane: Plane, load: Load): GameEvent | undefined {
  const { points } = state.tuning;
  const doused = sparksUnder(state, load);
  state.sparks = state.sparks.filter((spark) => !doused.includes(spark));
  const at = { x: load.x, y: load.y - 2 };
  const isBreak = wetTrees(state, load.x);
  if (doused.length) {
    award(state, plane, streakPay(state, plane, points.spark), "splash", at, Color.cyan, "DOUSED");
  } else if (isBreak) show(state, "label", at, Color.cyan, "FIREBREAK");
  return doused.length || isBreak ? { kind: "hit" } : undefined;
}

/** Water runs off its crust onto a fire or spark at its feet, which could otherwise never be reached. */
function meetsTitan(state: State, titan: Titan, load: Load): boolean {
  if (!isUp(titan) || !isInside(load, titanCentre(state, titan), TITAN)) return false;
  if (titan.stance === "open") return true;
  return !state.fires.some((fire) =>
    Math.abs(fire.x - load.x) <= reachOf(state, fire, load.kind)
  ) &&
    sparksUnder(state, load).length === 0;
}

/** What a load meets where it is: a hit, "miss", or nothing yet. */
function meet(
  state: State,
  plane: Plane,
  load: Load,
  events: GameEvent[],
): GameEvent | "miss" | undefined {
  const { titan } = state;
  const monster = hitMonster(state, plane, load, "dragon") ??
    hitMonster(state, plane, load, "kaiju");
  if (monster) return monster;
  if (titan && meetsTitan(state, titan, load)) {
    return soakTitan(state, plane, titan, load, stingOf(state, load)) ?? "miss";
  }
  const hasLanded = load.y >= groundAt(state.level, load.x);
  const fire = hitFire(state, plane, load, hasLanded, events);
  if (fire || !hasLanded) return fire;
  show(state, "splash", { x: load.x, y: load.y - 0.5 }, SPRAY[load.kind]);
  return hitTrees(state, plane, load) ?? "miss";
}

/** Moves a load, and says whether it is still in the air. */
function fall(state: State, load: Load, events: GameEvent[]): boolean {
  load.x += state.wind.speed / TICKS_PER_SECOND;
  load.y += state.tuning.fallSpeed / TICKS_PER_SECOND;
  const plane = planeOf(state, load.seat);
  const met = meet(state, plane, load, events);
  if (met === "miss") {
    events.push({ kind: "miss", seat: plane.seat });
    if (load.isSpare) plane.dropped--;
    else {
      plane.streak = 0;
      feedFires(state);
    }
  } else if (met) {
    events.push({ ...met, seat: plane.seat });
    countHit(state, plane, events);
  }
  return !met;
}

export function moveLoads(state: State, events: GameEvent[]): void {
  if (state.loads.length) state.loads = state.loads.filter((load) => fall(state, load, events));
}
