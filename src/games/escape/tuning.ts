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
}

export const TUNING: Tuning = {
  challenges: {
    easy: { napEvery: 3, extraMonsters: 0, deals: 2, turnCost: 25, warnings: true },
    normal: { napEvery: 0, extraMonsters: 0, deals: 6, turnCost: 50, warnings: true },
    hard: { napEvery: 0, extraMonsters: 1, deals: 12, turnCost: 75, warnings: false },
  },
  parPoints: 1000,
  leastPoints: 100,
  settleTicks: 24,
  closingTicks: 54,
};

/** Revision 1, by where it differs. */
export const TUNING_1: Tuning = { ...TUNING };
