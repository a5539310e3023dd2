import { type Buttons, TICKS_PER_SECOND } from "../../engine/buttons.ts";
import type { StageSetup } from "../../engine/game.ts";
import type { Rng } from "../../engine/rng.ts";
import type { Effect } from "../../graphics/effects.ts";
import type { Point } from "../../graphics/geometry.ts";
import type { Level } from "./level.ts";
import type { Position } from "./rules/circuit.ts";
import type { Personality } from "./rules/legend.ts";
import { mazeOf } from "./rules/maze.ts";
import { type Actor, TILE_PIXELS } from "./rules/motion.ts";
import type { Way } from "./rules/tiles.ts";
import { atStage, type Tuning } from "./tuning.ts";

/** A tile that the player has run straight through. */
export interface Footprint {
  tile: number;
  /** The last tick on which the player was within `lateTurnPixels` of it. */
  closeAt: number;
  /** The score on leaving it, which tells whether anything was eaten since. */
  score: number;
}

export interface Player extends Actor {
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
interface StageRules {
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
}

/** Its place is the tile at the middle of the pool of light. */
interface Light extends Point {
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
  phase: "playing" | keyof Tuning["pauses"] | "cleared" | "lost";
  phaseStart: number;
  score: number;
  lives: number;
  /** What lies on each tile. */
  pellets: number[];
  pelletsLeft: number;
  player: Player;
  ghosts: Ghost[];
  house: House;
  /** Even waves scatter, odd ones chase. */
  wave: number;
  waveAge: number;
  frightLeft: number;
  /** What `frightLeft` started from. */
  frightSpan: number;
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
  /** The place that a scrolling view centres on. It never affects the rules. */
  focus: Point;
}

export type Setup = StageSetup<Level, State, Tuning>;

export function toTicks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

/** In whole minutes unless the level says otherwise. `speed` is in pixels a tick. */
function timeLimit(level: Level, { timeLimit: usual }: Tuning, speed: number): number {
  if (!usual) return 0;
  const minute = toTicks(60);
  const tour = mazeOf(level).groundSize * TILE_PIXELS / speed;
  return level.timeLimit ?? minute * Math.ceil(usual.minutes + usual.tours * tour / minute);
}

export function stageRules({ level, stage, lap, difficulty, tuning }: Setup): StageRules {
  const handicap = tuning.difficulties[difficulty];
  const lapPace = 1 + Math.min(lap * tuning.lapPace, tuning.lapPaceLimit);
  const playerPace = tuning.fullSpeed / 100 * level.speed * handicap.pace * lapPace;
  const byStage = atStage(tuning.frightSeconds, stage);
  // A maze's own time would otherwise keep later laps as gentle as the first.
  const seconds = handicap.fright *
    (level.frightened === null ? byStage : level.frightened / (lap + 1));
  const flashes = seconds > 1 ? tuning.flashes : tuning.briefFlashes;
  const speeds = atStage(tuning.speeds, stage);
  return {
    speeds,
    playerPace,
    ghostPace: playerPace * handicap.ghostPace,
    frightTicks: toTicks(seconds),
    frightShare: handicap.fright / (lap + 1),
    longestChain: level.hasChain ? tuning.longestChain : 1,
    flashingTicks: (2 * flashes - 1) * tuning.flashTicks,
    waveTicks: atStage(tuning.waves, stage).map(toTicks),
    idleTicks: toTicks(atStage(tuning.idleSeconds, stage)),
    ragePellets: atStage(tuning.ragePellets, stage),
    housePellets: atStage(tuning.housePellets, stage),
    fruitKind: atStage(tuning.fruitKind, stage),
    limit: timeLimit(level, tuning, speeds.player * playerPace),
  };
}

/** In pixels a tick. */
export function playerSpeed({ frightLeft, rules: { speeds, playerPace } }: State): number {
  return (frightLeft > 0 ? speeds.playerPowered : speeds.player) * playerPace;
}

/** Whether touching it does anything, for better or worse. */
export function isSolid(ghost: Ghost): boolean {
  return ghost.mode !== "eyes" && ghost.mode !== "forming";
}

export function isDangerous(ghost: Ghost): boolean {
  return isSolid(ghost) && !ghost.frightened;
}
