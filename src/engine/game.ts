import type { Color, Look } from "../graphics/color.ts";
import type { Frame, Span } from "../graphics/frame.ts";
import type { Point, Size } from "../graphics/geometry.ts";
import type { Sprite } from "../graphics/sprite.ts";
import { type Buttons, TICKS_PER_SECOND } from "./buttons.ts";
import type { Mind } from "./mind.ts";
import type { Rng } from "./rng.ts";

export const DIFFICULTIES = ["easy", "normal", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** "coop" and "versus" share one field. In a "race" each seat has its own. */
export const TOGETHER = ["coop", "race", "versus"] as const;
export type Together = (typeof TOGETHER)[number];

/** What a real-time game's rush lasts. */
export const RUSH_TICKS = 3 * 60 * TICKS_PER_SECOND;

/** The field that an 80x24 window leaves between the status bar and the hints. */
export const USUAL_FIELD: Size = { width: 80, height: 22 };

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
  /** Revision 1 first. New runs are played under the last, and stored ones under their own. */
  revisions: readonly Revision<Tuning>[];
  rush: Rush<Tuning>;
  readLevel(text: LevelText): Checked<Level>;
  /**
   * The part of starting a stage that takes long, such as proving a random room. It may be done
   * ahead of time, on another thread. `start` gets the level that it returns.
   */
  deal?(setup: StageSetup<Level, never, Tuning>): Level;
  start(setup: StageSetup<Level, State, Tuning>): State;
  /** Plays exactly one tick, changing `state` in place. `buttons` has one mask for each seat. */
  step(state: State, buttons: readonly Buttons[]): GameEvent[];
  status(state: State): Status;
  /** The game's own part of a seat's status bar, in at most 30 columns. */
  gauges(state: State, look: Look, seat: number): Span[];
  /** Up to three figures of the run so far, for when it is over. */
  figures?(state: State): Figure[];
  /**
   * Each viewer asks for its own, and for a new one when its size or look changes. `own` has the
   * seats whose players look at it: one over SSH, two at a shared keyboard, none for a spectator.
   */
  renderer(size: Size, look: Look, own: readonly number[]): Renderer<State>;
  /** What a fair player in `seat` would press now. Never changes the state or reads its generator. */
  autopilot(state: State, seat: number): Buttons;
  /**
   * What `person` thinks with, made anew for each stage. Without one, it presses what the
   * autopilot would, whenever it has seen what its last key did.
   */
  mind?(): Mind<State>;
  /** In a game that can follow the mouse: what brings the seat's figure to a column of its field. */
  steerTo?(state: State, seat: number, column: number, field: Size): Buttons;
  /** Does what a line of the level's script says. `say` never gets here. */
  act?(state: State, cue: Cue): GameEvent[];
  /** A valid level. A size that the game cannot use is brought to the nearest that it can. */
  generate(seed: number, size?: Size): LevelText;
}

/** A score attack on stages that get harder, with no pause between them. */
export interface Rush<Tuning = unknown> {
  /** Ticks of play, or turns in a game of turns. */
  budget: number;
  /** What differs from the campaign, in at most 3 lines of 60 columns. */
  instructions: readonly string[];
  /** As many as the best player gets through. After the last they go round again. */
  stages(seed: number): LevelText[];
  /** Each daily has one. Their order decides which, so it never changes. */
  twists: readonly Twist<Tuning>[];
}

/** A named change to a rush. A replay keeps its id and the levels that it made. */
export interface Twist<Tuning = unknown> {
  id: string;
  /** In at most 16 columns. */
  name: string;
  /** What it does, in at most 44 columns. */
  note: string;
  /** Gives the level that is played in place of the stage at `index`. */
  reshape?(level: LevelText, index: number): LevelText;
  /** As frozen as the revision that it changes. */
  tune?(tuning: Tuning): Tuning;
}

/**
 * Draws any state of any stage on a blank frame of its size, and never changes the state. It may
 * keep whatever is dear to make, as long as it draws what a new renderer would.
 */
export interface Renderer<State> {
  draw(state: State, frame: Frame): void;
}

/**
 * All the numbers that decide play. A released revision never changes, except that a later
 * mechanic adds its key with the value that turns it off.
 */
export interface Revision<Tuning = unknown> {
  /** The pause under a stage's banner. */
  readyTicks: number;
  /** Events of these kinds count towards the checksum. Only revision 1 has any. */
  countedEvents: readonly string[];
  tuning: Tuning;
}

/** What revision 1 of the first four games has in common. */
export const REVISION_1: Omit<Revision, "tuning"> = {
  readyTicks: 105,
  countedEvents: ["hit", "kill", "pickup", "death", "extra-life", "blocked", "alert"],
};

