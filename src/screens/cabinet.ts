// One player at one terminal, from taking the screen over to giving it back: their settings, their
// screens, and the keys that work everywhere. The terminal's owner feeds it bytes and sizes.
import { printable } from "../graphics/text.ts";
import type { Match } from "../match/match.ts";
import type { TableId } from "../store/scores.ts";
import { DEFAULT_SETTINGS, loadSettings, type Settings } from "../store/settings.ts";
import type { Key } from "../terminal/keys/input.ts";
import type { Mouse } from "../terminal/keys/mouse.ts";
import { createTerminal, type Port, type Terminal } from "../terminal/terminal.ts";
import { needsGlyphWidth } from "../ui/appearance.ts";
import { ScreenManager } from "../ui/manager.ts";
import { type CabinetContext, followingKey } from "./context.ts";
import { Writes } from "./writes.ts";

export interface Ending {
  status: number;
  /** What was thrown, if the cabinet crashed. */
  error?: unknown;
  /** For the player to read once the screen is restored. */
  messages: string[];
}

/** Opens a cabinet's first screen. */
export type Start = (cabinet: Cabinet) => void;

const INTERRUPTED = 130;
/** All that a visitor learns of a crash, since its trace names paths of the machine. */
export const CRASHED = "arcade: sorry, your game crashed.";

/** A fault in a screen ends only its own cabinet, and restores that terminal. */
export class Cabinet {
  readonly context: CabinetContext;
  readonly terminal: Terminal;
  readonly screens: ScreenManager;
  /** The saved ones, under those from the command line. */
  readonly settings: Readonly<Settings>;
  readonly writes: Writes;
  /** Settles when the terminal is restored and everything is written. */
  readonly closed: Promise<Ending>;
  /** The player's own, which others on a server can watch. */
  match: Match | undefined;
  /** Which of its seats is theirs, where it has several. */
  seat: number | undefined;
  /** That of the run which they played last. */
  lastTable: TableId | undefined;
  /** Lines to print once the screen is restored. */
  readonly partingWords: string[] = [];
  /** The mouse counts as a key. */
  lastKeyAt: number;
  private ending: Ending | undefined;
  private finish: (ending: Ending) => void = () => {};

  constructor(port: Port, given: CabinetContext, start: Start) {
    const context = this.context = followingKey(given);
    const { clock, playerFolder, overrides } = context;
    const saved = playerFolder === undefined ? undefined : loadSettings(playerFolder);
    this.settings = { ...DEFAULT_SETTINGS, ...saved?.settings, ...overrides };
    this.closed = new Promise((resolve) => this.finish = resolve);
    this.lastKeyAt = clock.time.now();
    this.writes = new Writes(context, (text) => this.notify(text));
    this.terminal = createTerminal(port, clock.time, {
      key: (key) => screens.guarded(() => this.press(key)),
      mouse: (mouse) => screens.guarded(() => this.point(mouse)),
      focusLost: () => screens.guarded(() => screens.interrupt()),
      changed: () => screens.top?.spec.showsTerminal ? display.refresh() : display.drawSoon(),
    });
    const screens: ScreenManager = new ScreenManager(this.terminal, clock, this.settings, {
      emptied: () => this.close(0),
      crashed: (error) => this.close(1, error),
    });
    const { display } = this.screens = screens;
    screens.guarded(() => {
      const problem = context.board.problem();
      const notices = [saved?.notice, problem && `scores.jsonl cannot be read: ${problem}.`];
      if (notices.some(Boolean)) this.notify(notices.filter(Boolean).join(" "));
      this.enter();
      start(this);
    });
    // Best scores are shown as far as they have been read.
    if (!context.board.isCurrent()) {
      const reading = context.background.slice(context.board.catchUp(), () => display.refresh());
      this.closed.then(reading.cancel);
    }
  }

  resized(): void {
    this.screens.guarded(() => this.screens.display.resized());
  }

  /** Gives the terminal back for a while. */
  suspend(): Promise<void> {
    this.screens.isSuspended = true;
    this.screens.guarded(() => this.screens.interrupt());
    return this.terminal.leave();
  }

  resume(): void {
    this.screens.guarded(() => {
      this.screens.interrupt();
      this.enter();
    });
  }

  /** The player has chosen to leave. */
  quit(): void {
    this.screens.closeAbove();
  }

  /** Starts saving what is in play and restoring the terminal. Never throws. */
  close(status: number, error?: unknown): Ending {
    if (this.ending) return this.ending;
    const { unseenNotice } = this.screens;
    const ending: Ending = this.ending = {
      status,
      error,
      messages: [...this.partingWords, ...unseenNotice ? [printable(unseenNotice)] : []],
    };
    const another = this.screens.shutDown();
    ending.error ??= another;
    const finish = (): void => this.finish(ending);
    Promise.allSettled([this.writes.close(), this.terminal.leave()]).then(finish);
    return ending;
  }

  /** Shows a message for a few seconds, or after the screen is restored if the cabinet is closing. */
  notify(text: string): void {
    const { isShared, home } = this.context;
    const message = isShared ? text.replaceAll(home.folder, "~") : text;
    if (this.ending) this.ending.messages.push(message);
    else this.screens.notify(message);
  }

  /** The name that the player goes by. Meanwhile their key may have claimed one, or a key the guest's. */
  currentName(): string {
    const { club, key } = this.context;
    if (club && key) Object.assign(this.settings, { name: club.nameOf(key) });
    else if (club?.isClaimed(this.settings.name)) Object.assign(this.settings, { name: "" });
    return this.settings.name;
  }

  /** Applies and saves what the player chose on the settings screen. */
  changeSettings(changes: Partial<Settings>): void {
    this.applySettings(changes, true);
  }

  /** Applies and saves what is only remembered for convenience, without complaint. */
  remember(changes: Partial<Settings>): void {
    const names = Object.keys(changes) as (keyof Settings)[];
    const isNew = names.some((name) => changes[name] !== this.settings[name]);
    if (isNew) this.applySettings(changes, false);
  }

  private applySettings(changes: Partial<Settings>, isDeliberate: boolean): void {
    Object.assign(this.settings, changes);
    this.writes.saveSettings(changes, isDeliberate);
  }

  private enter(): void {
    this.screens.isSuspended = false;
    this.terminal.enter(needsGlyphWidth(this.settings, this.terminal));
    this.screens.display.resized();
  }

  private point(mouse: Mouse): void {
    this.lastKeyAt = this.context.clock.time.now();
    this.screens.point(mouse);
  }

  private press(key: Key): void {
    const { screens, context } = this;
    const name = key.action === "release" ? "" : key.name;
    this.lastKeyAt = context.clock.time.now();
    if (name === "ctrl-c") {
      if (!screens.offerCtrlC(key)) this.close(INTERRUPTED);
    } else if (name === "ctrl-z") context.suspend?.();
    else if (name === "ctrl-l") screens.display.resendAll();
    else if (name === "q" && screens.display.isTooSmall) this.close(0);
    else screens.press(key);
  }
}
