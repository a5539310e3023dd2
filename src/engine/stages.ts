// Where a run gets its stages from.
import type { LevelText } from "./game.ts";

export interface Stage {
  /** From 1, counting on through every lap. */
  number: number;
  level: LevelText;
  /** How many times the player has gone round all the levels. */
  lap: number;
  /** Clearing it wins the run. */
  isLast: boolean;
}

/** Must give the same stage whenever it is asked for the same number. */
export type StageSource = (number: number) => Stage;

/** The levels in order, and then round again. */
export function listedStages(levels: readonly LevelText[]): StageSource {
  return (number) => {
    const level = levels[(number - 1) % levels.length];
    if (!level) throw new Error("a run needs at least one level");
    const lap = Math.floor((number - 1) / levels.length);
    return { number, level, lap, isLast: number % levels.length === 0 };
  };
}
