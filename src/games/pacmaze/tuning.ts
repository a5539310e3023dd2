import type { Difficulty } from "../../engine/game.ts";
import type { Personality } from "./rules/legend.ts";

/** Each entry holds from its stage until the next entry's. */
type ByStage<T> = [fromStage: number, value: T][];

/** Percentages of full speed. */
interface Speeds {
  player: number;
  playerPowered: number;
  ghost: number;
  frightened: number;
  slowed: number;
}

interface Handicap {
  /** Multiplies every speed. */
  pace: number;
  /** Multiplies the ghosts' speeds as well. */
  ghostPace: number;
  /** Multiplies the time that a power pellet lasts. */
  fright: number;
}

/** In a versus, "lineup" says who eats next and "whistle" that their time is up. */
export type Pause = "ready" | "gulp" | "caught" | "dying" | "cheering" | "lineup" | "whistle";

export interface Tuning {
  /** Pixels a tick at 100%. A tile is 8 pixels. */
  fullSpeed: number;
  speeds: ByStage<Speeds>;
  /** Percent. */
  eyesSpeed: number;
  houseSpeed: number;
  difficulties: Record<Difficulty, Handicap>;
  /** Added to the pace for each lap, up to the limit. */
  lapPace: number;
  lapPaceLimit: number;
  /** How many pixels past the middle of a junction a turn still counts. */
  lateTurnPixels: number;
  /** The least time that this comes to, in a maze so fast that those pixels fly by. */
  lateTurnTicks: number;
  /** The link's lag is added to that, up to this many ticks. */
  mostLagTicks: number;
  /** A late turn heeds arrows and frightened ghosts, gains no time, and never undoes a corner. */
  carefulLateTurns: boolean;
  pelletStallTicks: number;
  powerStallTicks: number;

  frightSeconds: ByStage<number>;
  /** Flashes that warn of the end of a fright, and of one that lasts a second or less. */
  flashes: number;
  briefFlashes: number;
  /** Half a flash. */
  flashTicks: number;
  /** Seconds of scatter, chase, scatter and so on. The chase after the last never ends. */
  waves: ByStage<number[]>;
  /** Tiles. */
  ambushLead: number;
  trickLead: number;
  shyDistance: number;
  /** A chasing ghost that passes one tile this often within `circlingTiles` is going in circles. */
  circlingPasses: number;
  circlingTiles: number;
  /** For how many tiles it then follows the player's trail. */
  trailTiles: number;
  /** How many tiles round the player the trail covers. */
  trailArea: number;

  /** Counts of pellets below are for a maze with this many, and are scaled to the real one. */
  referencePellets: number;
  /** Pellets left when the hunter speeds up. It does so again at half as many. */
  ragePellets: ByStage<number>;
  /** Percentage points, each time. */
  rageBoost: number;
  /** Pellets that each ghost waits for while it is next to leave. */
  housePellets: ByStage<Record<Personality, number>>;
  /** Pellets since a lost life at which each ghost leaves. */
  housePelletsAfterDeath: Record<Personality, number>;
  /** Seconds without a pellet that free the next ghost. */
  idleSeconds: ByStage<number>;
  /** Ticks between ghosts that would otherwise set off together. */
  setOffTicks: number;
  /** A ghost that starts within this many tiles of the player gives a head start. */
  headStartTiles: number;
  headStartTicks: number;
  /** How long a ghost that comes back to life out in the open stays harmless. */
  formingTicks: number;

  /** How long gates blink before a script flips them. */
  gateWarningTicks: number;
  /** How many ghosts a script may add. */
  mostGuests: number;
  /** Tiles that the lantern reaches where the level does not say. */
  usualLight: number;
  /** The least time between the lights going on and off. */
  steadyLightTicks: number;
  /** The last so many pellets show in the dark. */
  glowingPellets: number;

