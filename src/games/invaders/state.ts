import type { Rng } from "../../engine/rng.ts";
import type { Effect } from "../../graphics/effects.ts";
import type { Point } from "../../graphics/geometry.ts";
import type { Level } from "./level.ts";
import type { Kind } from "./settings.ts";
import type { SaucerKind, Tuning } from "./tuning.ts";

/** Left, still or right. */
export type Heading = -1 | 0 | 1;

/** An alien's place in the formation: `x` is its middle, and `y` the row it stands in. */
export interface Alien extends Point {
  id: number;
  kind: Kind;
  /** Its column and row in the level's grid. */
  column: number;
  row: number;
  pose: number;
  /** Set while it charges. Its place marches on without it. */
  flight: Flight | null;
}

export interface Flight extends Point {
  phase: "warning" | "diving" | "homing";
  /** The tick at which the warning ends. */
  leaves: number;
}

/** Each of the three guns has at most one bomb in the air. */
export type Gun = "aimed" | "plunger" | "squiggly";

export interface Bomb extends Point {
  gun: Gun;
  /** The id of the alien that dropped it. */
  owner: number;
  heading: Heading;
  /** Rows a tick. */
  speed: number;
  born: number;
}

export interface Saucer {
  kind: SaucerKind;
  x: number;
  heading: Heading;
}

export interface Cannon {
  /** Always the middle of a column. */
  x: number;
  /** The direction pressed on the last tick, and that of the last step. */
  heading: Heading;
  lastStep: Heading;
  /** It takes a step whenever this reaches 1. */
  stride: number;
  /** A press of fire counts until this tick. */
  triggerUntil: number;
  firedAt: number;
  readyAt: number;
  safeUntil: number;
}

export interface March {
  heading: Heading;
  /** Index of the alien that steps next. */
  next: number;
  /** One alien steps for each whole 1 of this. */
  stride: number;
  dropping: boolean;
  /** The first ticks at which it may drop again, and move again after a kill. */
  dropAt: number;
  resumeAt: number;
}

export interface State {
  level: Level;
  tuning: Tuning;
  rng: Rng;
  /** Multipliers from the level, the difficulty and the lap together. */
  pace: { march: number; fire: number; charge: number; fall: number };
  tick: number;
  /** Ticks of play, without those in which everything stands still. */
  clock: number;
  phase: "playing" | "dying" | "cleared" | "landed";
  /** The tick at which the phase began. */
  phaseStart: number;
  score: number;
  lives: number;
  hasHadExtraLife: boolean;
  shotsFired: number;
  shotsHit: number;
  bombsShot: number;
  saucersSent: number;
  /** What took the last life, or null while there is one. */
  cause: string | null;
  cannon: Cannon;
  shot: Point | null;
  /** The living, in the order in which they step. */
  aliens: Alien[];
  march: March;
  bombs: Bomb[];
  /** The first tick for another bomb, and how many tries each gun has had. */
  guns: { readyAt: number; tries: Record<Gun, number> };
  /** Ticks of play until the next charge, and the next saucer. */
  chargeIn: number;
  saucerIn: number;
  saucer: Saucer | null;
  /** Kinds still to come before any repeats. */
  saucerQueue: SaucerKind[];
  /** For each column of the field, one bit for each half row of shield, from the top. */
  shields: number[];
  /** The last thing shot down, for its explosion. */
  blast: (Point & { width: number; born: number }) | null;
  effects: Effect[];
}

/** Where an alien is, in the formation or out of it. */
export function positionOf(alien: Alien): Point {
  return alien.flight && alien.flight.phase !== "warning" ? alien.flight : alien;
}