export const REVISION_2: Omit<Revision, "tuning"> = { readyTicks: 105, countedEvents: [] };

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
  /** Nothing moves until the player does, so there is no need to get ready or to pause. */
  isTurnBased: boolean;
  /** Whether a winner may go round all the levels again. */
  hasLaps: boolean;
  /** Whether the status bar shows lives. */
  hasLives: boolean;
  /** The ways in which two to four can play it. The first is the usual one. */
  together: readonly [Together, ...Together[]];
  /** What its help adds for a kind, in at most 4 lines of 74 columns, or 2 for a race. */
  togetherRules?: Partial<Record<Together, readonly string[]>>;
  /** What the buttons do, for the key hints and the instructions. One may be `notOn` a difficulty. */
  actions: readonly { buttons: Buttons; does: string; notOn?: Difficulty }[];
  /** At most 5 lines of 74 columns. */
  instructions: readonly string[];
  /** At most 8 things to show in the instructions, each up to 12 columns by 2 rows. */
  guide(look: Look): GuideEntry[];
  /** The glyphs of a level's grid. The first is the empty one. */
  legend: readonly LegendEntry[];
  settings: readonly Setting<unknown>[];
  /** What a level's script may do besides `say`. Each reads the words after its own. */
  scriptActions?: readonly Setting<unknown>[];
  /** What `at 10 left` counts, such as "aliens". Absent where there is nothing to count. */
  counted?: string;
  /** A small level to start writing from. */
  starter: LevelText;
}

/** Such as "Accuracy" and "62%". Together they take at most 30 columns. */
export interface Figure {
  label: string;
  value: string;
}

export interface GuideEntry {
  sprite: Sprite;
  name: string;
  /** Its points, or what it does, in at most 23 columns. */
  note: string;
}

export interface LegendEntry {
  glyph: string;
  meaning: string;
  color: Color;
  /** It means this only under a `game` line, since other programs' grids have their own uses for it. */
  needsGame?: boolean;
}

/** A `key: value` line that a level may have. */
export interface Setting<T> {
  key: string;
  help: string;
  /** Completes "must be ...". */
  expects: string;
  /** The words that it takes, where it takes nothing else. */
  choices?: readonly string[];
  fallback: T;
  /** Undefined when `raw` is not what the setting expects. */
  parse(raw: string): T | undefined;
}

/** A level without the accidents of its file: rows of one width, in the game's own glyphs. */
export interface LevelText {
  name: string;
  settings: Record<string, string>;
  rows: string[];
  /** Absent where it would be empty. */
  script?: Cue[];
}

/** A line of a level's script: `at 20s: dragon`, or `at 10 left: say Here they come`. */
export interface Cue {
  /** It is due once `Status.clock` has risen to `at`, or `Status.left` has fallen to it. */
  on: "clock" | "left";
  at: number;
  action: string;
  /** The words after the action, or "". */
  argument: string;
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
  /** What `Status.left` starts at, where that is not the count that `About.counted` names. */
  left?: number;
}

export interface StageSetup<Level, State, Tuning> {
  level: Level;
  /** From 1, counting on through every lap. */
  stage: number;
  /** How many times the player has gone round all the levels. Later laps are faster. */
  lap: number;
  /** Clearing it wins the run. */
  isLast?: boolean;
  difficulty: Difficulty;
  /** How many are playing on this field. */
  seats: number;
  /** They play against each other, and this one stage is the whole run. */
  isVersus?: boolean;
  /** The run has a budget in place of a last stage, and nothing should make the player wait. */
  isRush?: boolean;
  /** Others play the same stage on fields of their own, and every second counts. */
  isRace?: boolean;
  rng: Rng;
  tuning: Tuning;
  /** The stage just cleared, from which score and lives carry over. */
  previous?: State;
}

export interface Status {
  /** One for each seat. `lives` includes the one in play. `isAway` is true between two lives. */
  seats: readonly { score: number; lives: number; isAway?: boolean }[];
  /** Stays "playing" until the stage's closing animation is over. */
  outcome: "playing" | "cleared" | "lost";
  /** The stage is won, and only its closing animation is left. */
  isEnding?: boolean;
  /** What lost the stage, as a player would say it: "hit by a bomb". */
  cause?: string;
  /** Ticks of play in this stage, or turns in a game of turns. */
  clock: number;
  /** The stage is lost when the clock gets here. Absent or 0 where it has no limit. */
  limit?: number;
  /** How many there still are of what `About.counted` names. Racers are ranked by it. */
  left?: number;
  /** Those of `About.actions` that do nothing in this run, and that no hint should offer. */
  unused?: Buttons;
  /** True when nothing will move until a button is pressed, so that the clock can rest. */
  waiting: boolean;
}

/** Revision 1's checksum counts these, so its rules may emit none more and none fewer. */
type CountedKind = "hit" | "kill" | "pickup" | "death" | "extra-life" | "blocked" | "alert";

/** What has happened, for sound or line mode. Nothing in the rules may depend on one. */
export interface GameEvent {
  kind: CountedKind | "say" | "shot" | "miss" | "step" | "pellet" | "threat";
  /** What it happened to, where that has a sound of its own: "saucer", "fruit". */
  what?: string;
  /** Which of a series it is, from 0, where each has its own note. */
  nth?: number;
  /** Whom it is for, where it is not for all. */
  seat?: number;
  /** A sentence for line mode. */
  text?: string;
}