  /** Pellets eaten when a fruit appears. */
  fruitPellets: number[];
  fruitTicks: { least: number; most: number };
  /** An index into `fruitPoints`. */
  fruitKind: ByStage<number>;
  fruitPoints: number[];
  pelletPoints: number;
  powerPoints: number;
  /** For each ghost eaten on one power pellet. Further ones score the last. */
  ghostPoints: number[];
  /** The most that overlapping power pellets multiply points by. */
  longestChain: number;
  lives: number;
  extraLifeScore: number;
  /** A maze's usual limit: these minutes, and time to walk every tile so often. Null for none at all. */
  timeLimit: { minutes: number; tours: number } | null;

  /** Ticks for which play stands still. */
  pauses: Record<Pause, number>;

  /** Where play never stands still, a caught eater lies for a while and gets up in its place. */
  recovery: {
    downTicks: number;
    safeTicks: number;
    /** It stays safe, for as long again at most, while a ghost is within so many tiles. */
    clearTiles: number;
  };
  coop: {
    /** Each further eater adds this share of the maze's ghosts. */
    moreGhosts: number;
    /** What is left of a fright for two, three and four eaters, who find power pellets sooner. */
    frightShares: number[];
    /** How often the ghosts share out the eaters. */
    shareOutTicks: number;
    /** What the eater of a power pellet gets of each ghost that a friend eats on it. */
    assistShare: number;
    /** Tiles between two starts. */
    startGap: number;
  };
  versus: {
    turnTicks: number;
    /** What the pauses of a turn may add up to. */
    pauseTicks: number;
    pauses: Partial<Record<Pause, number>>;
    lives: number;
    mostFrightTicks: number;
    /** Multiplies the speed of hunting players' ghosts, when there are one, two and three. */
    ghostPaces: number[];
    /** Steps from the eater at which they start. */
    postSteps: { least: number; most: number };
    /** An eaten one is harmless this long, and then until it is so many tiles from the eater. */
    formingTicks: number;
    formingTiles: number;
    /** The game's own ghosts take one turn in so many at random. */
    whimOneIn: number;
    catchPoints: number;
    /** For being within so many tiles of a catch. */
    help: { tiles: number; points: number };
    /** For hunting within so many tiles of the eater, this often. */
    pressure: { tiles: number; ticks: number; points: number };
    /** For each second that is left when the maze is cleared. */
    secondPoints: number;
  };
  rush: {
    lives: number;
    /** In each maze. Two or three eaters get one more, and four get two. */
    refills: number;
    /** A pellet's worth rises by `points` after so many `pellets`, up to `most`. */
    rise: { pellets: number; points: number; most: number };
    /** The worth also falls back after this long without a pellet. 0 for never. */
    hungerTicks: number;
    /** How long a dark maze is lit for its new pellets. */
    revealTicks: number;
    /** Fewer than usual, since a half has few to begin with. */
    glowingPellets: number;
  };

  // Only twists change these.
  canTurnBack: boolean;
  fruitFrightens: boolean;
  /** Hunting ghosts stand still while every eater does. */
  ghostsPlayStatues: boolean;
}

