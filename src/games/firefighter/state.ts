import type { Rng } from "../../engine/rng.ts";
import type { Color } from "../../graphics/color.ts";
import { addEffect, type Effect } from "../../graphics/effects.ts";
import type { Point } from "../../graphics/geometry.ts";
import { noise } from "../../graphics/noise.ts";
import type { Level } from "./level.ts";
import { groundAt } from "./rules/land.ts";
import { type Heading, launchOf } from "./rules/world.ts";
import type { PowerUpKind } from "./settings.ts";
import type { Tuning } from "./tuning.ts";

/** A tick long before any stage began. */
export const LONG_AGO = -10_000;

/** What a seat keeps from plane to plane, and from stage to stage. */
interface Pilot {
  seat: number;
  score: number;
  /** With the plane in the air. */
  lives: number;
  charges: number;
  /** In the whole run. */
  bestStreak: number;
  /** Loads of this stage. */
  dropped: number;
  onTarget: number;
}

export interface Plane extends Pilot {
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
  boostUntil: number;
  launchedAt: number;
  /** The tick at which it was lost, or null while it flies. */
  downAt: number | null;
}

export interface Load extends Point {
  kind: "water" | "retardant";
  seat: number;
  /** A partner has put out the fire under it, so it is not held against its plane. */
  isSpare?: boolean;
}

/** `y` is the ground that it stands on. */
export interface Fire extends Point {
  size: number;
  born: number;
  cause: "level" | "lightning" | "dragon" | "spark";
  /** From 0 to 1: how near it is to throwing a spark to the left, and to the right. */
  creep: [number, number];
  /** The last hit, while a partner's could still make it a double drop. */
  soaked?: { seat: number; at: number };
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

/** What loses a stage for all planes at once. */
export type Loss = "fire" | "forest";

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
  doubleDrops: number;
}

export interface State {
  level: Level;
  tuning: Tuning;
  rng: Rng;
  seats: number;
  /** Multipliers from the level, the difficulty and the lap together. */
  pace: { growth: number; outbreaks: number; speed: number; harm: number };
  /** Whether a mark shows where water would land. */
  hasSight: boolean;
  isRush: boolean;
  /** Until this tick, only the planes and their loads move. */
  calmUntil: number;
  /** In a rush, the last loss that cost a plane instead of the run. */
  setback: { loss: Loss; at: number } | null;
  tick: number;
  /** Only "flying" is play. The others are scenes, during which the fires wait. */
  phase: "flying" | "crashed" | "burnt" | "saved";
  phaseStart: number;
  /** One for each seat. */
  planes: Plane[];
  /** The seats that the kaiju and the power-ups last turned to. */
  lastTurn: { kaiju: number; powerUp: number };
  loads: Load[];
  doubleDrops: number;
  /** Of the stages before this one. */
  before: Totals;
  fires: Fire[];
  /** The fires that are still to come because there are several planes, as the glyphs 1, 2 and 3. */
  reserve: number[];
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
  /** Seconds. */
  par: number;
  tally: Bonus[];
  effects: Effect[];
}

/** What a state and its setup have in common. */
export type StageBasics = Pick<State, "level" | "tuning" | "rng" | "seats">;

/** How much more of something there is for this many planes than for one. */
export function crewFactor({ seats, tuning }: StageBasics, what: keyof Tuning["crew"]): number {
  return 1 + (seats - 1) * tuning.crew[what];
}

export function newPlane({ tank }: Level, pilot: Pilot, tick: number, safeUntil: number): Plane {
  const { x, heading } = launchOf(pilot.seat);
  return {
    ...pilot,
    x,
    heading,
    turnedAt: LONG_AGO,
    divedAt: LONG_AGO,
    readyAt: { water: 0, retardant: 0 },
    eager: false,
    safeUntil,
    water: tank,
    streak: 0,
    boostUntil: 0,
    launchedAt: tick,
    downAt: null,
  };
}

export function isFlying({ downAt }: Plane): boolean {
  return downAt === null;
}

export function planeOf({ planes }: State, seat: number): Plane {
  const plane = planes[seat];
  if (!plane) throw new Error(`there is no plane ${seat + 1}`);
  return plane;
}

/** Where a plane is shown while it cruises. */
export function lanePlace({ seat, x }: Plane): Point {
  return { x, y: launchOf(seat).lane };
}

export function newFire(level: Level, fire: Omit<Fire, "y" | "creep">): Fire {
  // Uneven starts keep fires from all throwing at once.
  const creep: Fire["creep"] = [noise(fire.x, 0) * 0.6, noise(fire.x, 1) * 0.6];
  return { ...fire, y: groundAt(level, fire.x), creep };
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
  plane: Plane,
  points: number,
  kind: Effect["kind"],
  at: Point,
  color: Color,
  word = "",
): void {
  plane.score += points;
  show(state, kind, at, color, points ? `${word} +${points}`.trim() : word);
}
