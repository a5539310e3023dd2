// What is settled before a run starts.
import type { Difficulty, LevelText, Together } from "./game.ts";

export const MODES = ["campaign", "rush", "daily"] as const;
export type Mode = (typeof MODES)[number];

export const MOST_SEATS = 4;
export const LARGEST_SEED = 0xffffffff;

/** With one button mask a seat for each tick, this decides everything that happens in a run. */
export interface RunSetup {
  /** In a rush of a game's own, those that were generated for it. */
  levels: LevelText[];
  /** Index of the level that is played first. */
  first: number;
  difficulty: Difficulty;
  seed: number;
  /** The number of the game's revision, from 1. */
  rules: number;
  seats: number;
  /** How several seats play. Absent for one. */
  together?: Together;
  /** Absent in a campaign. */
  mode?: Exclude<Mode, "campaign">;
  /** A daily's UTC day, as YYYY-MM-DD. */
  day?: string;
  /** The id of a daily's twist. */
  twist?: string;
}

export function modeOf({ mode }: RunSetup): Mode {
  return mode ?? "campaign";
}

/** A daily is a rush too. */
export function isRush({ mode }: RunSetup): boolean {
  return mode !== undefined;
}

/** Whether the seats play against each other. */
export function isContest({ together }: RunSetup): boolean {
  return together === "race" || together === "versus";
}
