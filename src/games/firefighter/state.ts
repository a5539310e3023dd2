import { pick, type Rng } from "../../engine/rng.ts";
import type { Color } from "../../graphics/color.ts";
import { addEffect, type Effect } from "../../graphics/effects.ts";
import type { Point } from "../../graphics/geometry.ts";
import { noise } from "../../graphics/noise.ts";
import type { Level } from "./level.ts";
import { groundAt } from "./rules/land.ts";
import { DRAGON, type Heading, KAIJU, WORLD } from "./rules/world.ts";
import type { PowerUpKind } from "./settings.ts";
import type { Tuning } from "./tuning.ts";

/** A tick long before any stage began. */
export const LONG_AGO = -10_000;

export interface Plane {
  x: number;
  heading: Heading;
  turnedAt: number;
  /** The tick from which each kind of load can be dropped again. */
  readyAt: Record<Load["kind"], number>;
  /** A press that came just before the tank was full. */
  eager: boolean;
  safeUntil: number;
  /** Loads in the tank, on a level that has one. */
  water: number;
  /** The tick at which it last began to dive for water. */
  divedAt: number;
  /** Loads in a row that hit. */
  streak: number;
}

export interface Load extends Point {
  kind: "water" | "retardant";
}

/** `y` is the ground that it stands on. */
export interface Fire extends Point {
  size: number;
  born: number;
  cause: "level" | "lightning" | "dragon" | "spark";
  /** From 0 to 1: how near it is to throwing a spark to the left, and to the right. */
  creep: [number, number];
}

/** Flies from `from` into the tree or house at column `x`, and smoulders there until that catches. */
export interface Spark {
  from: Point;
  x: number;
  thrownAt: number;
}

export interface Monster {
  x: number;
  heading: Heading;
  /** Hits that it can still take. At 0 it flees. */
  health: number;
  hitAt: number;
  /** The tick at which the attack under way lands. */
  strikesAt: number | null;
  restsUntil: number;
}

export interface Dragon extends Monster {
  /** The column that it is flying to. */
  goal: number;
  dartedAt: number;
}

export interface Titan {
  x: number;
  /** Counts from 0. */
  phase: number;
  /** Hits that it can still take in this phase. */
  health: number;
  hitAt: number;
  /** Water hurts it only while it is open, which it is after each attack. */
  stance: keyof Tuning["titan"]["stances"];
  since: number;
  /** How many it has made in this phase. */
  attacks: number;
}

/** Flies from `from` to the plane's height above column `x`, and bursts there. */
export interface Fireball {
  from: Point;
  x: number;
  thrownAt: number;
}

export interface PowerUp {
  kind: PowerUpKind;
  x: number;
  born: number;
}

export interface Bonus {
  name: string;
  detail: string;
  points: number;
}

/** Sums over the stages of a run, for its closing figures. */
export interface Totals {
  stages: number;
  dropped: number;
  onTarget: number;
  /** Of the percents saved. */
  forest: number;
}

export interface State {
  level: Level;
  tuning: Tuning;
  rng: Rng;
  /** Multipliers from the level, the difficulty and the lap together. */
  pace: { growth: number; outbreaks: number; speed: number; harm: number };
  /** Whether a mark shows where water would land. */
  hasSight: boolean;
  tick: number;
  /** Only "flying" is play. The others are scenes, during which the fires wait. */
  phase: "flying" | "crashed" | "burnt" | "saved";
  phaseStart: number;
  score: number;
  planes: number;
  plane: Plane;
  loads: Load[];
  dropped: number;
  onTarget: number;
  /** In the whole run. */
  bestStreak: number;
  /** Of the stages before this one. */
  before: Totals;
  fires: Fire[];
  sparks: Spark[];
  /** The tick at which each of the level's plots is dry again. */
  wetUntil: number[];
  rainUntil: number;
  /** Ticks of heat that each of the level's plots has taken. */
  scorch: number[];
  /** Rises with time, and at 0 lightning strikes. */
  storm: number;
  /** Columns a second, to the right. */
  wind: { speed: number; goal: number; shiftsAt: number };
  dragon: Dragon | null;
  kaiju: Monster | null;
  titan: Titan | null;
  fireballs: Fireball[];
  powerUp: PowerUp | null;
  powerUpsSeen: number;
  lastPowerUpAt: number;
  charges: number;
  boostUntil: number;
  /** Seconds. */
  par: number;
  tally: Bonus[];
  effects: Effect[];
}

export type Stage = Pick<State, "level" | "tuning" | "rng">;

export function newPlane({ tank }: Level, safeUntil: number): Plane {
  const readyAt = { water: 0, retardant: 0 };
  const flight = { x: 8, heading: 1, turnedAt: LONG_AGO, divedAt: LONG_AGO } as const;
  return { ...flight, readyAt, eager: false, safeUntil, water: tank, streak: 0 };
}

export function newFire(level: Level, fire: Omit<Fire, "y" | "creep">): Fire {
  // Uneven starts keep fires from all throwing at once.
  const creep: Fire["creep"] = [noise(fire.x, 0) * 0.6, noise(fire.x, 1) * 0.6];
  return { ...fire, y: groundAt(level, fire.x), creep };
}

/** Waits just outside the field, on the side that `heading` leads away from. */
function newMonster(width: number, heading: Heading, hits: number): Monster {
  const x = heading === 1 ? -width : WORLD.width + width;
  return { x, heading, health: Math.ceil(hits), hitAt: LONG_AGO, strikesAt: null, restsUntil: 0 };
}

export function newDragon(
  { level, tuning, rng }: Stage,
  heading: Heading,
  toughness: number,
): Dragon {
  const dragon = newMonster(DRAGON.width, heading, tuning.dragon.hits * toughness);
  const goal = level.plots.length ? pick(rng, level.plots).x : WORLD.width / 2;
  return { ...dragon, goal, dartedAt: LONG_AGO };
}

/** It wades in from whichever side has water. */
export function newKaiju({ level: { cover }, tuning }: Stage, toughness: number): Monster {
  const from = cover.startsWith("~") && !cover.endsWith("~") ? 1 : -1;
  return newMonster(KAIJU.width, from, tuning.kaiju.hits * toughness);
}

/** Hits that the titan takes in each phase. */
export function titanHits({ level, tuning }: Stage): number {
  return Math.ceil(tuning.titan.hits * level.titan);
}

/** It takes the vents in turn, one for each phase. Null where there is none. */
export function newTitan(stage: Stage, phase: number, since: number): Titan | null {
  const { vents } = stage.level;
  const x = vents[phase % vents.length];
  if (x === undefined) return null;
  return {
    x,
    phase,
    health: titanHits(stage),
    hitAt: LONG_AGO,
    stance: "rising",
    since,
    attacks: 0,
  };
}

export function show(
  state: State,
  kind: Effect["kind"],
  { x, y }: Point,
  color: Color,
  text = "",
): void {
  addEffect(state.effects, state.tick, { kind, x, y, color, text });
}

/** Adds points, and shows them where they were earned. */
export function award(
  state: State,
  points: number,
  kind: Effect["kind"],
  at: Point,
  color: Color,
  word = "",
): void {
  state.score += points;
  show(state, kind, at, color, points ? `${word} +${points}`.trim() : word);
}
