import type { Buttons } from "./buttons.ts";
import type { Color, Look } from "./color.ts";
import type { Frame, Span } from "./frame.ts";
import type { Point, Size } from "./grid.ts";
import type { Rng } from "./rng.ts";
import type { Sprite } from "./sprite.ts";

export const DIFFICULTIES = ["easy", "normal", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** The field that an 80x23 window leaves under the status bar. */
export const SMALLEST_FIELD: Size = { width: 80, height: 22 };

/**
 * A game answers questions about one stage. The cabinet owns time, keys, the order of stages,
 * banners, pausing, scores and replays. Level, State and Tuning are all plain JSON.
 */
export interface Game<
  Level = unknown,
  State extends { rng: Rng } = { rng: Rng },
  Tuning = unknown,
> {
  about: About;
  /** The numbers that tune the rules. Replays keep a copy, so rules read them from the setup. */
  tuning: Tuning;
  readLevel(text: LevelText): Checked<Level>;
  start(setup: StageSetup<Level, State, Tuning>): State;
  /** Plays exactly one tick, changing `state` in place. */
  step(state: State, buttons: Buttons): GameEvent[];
  status(state: State): Status;
  /** The game's own part of the status bar, in at most 30 columns. */
  gauges(state: State, look: Look): Span[];
  /** Draws the field on a blank frame of any size. Never changes the state. */
  draw(state: State, frame: Frame, look: Look): void;
  /** What a fair player would press now. Never changes the state or reads its generator. */
  autopilot(state: State): Buttons;
  /** A valid level. A size that the game cannot use is brought to the nearest that it can. */
  generate(seed: number, size?: Size): LevelText;
}

export interface About {
  id: string;
  title: string;
  color: Color;
  /** One line for the menu, in at most 28 columns. */
  tagline: string;
  /** What the status bar and banners call a stage: "WAVE", "ROOM". */
  stageWord: string;
  /**
   * How keys become buttons. "steer": a press counts for a tick, or until release where the
   * terminal reports one. "cannon": Left and Right stay down in every terminal. "turns": each
   * press is one tick, and none is lost.
   */
  controls: "steer" | "cannon" | "turns";
  /** What the buttons do, for the key hints and the instructions. */
  actions: readonly { buttons: Buttons; does: string }[];
  /** At most 5 lines of 74 columns. */
  instructions: readonly string[];
  /** At most 8 things to show in the instructions, each up to 12 columns by 2 rows. */
  cast(look: Look): CastMember[];
  /** The glyphs of a level's grid. The first is the empty one. */
  legend: readonly LegendEntry[];
  settings: readonly Setting<unknown>[];
  /** A small level to start writing from. */
  starter: LevelText;
}

export interface CastMember {
  sprite: Sprite;
  name: string;
  /** Its points, or what it does, in at most 23 columns. */
  note: string;
}

export interface LegendEntry {
  glyph: string;
  meaning: string;
  color: Color;
}

/** A `key: value` line that a level may have. */
export interface Setting<T> {
  key: string;
  help: string;
  /** Completes "must be ...". */
  expects: string;
  fallback: T;
  /** Undefined when `raw` is not what the setting expects. */
  parse(raw: string): T | undefined;
}

/** A level without the accidents of its file: rows of one width, in the game's own glyphs. */
export interface LevelText {
  name: string;
  settings: Record<string, string>;
  rows: string[];
}

/** Something wrong with a level, at a cell, at a setting, or else with the grid as a whole. */
export interface Flaw {
  severity: "error" | "warning";
  /** What is wrong, and how to mend it. */
  message: string;
  cell?: Point;
  key?: string;
}

export interface Checked<Level> {
  /** Absent when any flaw is an error. */
  level?: Level;
  flaws: Flaw[];
  size: Size;
  counts: Record<string, number>;
}

export interface StageSetup<Level, State, Tuning> {
  level: Level;
  /** From 1, counting on through every lap. */
  stage: number;
  /** How many times the player has gone round all the levels. Later laps are faster. */
  lap: number;
  difficulty: Difficulty;
  rng: Rng;
  tuning: Tuning;
  /** The stage just cleared, from which score and lives carry over. */
  previous?: State;
}

export interface Status {
  score: number;
  /** Including the one in play. */
  lives: number;
  /** Stays "playing" until the stage's closing animation is over. */
  outcome: "playing" | "cleared" | "lost";
  /** True when nothing will move until a button is pressed, so that the clock can rest. */
  waiting: boolean;
}

export interface GameEvent {
  kind: "hit" | "kill" | "pickup" | "death" | "extra-life" | "blocked" | "alert";
  /** A sentence for line mode. */
  text?: string;
}
