import type { Difficulty } from "../../engine/game.ts";

export interface Challenge {
  /** Monsters sleep through every nth turn. 0 is never. */
  napEvery: number;
  /** Monsters added to a room that has any, where it can still be won. */
  extraMonsters: number;
  /** A room with monsters is the trickiest of this many winnable deals. */
  deals: number;
  /** Points that each turn over par costs. */
  turnCost: number;
  /** How many steps may be taken back in a room, and the points that each costs. */
  stepsBack: number;
  backCost: number;
  /** Whether the squares beside the player that mean capture are marked. */
  warnings: boolean;
}

export interface Tuning {
  challenges: Record<Difficulty, Challenge>;
  /** Points for a room left in par. */
  parPoints: number;
  /** Points for a room, however long it took. */
  leastPoints: number;
  /** Ticks from a move until the picture stands still. */
  settleTicks: number;
  /** Ticks from the last move of a room until it is over. */
  closingTicks: number;
  /** The same, where the room ends the run and its par route is on offer. */
  offerTicks: number;
  showsRoute: boolean;
  /** Whether the player is told when there is no way out. */
  seesDeadEnds: boolean;
  /**
   * Whether a room that cannot take its extra monsters is dealt again without them, and one whose
   * par is in doubt is solved again.
   */
  triesAgain: boolean;
  /** Turns over par after which a room without a `time-limit` is lost. 0 is never. */
  spareTurns: number;
  /** A dealt room's par is at least this share of its width and height together, up to `most`. */
  leastPar: { share: number; most: number };
  rush: {
    /** Ticks from the last move of a room until the next is there. */
    closingTicks: number;
    /** What a room at par earns for each one at par just before it, and how many of those count. */
    streakPoints: number;
    longestStreak: number;
    /** After this many new starts in a room, all of its par route is told. */
    startsToTell: number;
    /** A dealt room's least par rises by one from `first` to `last`. It may be `spread` more. */
    pars: { first: number; last: number; spread: number };
  };
}

export const TUNING: Tuning = {
  challenges: {
    easy: {
      napEvery: 3,
      extraMonsters: 0,
      deals: 2,
      turnCost: 25,
      stepsBack: 999,
      backCost: 25,
      warnings: true,
    },
    normal: {
      napEvery: 0,
      extraMonsters: 0,
      deals: 6,
      turnCost: 50,
      stepsBack: 999,
      backCost: 50,
      warnings: true,
    },
    hard: {
      napEvery: 0,
      extraMonsters: 1,
      deals: 12,
      turnCost: 75,
      stepsBack: 0,
      backCost: 0,
      warnings: false,
    },
  },
  parPoints: 1000,
  leastPoints: 100,
  settleTicks: 24,
  closingTicks: 54,
  offerTicks: 150,
  showsRoute: true,
  seesDeadEnds: true,
  triesAgain: true,
  spareTurns: 900,
  leastPar: { share: 0.4, most: 20 },
  rush: {
    closingTicks: 22,
    streakPoints: 100,
    longestStreak: 5,
    startsToTell: 2,
    pars: { first: 7, last: 17, spread: 6 },
  },
};

/** Revision 1, by where it differs. */
export const TUNING_1: Tuning = {
  ...TUNING,
  challenges: {
    ...TUNING.challenges,
    easy: { ...TUNING.challenges.easy, stepsBack: 0 },
    normal: { ...TUNING.challenges.normal, stepsBack: 0 },
  },
  offerTicks: TUNING.closingTicks,
  showsRoute: false,
  seesDeadEnds: false,
  triesAgain: false,
  spareTurns: 0,
  leastPar: { share: 0, most: 0 },
};
