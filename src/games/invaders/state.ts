import type { Rng } from "../../engine/rng.ts";
import type { Effect } from "../../graphics/effects.ts";
import type { Point } from "../../graphics/geometry.ts";
import type { Level } from "./level.ts";
import type { Kind, Pattern, Weapon } from "./settings.ts";
import type { Odds, SaucerKind, Tuning } from "./tuning.ts";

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
  /** The seat that it dives at. */
  prey?: number;
}

/** The three guns share the bombs that a level allows in the air. */
export type Gun = "aimed" | "plunger" | "squiggly";

export interface Bomb extends Point {
  gun: Gun | "boss" | "stray";
  /** The id of the alien that dropped it, or -1. */
  owner: number;
  /** Columns sideways for each row. */
  heading: number;
  /** Rows a tick. */
  speed: number;
  born: number;
}

export interface Saucer {
  kind: SaucerKind;
  x: number;
  heading: Heading;
}

/** Half of a splitter. `y` is the row that it is in. */
export interface Mite extends Point {
  /** The column that it springs to. */
  lane: number;
  speed: number;
}

/** A weapon on its way down. */
export interface Capsule extends Point {
  weapon: Weapon;
  /** Ticks for which it has lain on the ground. */
  rested: number;
}

export interface Flyer {
  /** Its row in the grid. Odd ones fly their pattern from the right. */
  squadron: number;
  pattern: Pattern;
  /** Columns of its path that it has flown. Below 0 it is still to come. */
  along: number;
}

export type Attacker = "gun" | "laser" | "core";

/** What aims at a cannon. */
export type Hunter = Attacker | "bomber" | "charger";

export interface Attack {
  /** An index into the ship's parts. */
  part: number;
  /** On the clock. Until then it is only a warning. */
  firesAt: number;
}

/** `x` and `y` are its top left corner. */
export interface Boss extends Point {
  heading: Heading;
  /** It takes a step whenever this reaches 1. */
  stride: number;
  stepsSinceDrop: number;
  /** Where it was before its last step, and the tick of that step. They only change its picture. */
  steppedFrom: Point;
  steppedAt: number;
  /** The hits that each of the ship's parts can still take. */
  health: number[];
  attacks: Attack[];
  /** Ticks of play until the next attack of each kind. */
  attackIn: Record<Attacker, number>;
}

export interface Shot extends Point {
  /** Columns sideways for each row. */
  lean: number;
  /** The hits that it can still deal. */
  power: number;
  weapon: Weapon | null;
  /** Whether it is still to be counted as a hit or a miss. Only one shot of a fan ever is. */
  counts: boolean;
}

/** A seat's cannon, with all that its player has earned. */
export interface Cannon extends Life {
  seat: number;
  score: number;
  lives: number;
  hasHadExtraLife: boolean;
  /** In this wave. */
  shotsFired: number;
  shotsHit: number;
}

/** The part of a cannon that is new with each life. */
export interface Life {
  /** The tick at which it was hit, or null while it stands. */
  wreckedAt: number | null;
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
  shots: Shot[];
  /** `until` is on the clock. */
  weapon: { kind: Weapon; until: number } | null;
  /** Hits in a row. */
  streak: number;
  multiplier: number;
}

interface March {
  heading: Heading;
  /** Index of the alien that steps next. */
  next: number;
  /** One alien steps for each whole 1 of this. */
  stride: number;
  dropping: boolean;
  /** The first ticks at which it may drop again, and move again after a kill. */
  dropAt: number;
  resumeAt: number;
  /** Aliens that are due to fly into its gaps. */
  owed: number;
  /** The footfalls that have been heard, and the time on the clock for the next. */
  beats: number;
  beatAt: number;
}

export interface State {
  level: Level;
  tuning: Tuning;
  rng: Rng;
  /** Multipliers from the level, the difficulty and the lap together. */
  pace: { march: number; fire: number; charge: number; fall: number };
  /** Those from the difficulty and the lap alone. */
  severity: { march: number; attack: number };
  tick: number;
  /** Ticks of play, without those in which everything stands still. */
  clock: number;
  /** In "dying" all stands still: for a lone cannon in a campaign, or once all have fallen. */
  phase: "playing" | "dying" | "cleared" | "landed";
  /** The tick at which the phase began. */
  phaseStart: number;
  isRush: boolean;
  /** What clearing the wave pays in a rush. */
  bounty: number;
  /** How the wave answers the number of players who have a life left. */
  odds: Odds;
  /** How many attacks of each kind have been aimed, since the cannons take them in turn. */
  turns: Record<Hunter, number>;
  /** No cannon has been hit in this wave. */
  isUnscathed: boolean;
  /** Chargers shot in their dive at another cannon, in the whole run. */
  saves: number;
  /** The shots of the waves before this one. */
  earlier: { fired: number; hit: number };
  bestStreak: number;
  bombsShot: number;
  flyersShot: number;
  saucersSent: number;
  /** What took the last life, or null while there is one. */
  cause: string | null;
  /** One for each seat. */
  cannons: Cannon[];
  /** The living, in the order in which they step. */
  aliens: Alien[];
  march: March;
  /** Rows of aliens that a script has sent, and how many of them have come. */
  reserves: { rows: string[]; come: number };
  /** The script may still send a row once the field is empty. */
  awaitsEncore: boolean;
  mites: Mite[];
  boss: Boss | null;
  flyers: Flyer[];
  capsules: Capsule[];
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
