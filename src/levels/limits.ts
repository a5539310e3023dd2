export const MAX_FILE_BYTES = 1024 * 1024;
/** Columns, and also rows. */
export const MAX_GRID_SIDE = 250;
/** Ghosts in a maze, or monsters in a room. */
export const MAX_CHASERS = 64;
export const MAX_ALIENS = 500;
/** In one file. */
export const MAX_LEVELS = 256;
/** Columns of each that are shown. The rest is cut. */
export const SHOWN_WIDTH = {
  name: 50,
  hint: 70,
  author: 60,
  intro: 200,
  ending: 200,
  campaign: 50,
  /** What a script says. */
  message: 70,
} as const;
/** Lines in one level's script. */
export const MAX_CUES = 200;
/** Characters after the action of a script line. */
export const MAX_CUE_TEXT = 200;
/** The turns, or the things left, that a script line may wait for. */
export const MAX_CUE_COUNT = 100_000;
