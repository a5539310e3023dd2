import { type Buttons, TICKS_PER_SECOND } from "../../engine/buttons.ts";
import type { StageSetup } from "../../engine/game.ts";
import type { Rng } from "../../engine/rng.ts";
import type { Effect } from "../../graphics/effects.ts";
import type { Point } from "../../graphics/geometry.ts";
import type { Level } from "./level.ts";
import type { Position } from "./rules/circuit.ts";
import { PELLETS, type Personality, POWER_PELLET } from "./rules/legend.ts";
import { mazeOf } from "./rules/maze.ts";
import type { Actor } from "./rules/motion.ts";
import { tilesWith, type Way } from "./rules/tiles.ts";
import type { Pause, Tuning } from "./tuning.ts";

/** A tile that the player has run straight through. */
export interface Footprint {
  tile: number;
  /** The last tick on which the player was within `lateTurnPixels` of it. */
  closeAt: number;
  /** The runner's `meals` on leaving it, which tell whether anything was eaten since. */
  meals: number;
}

/** What stays with a player from stage to stage, and from role to role. */
export interface Seat {
  score: number;
  lives: number;
  /** Pellets in a row without a lost life, which raise their worth in a rush. */
  pelletRun: number;
}

/** A figure that a player steers: an eater, or a ghost in a versus. */
export interface Runner extends Actor {
  seat: number;
  /** A turn that waits for an opening. */
  command: Way | null;
  /** The buttons of the tick before, to tell a new press from a held key. */
  held: Buttons;
  /** The ticks of lag that are forgiven the last press. */
  lag: number;
  /** Where a late turn may still be taken, nearest first. */
  behind: Footprint[];
  /** Whether the player has taken a corner in this tile. */
  cornered: boolean;
  moving: boolean;
  /** Ticks still to lose for the last pellet, or for a late turn. */
  stall: number;
  /** True while one-way tiles or gates cut the player off from every pellet. They then give way. */
  trapped: boolean;
  /** On the clock. */
  enteredAt: number;
  turnedAt: number;
  /** How many things it has eaten. */
  meals: number;
  /** The place that a scrolling view centres on. It never affects the rules. */
  focus: Point;
  /** In place of `focus.y` in a short window, which has to follow more closely. */
  closeRow: number;
}

export interface Eater extends Runner {
  /** The tile at the middle of its pool of light. */
  lantern: Point;
  /** On the clock: when it was knocked down, or null while it is up. */
  downAt: number | null;
  /** No ghost catches or chases it before this time. */
  safeUntil: number;
  /** When it last got up or came into the maze, and last ate a pellet. */
  upAt: number;
  fedAt: number;
}

export interface Ghost extends Actor {
  personality: Personality;
  /** "forming" is coming back to life in a maze without a house. */
  mode: "waiting" | "leaving" | "roaming" | "eyes" | "forming";
  frightened: boolean;
  /** The ways to take at the middle of this tile and of the next. */
  turn: Way;
  nextTurn: Way;
  /** Turns round in its next tile. In the house: will set off to the right. */
  reversing: boolean;
  /** Stands still until this time on the clock. */
  heldUntil: number;
  /** For noticing that it goes in circles: a tile, its passes over it, and tiles since. */
  landmark: { tile: number; passes: number; age: number };
  /** Tiles for which it still follows the player's trail. */
  trailing: number;
  /** The index of the eater that it chases. */
  quarry: number;
}

export type SteeredGhost = Ghost & Runner;

interface Versus {
  /** From 0. It is also the seat that eats. */
  turn: number;
  /** On the clock. */
  endsAt: number;
  /** Where the players' ghosts start, the same in every turn. */
  posts: number[];
}

interface Refills {
  left: number;
  /** When pellets were last laid, on the clock. */
  laidAt: number;
}

interface House {
  /** For each ghost, the pellets eaten while it was next to leave. */
  counts: number[];
  /** Pellets since a life was lost, or null while the ghosts count for themselves. */
  sharedCount: number | null;
  idleTicks: number;
  /** The time on the clock before which no other ghost sets off. */
  busyUntil: number;
  /** After a lost life the hunter is calm until the shy ghost leaves. */
  calm: boolean;
}

/** The tuning for one stage, with the level's settings and the difficulty worked in. */
export interface StageRules {
  speeds: Tuning["speeds"][number][1];
  /** Pixels a tick for each percent of speed. */
  playerPace: number;
  ghostPace: number;
  frightTicks: number;
  /** What the difficulty and the lap leave of a time that the level gives. */
  frightShare: number;
  /** 1 in a maze without chains. */
  longestChain: number;
  flashingTicks: number;
  waveTicks: number[];
  idleTicks: number;
  ragePellets: number;
  housePellets: Record<Personality, number>;
  fruitKind: number;
  /** On the clock, or 0 for no limit. */
  limit: number;
  /** How many ghosts the game itself steers. */
  ghosts: number;
  /** In co-op and in a rush, play goes on when an eater is caught. */
  isNonstop: boolean;
  /** One of 0 ticks is left out. */
  pauses: Tuning["pauses"];
  /** Of a versus. */
  turnTicks: number;
}

interface Light {
  /** In tiles, or null where all is lit: what the level asks for, and what there is. */
  wanted: number | null;
  radius: number | null;
  /** The tick before which it does not change again, so that nothing can make it flash. */
  steadyUntil: number;
}

