// What a screen is, and what it may ask of the cabinet that shows it.
import type { Run } from "../engine/run.ts";
import type { Look } from "../graphics/color.ts";
import type { Frame } from "../graphics/frame.ts";
import type { Home } from "../store/home.ts";
import type { Settings } from "../store/settings.ts";
import type { Scoreboard } from "../store/tables.ts";
import type { Clock } from "../terminal/clock.ts";
import type { Key } from "../terminal/input.ts";
import type { Terminal } from "../terminal/terminal.ts";
import type { Ui } from "./widgets.ts";

/** A key and what it does, for the bottom row. */
export type Hint = readonly [keys: string, does: string];

/** One screen. Only the top one gets keys and ticks. */
export interface View {
  /** An overlay lets the screen under it show, frozen. */
  isOverlay?: boolean;
  isMenu?: boolean;
  /** The player's own run, which others on a server can watch. */
  run?: Run;
  /** Shows what is known about the terminal, so it is laid out again whenever that grows. */
  showsTerminal?: boolean;
  /** Asks for releases, and gets them. Other screens see only presses and repeats. */
  wantsReleases?: boolean;
  /** Builds the widgets. Runs again after each key, resize and `refresh`. */
  layout?(ui: Ui): void;
  /** Draws over the widgets, for every frame. */
  draw?(frame: Frame, look: Look): void;
  hints?(look: Look): readonly Hint[] | undefined;
  key(key: Key): void;
  /** While true, Ctrl-C closes any screens above and comes as a key, to ask before work is lost. */
  keepsCtrlC?(): boolean;
  /** While false or absent, the clock rests. */
  isMoving?(): boolean;
  tick?(): void;
  /** The player cannot follow the screen just now: a stall, a lost focus, a suspension. */
  interrupt?(): void;
  /** The screen above has gone. */
  uncovered?(): void;
  /** The screen is leaving the stack. If `abruptly`, the cabinet is closing under it. */
  close?(abruptly: boolean): void;
}

/** What a player is doing, as seen from outside their cabinet. */
export interface Activity {
  run?: Run;
  /** Whether the run stands still, under another screen or in a window that is too small. */
  isCovered: boolean;
  lastKeyAt: number;
}

export interface MenuItem {
  label: string;
  /** Shown under the menu while the item is selected, in at most 30 columns. */
  note: string;
  pick(): void;
}

/** Where a cabinet stands: in the player's own terminal, or on a server among others. */
export interface Venue {
  home: Home;
  board: Scoreboard;
  clock: Clock;
  /** Holds this player's settings and unfinished runs. A guest has none. */
  playerFolder?: string;
  /** True where the players are visitors, who are shown no path of the machine. */
  isShared?: boolean;
  /** From the command line. They outrank saved settings, and are not saved. */
  overrides?: Partial<Settings>;
  /** More for the main menu. */
  menuItems?(cabinet: Cabinet): MenuItem[];
  /** What Ctrl-Z does, where it can do anything. */
  suspend?(): void;
}

export interface Cabinet {
  venue: Venue;
  terminal: Terminal;
  settings: Readonly<Settings>;
  /** Applies and saves what the player chose on the settings screen. */
  changeSettings(changes: Partial<Settings>): void;
  /** Applies and saves what is only remembered for convenience, without complaint. */
  remember(changes: Partial<Settings>): void;
  push(view: View): void;
  /** Closes the top `count` screens. Closing the last one ends the program. */
  pop(count?: number): void;
  /** Closes the top `count` screens and opens `view` in their place. */
  replace(view: View, count?: number): void;
  /** Closes every screen and opens the main menu. */
  goToMenu(): void;
  quit(): void;
  /** Shows a message for a few seconds, or after the screen is restored if the cabinet is closing. */
  notify(message: string): void;
  /** Says that what the screens show has changed outside a key or a tick. */
  refresh(): void;
  /** Says that the next frame is a whole new picture, which the clock should wait for. */
  newScene(): void;
  /** Plays the next tick now, so that a key shows at once. */
  hurry(): void;
}