export const TUNING: Tuning = {
  fullSpeed: 1.25,
  speeds: [
    [1, { player: 80, playerPowered: 90, ghost: 75, frightened: 50, slowed: 40 }],
    [2, { player: 90, playerPowered: 95, ghost: 85, frightened: 55, slowed: 45 }],
    [5, { player: 100, playerPowered: 100, ghost: 95, frightened: 60, slowed: 50 }],
    [21, { player: 90, playerPowered: 90, ghost: 95, frightened: 60, slowed: 50 }],
  ],
  eyesSpeed: 160,
  houseSpeed: 40,
  difficulties: {
    easy: { pace: 0.85, ghostPace: 0.85, fright: 1.5 },
    normal: { pace: 1, ghostPace: 1, fright: 1 },
    hard: { pace: 1.05, ghostPace: 1.08, fright: 0.7 },
  },
  lapPace: 0.05,
  lapPaceLimit: 0.3,
  lateTurnPixels: 7,
  lateTurnTicks: 6,
  mostLagTicks: 12,
  carefulLateTurns: true,
  pelletStallTicks: 1,
  powerStallTicks: 3,

  // deno-fmt-ignore
  frightSeconds: [
    [1, 6], [2, 5], [3, 4], [4, 3], [5, 2], [6, 5], [7, 2], [9, 1], [10, 5], [11, 2], [12, 1],
    [14, 3], [15, 1], [17, 0], [18, 1], [19, 0],
  ],
  flashes: 5,
  briefFlashes: 3,
  flashTicks: 14,
  waves: [
    [1, [7, 20, 7, 20, 5, 20, 5]],
    [2, [7, 20, 7, 20, 5, 1033, 1 / 60]],
    [5, [5, 20, 5, 20, 5, 1037, 1 / 60]],
  ],
  ambushLead: 4,
  trickLead: 2,
  shyDistance: 8,
  circlingPasses: 2,
  circlingTiles: 120,
  trailTiles: 40,
  trailArea: 4000,

  referencePellets: 244,
  ragePellets: [[1, 20], [2, 30], [3, 40], [6, 50], [9, 60], [12, 80], [15, 100], [19, 120]],
  rageBoost: 5,
  housePellets: [
    [1, { hunter: 0, ambusher: 0, trickster: 30, shy: 60 }],
    [2, { hunter: 0, ambusher: 0, trickster: 0, shy: 50 }],
    [3, { hunter: 0, ambusher: 0, trickster: 0, shy: 0 }],
  ],
  housePelletsAfterDeath: { hunter: 0, ambusher: 7, trickster: 17, shy: 32 },
  idleSeconds: [[1, 4], [5, 3]],
  setOffTicks: 30,
  headStartTiles: 5,
  headStartTicks: 90,
  formingTicks: 90,

  gateWarningTicks: 60,
  mostGuests: 4,
  usualLight: 6,
  steadyLightTicks: 30,
  glowingPellets: 30,

  fruitPellets: [70, 170],
  fruitTicks: { least: 540, most: 600 },
  fruitKind: [[1, 0], [2, 1], [3, 2], [5, 3], [7, 4], [9, 5], [11, 6], [13, 7]],
  fruitPoints: [100, 300, 500, 700, 1000, 2000, 3000, 5000],
  pelletPoints: 10,
  powerPoints: 50,
  ghostPoints: [200, 400, 800, 1600],
  longestChain: 5,
  lives: 3,
  extraLifeScore: 10_000,
  timeLimit: { minutes: 5, tours: 5 },

  pauses: { ready: 90, gulp: 60, caught: 36, dying: 84, cheering: 120, lineup: 0, whistle: 0 },

  recovery: { downTicks: 72, safeTicks: 180, clearTiles: 3 },
  coop: {
    moreGhosts: 0.25,
    frightShares: [0.75, 0.6, 0.5],
    shareOutTicks: 60,
    assistShare: 0.5,
    startGap: 3,
  },
  versus: {
    turnTicks: 2700,
    pauseTicks: 780,
    pauses: { lineup: 180, ready: 90, gulp: 0, caught: 36, dying: 48, whistle: 75 },
    lives: 3,
    mostFrightTicks: 210,
    ghostPaces: [1, 0.95, 0.9],
    postSteps: { least: 22, most: 30 },
    formingTicks: 180,
    formingTiles: 5,
    whimOneIn: 8,
    catchPoints: 1000,
    help: { tiles: 8, points: 400 },
    pressure: { tiles: 5, ticks: 30, points: 20 },
    secondPoints: 100,
  },
  rush: {
    lives: 5,
    refills: 2,
    rise: { pellets: 25, points: 5, most: 100 },
    hungerTicks: 0,
    revealTicks: 120,
    glowingPellets: 12,
  },

  canTurnBack: true,
  fruitFrightens: false,
  ghostsPlayStatues: false,
};

export function atStage<T>(table: ByStage<T>, stage: number): T {
  const entry = table.findLast(([from]) => from <= stage);
  if (!entry) throw new Error(`the tuning has no entry for stage ${stage}`);
  return entry[1];
}

/** Revision 1, by where it differs. */
export const TUNING_1: Tuning = {
  ...TUNING,
  lateTurnTicks: 0,
  mostLagTicks: 0,
  carefulLateTurns: false,
  longestChain: 1,
  timeLimit: null,
};