export const NO_PELLET = 0;
export const PELLET = 1;
export const POWER = 2;

export interface State {
  level: Level;
  tuning: Tuning;
  rules: StageRules;
  rng: Rng;
  /** Steers frightened ghosts. It starts from `frightSeed` again with each life. */
  frightRng: Rng;
  frightSeed: number;
  tick: number;
  /** Counts only the ticks in which everyone moves. */
  clock: number;
  phase: "playing" | Pause | "cleared" | "lost";
  phaseStart: number;
  seats: Seat[];
  versus: Versus | null;
  /** Null but in a rush. */
  refills: Refills | null;
  /** What lies on each tile. */
  pellets: number[];
  pelletsLeft: number;
  /** One for each seat, but in a versus only the one whose turn it is. */
  eaters: [Eater, ...Eater[]];
  ghosts: Ghost[];
  house: House;
  /** Even waves scatter, odd ones chase. */
  wave: number;
  waveAge: number;
  frightLeft: number;
  /** What `frightLeft` started from. */
  frightSpan: number;
  /** The seat that ate the last power pellet, or null where a script frightened the ghosts. */
  poweredBy: number | null;
  /** On this power pellet. */
  ghostsEaten: number;
  /** Ghosts eaten since they were last dangerous, on however many power pellets. */
  streak: number;
  /** Multiplies all points. */
  chain: number;
  position: Position;
  /** The time on the clock at which a script flips the gates. */
  flipAt: number | null;
  light: Light;
  /** The ghosts that a script has added. */
  guests: Personality[];
  /** Of the whole run: how many were eaten, and the best streak and chain. */
  tally: { ghosts: number; fruit: number; streak: number; chain: number };
  /** The ghost that took the last life lost. */
  caughtBy: Personality | null;
  fruit: { tile: number; until: number } | null;
  fruitsShown: number;
  /** Those of them that came for pellets eaten. */
  fruitsEarned: number;
  effects: Effect[];
}

export type Setup = StageSetup<Level, State, Tuning>;

export function toTicks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

type Board = Pick<
  State,
  "pellets" | "pelletsLeft" | "house" | "light" | "fruitsShown" | "fruitsEarned"
>;

/** What a stage starts with, and each turn of a versus. */
export function freshBoard(level: Level, { ghosts }: StageRules): Board {
  const maze = mazeOf(level);
  const pellets = new Array<number>(maze.glyphs.length).fill(NO_PELLET);
  for (const tile of tilesWith(maze, PELLETS)) pellets[tile] = PELLET;
  for (const tile of maze.powerPellets) pellets[tile] = POWER;
  return {
    pellets,
    pelletsLeft: maze.pelletCount,
    house: {
      counts: new Array(ghosts).fill(0),
      sharedCount: null,
      idleTicks: 0,
      busyUntil: 0,
      calm: false,
    },
    light: { wanted: level.light, radius: level.light, steadyUntil: 0 },
    fruitsShown: 0,
    fruitsEarned: 0,
  };
}

export function pelletFor(glyph: string): number {
  return glyph === POWER_PELLET ? POWER : PELLETS.includes(glyph) ? PELLET : NO_PELLET;
}

export function seatOf({ seats }: State, { seat }: Pick<Runner, "seat">): Seat {
  const found = seats[seat];
  if (!found) throw new Error(`there is no seat ${seat + 1}`);
  return found;
}

export function isSteered(ghost: Ghost): ghost is SteeredGhost {
  return "seat" in ghost;
}

export function isGhost(runner: Runner): runner is SteeredGhost {
  return "personality" in runner;
}

export function runnerOf({ eaters, ghosts }: State, seat: number): Eater | SteeredGhost {
  for (const eater of eaters) if (eater.seat === seat) return eater;
  return ghosts.filter(isSteered).find((ghost) => ghost.seat === seat) ?? eaters[0];
}

export function isDown(runner: Eater | SteeredGhost): boolean {
  return !isGhost(runner) && runner.downAt !== null;
}

/** Whether a ghost can catch it. */
export function isExposed({ clock }: State, { downAt, safeUntil }: Eater): boolean {
  return downAt === null && clock >= safeUntil;
}

/** It has no life left, and is gone until the next stage. */
export function hasFallen(state: State, eater: Eater): boolean {
  return eater.downAt !== null && seatOf(state, eater).lives === 0 &&
    state.clock >= eater.downAt + state.tuning.recovery.downTicks;
}

/** In pixels a tick. */
export function playerSpeed({ frightLeft, rules: { speeds, playerPace } }: State): number {
  return (frightLeft > 0 ? speeds.playerPowered : speeds.player) * playerPace;
}

/** Whether frightened ghosts are in the lit half of a flash. */
export function isFlashing({ frightLeft, rules, tuning }: State): boolean {
  return frightLeft <= rules.flashingTicks && Math.ceil(frightLeft / tuning.flashTicks) % 2 === 1;
}

/** Whether touching it does anything, for better or worse. */
export function isSolid(ghost: Ghost): boolean {
  return ghost.mode !== "eyes" && ghost.mode !== "forming";
}

export function isDangerous(ghost: Ghost): boolean {
  return isSolid(ghost) && !ghost.frightened;
}
