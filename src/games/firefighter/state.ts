import type { StageSetup } from "../../engine/game.ts";
import { pick, type Rng } from "../../engine/rng.ts";
import type { Color } from "../../graphics/color.ts";
import { addEffect, type Effect } from "../../graphics/effects.ts";
import type { Point } from "../../graphics/geometry.ts";
import type { Level } from "./level.ts";
import { groundAt } from "./rules/land.ts";
import { DRAGON, type Heading, KAIJU, WORLD } from "./rules/world.ts";
import type { PowerUpKind } from "./settings.ts";
import type { Tuning } from "./tuning.ts";

/** A tick long before any stage began. */
const LONG_AGO = -10_000;

export interface Plane {
  x: number;
  heading: Heading;
  turnedAt: number;
  /** The tick from which each kind of load can be dropped again. */
  readyAt: Record<Load["kind"], number>;
  /** A press that came just before the tank was full. */
  eager: boolean;
  safeUntil: number;
}

export interface Load extends Point {
  kind: "water" | "retardant";
}

/** `y` is the ground that it stands on. */
export interface Fire extends Point {
  size: number;
  born: number;
  cause: "level" | "lightning" | "dragon";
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

export interface State {
  level: Level;
  tuning: Tuning;
  rng: Rng;
  /** Multipliers from the level, the difficulty and the lap together. */
  pace: { growth: number; outbreaks: number; speed: number };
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
  fires: Fire[];
  /** Ticks of heat that each of the level's plots has taken. */
  scorch: number[];
  /** Rises with time, and at 0 lightning strikes. */
  storm: number;
  /** Columns a second, to the right. */
  wind: { speed: number; goal: number; shiftsAt: number };
  dragon: Dragon | null;
  kaiju: Monster | null;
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

export function newPlane(safeUntil: number): Plane {
  const readyAt = { water: 0, retardant: 0 };
  return { x: 8, heading: 1, turnedAt: LONG_AGO, readyAt, eager: false, safeUntil };
}

export function newFire(level: Level, fire: Omit<Fire, "y">): Fire {
  return { ...fire, y: groundAt(level, fire.x) };
}

/** Waits just outside the field, on the side that `heading` leads away from. */
function newMonster(width: number, heading: Heading, hits: number): Monster {
  const x = heading === 1 ? -width : WORLD.width + width;
  return { x, heading, health: Math.ceil(hits), hitAt: LONG_AGO, strikesAt: null, restsUntil: 0 };
}

function newMonsters(level: Level, tuning: Tuning, rng: Rng): Pick<State, "dragon" | "kaiju"> {
  const heading = pick<Heading>(rng, [-1, 1]);
  const dragon = newMonster(DRAGON.width, heading, tuning.dragon.hits * level.dragon);
  // The kaiju wades in from whichever side has water.
  const from = level.cover.startsWith("~") && !level.cover.endsWith("~") ? 1 : -1;
  return {
    dragon: level.dragon ? { ...dragon, goal: pick(rng, level.plots).x, dartedAt: LONG_AGO } : null,
    kaiju: level.kaiju ? newMonster(KAIJU.width, from, tuning.kaiju.hits * level.kaiju) : null,
  };
}

export function start(setup: StageSetup<Level, State, Tuning>): State {
  const { level, tuning, rng, lap, previous } = setup;
  const difficulty = tuning.difficulty[setup.difficulty];
  const fires = level.plots.flatMap(({ x, fire }) => {
    const size = tuning.fire.starts[fire - 1];
    return size ? [newFire(level, { x, size, born: LONG_AGO, cause: "level" })] : [];
  });
  const hitsNeeded = fires.reduce((sum, { size }) => sum + size, 0);
  return {
    level,
    tuning,
    rng,
    pace: {
      growth: level.growth * difficulty.growth * (1 + lap * tuning.lap.growth),
      outbreaks: level.outbreaks * difficulty.outbreaks,
      speed: 1 + lap * tuning.lap.speed,
    },
    hasSight: setup.difficulty === "easy",
    tick: 0,
    phase: "flying",
    phaseStart: 0,
    score: previous?.score ?? 0,
    planes: previous?.planes ?? tuning.planes,
    plane: newPlane(0),
    loads: [],
    dropped: 0,
    onTarget: 0,
    fires,
    scorch: level.plots.map(() => 0),
    storm: -tuning.fire.outbreak,
    wind: { speed: 0, goal: 0, shiftsAt: 0 },
    ...newMonsters(level, tuning, rng),
    fireballs: [],
    powerUp: null,
    powerUpsSeen: 0,
    lastPowerUpAt: 0,
    charges: previous?.charges ?? 0,
    boostUntil: 0,
    par: Math.round(tuning.par.base + tuning.par.perHit * hitsNeeded),
    tally: [],
    effects: [],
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
