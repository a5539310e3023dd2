// One screen: a blessed element as large as the window, with a playfield and a panel on it if it
// has any. It lives until it closes itself, with a result for whoever opened it.
import { DIRECTIONS, STEP } from "../engine/grid.ts";
import type { Look } from "../graphics/color.ts";
import type { Frame } from "../graphics/frame.ts";
import type { Point, Size } from "../graphics/geometry.ts";
import type { Clock } from "../terminal/clock.ts";
import type { Bindings } from "../terminal/keys/bindings.ts";
import type { Key } from "../terminal/keys/input.ts";
import type { Mouse } from "../terminal/keys/mouse.ts";
import type { MouseReports } from "../terminal/sequences.ts";
import { createBox, type Element, renderWith, type Root, sendKey } from "./blessed.ts";
import type { Display } from "./display.ts";
import type { Hint } from "./hints.ts";
import { moveOf, WIDGET_KEYS } from "./navigation.ts";
import { Panel, type Widget } from "./panel.ts";

/** How a screen looks and behaves. Every part is optional. */
export interface ScreenSpec {
  /** An overlay lets the screen under it show. */
  isOverlay?: boolean;
  /** Where it needs more than other screens. That holds for the overlays on it too. */
  smallestWindow?(window: Size): Size;
  /** Shows what is known about the terminal, so it is laid out again whenever that grows. */
  showsTerminal?: boolean;
  /** Asks for releases, and gets them. Other screens see only presses and repeats. */
  wantsReleases?: boolean;
  /** Letters of any alphabet act by their place, where the terminal can report it. */
  wantsPlaces?: boolean;
  /** A game is being played on it: the mouse is the game's alone, and the wheel is no arrow key. */
  isGame?: boolean;
  /** What it wants to hear of the mouse just now. Without this, clicks if it has hints to click. */
  mouseReports?(): MouseReports;
  /** Sees all that the mouse does, before the widgets and the hints. */
  mouse?(mouse: Mouse): void;
  /** The key that a click presses, for hints that it draws itself. */
  keyAt?(point: Point): string | undefined;
  /** Only Enter picks from its list, since it can open while Fire is being pressed. */
  ignoresFire?: boolean;
  /** Places the panel and what is on it. Runs again after each key, resize and timer. */
  layout?(panel: Panel): void;
  /** Draws over the playfield and the panel, for every frame. */
  draw?(frame: Frame, look: Look): void;
  hints?(look: Look): readonly Hint[] | undefined;
  /** Sees every key first, and says whether it has taken it. */
  key?(key: Key): boolean;
  /**
   * What keys do, by their name or by their `Move`. Other keys go to the widget that has the focus,
   * and "back" closes the screen.
   */
  keys?: Readonly<Record<string, () => unknown>>;
  /** While true, Ctrl-C closes any screens above and comes as a key, to ask before work is lost. */
  keepsCtrlC?(): boolean;
  /** The player cannot follow the screen just now: a stall, a lost focus, a suspension. */
  interrupt?(): void;
  /** It has the keys again, after another screen or a window that was too small. */
  uncovered?(): void;
  /** It is leaving the stack. If `abruptly`, the cabinet is closing under it. */
  closing?(abruptly: boolean): void;
}

/** What a screen needs of its manager. */
export interface ScreenHost {
  root: Root;
  display: Display;
  clock: Clock;
  top: Screen<never> | undefined;
  crash(error: unknown): void;
  /** Whatever `action` throws ends only this terminal's screens. */
  guarded(action: () => void): void;
  /** Closes `screen` and all above it, and reports no result. */
  removeFrom(screen: Screen<never>): void;
}

export class Screen<Result = undefined> {
  readonly element: Element;
  /** Whether it is on top and can be seen. The element emits "active" when this changes. */
  isActive = false;
  /** Whether its playfield has just drawn where the hints would go. */
  usesBottomRow = false;
  private ownPanel: Panel | undefined;
  private widget: Widget | undefined;
  private laidOutFor = -1;
  private readonly timers = new Set<() => void>();

  constructor(
    readonly host: ScreenHost,
    readonly spec: ScreenSpec,
    private readonly onClose?: (result?: Result) => void,
  ) {
    this.element = createBox(host.root);
    this.element.on("destroy", () => this.timers.forEach((cancel) => cancel()));
    renderWith(this.element, () => this.render());
  }

  get panel(): Panel {
    if (this.ownPanel) return this.ownPanel;
    const panel = this.ownPanel = new Panel(this.element);
    renderWith(panel.element, () => panel.draw(this.host.display.frame));
    return panel;
  }

  /** Makes `widget` the one that gets keys. */
  focus(widget: Widget | undefined = this.widget): void {
    this.widget = widget;
    if (this.host.root.children.at(-1) === this.element) (widget ?? this).element.focus();
  }

  close(result?: Result): void {
    if (this.element.destroyed) return;
    this.host.removeFrom(this);
    this.onClose?.(result);
  }

  /** Returns a function that calls the timer off, as closing the screen does. */
  after(delay: number, action: () => void): () => void {
    const stop = this.host.clock.time.after(delay, () => {
      cancel();
      this.host.guarded(action);
    });
    const cancel = (): void => {
      this.timers.delete(cancel);
      stop();
    };
    this.timers.add(cancel);
    return cancel;
  }

  every(delay: number, action: () => void): void {
    this.after(delay, () => {
      this.every(delay, action);
      action();
    });
  }

  press(key: Key, bindings: Bindings): void {
    const { spec: { keys = {}, ignoresFire }, host: { root }, widget } = this;
    if (this.spec.key?.(key) || key.action === "release") return;
    if (widget?.isTextEntry) {
      const typed = key.name === "space" ? " " : key.text;
      const action = typed ? undefined : keys[key.name];
      return action ? void action() : sendKey(root, { name: key.name }, typed);
    }
    const move = moveOf(key, bindings);
    if (move === "accept" && ignoresFire && key.name !== "enter") return;
    // A key that is still down from play must not pick anything.
    if (key.action === "repeat" && !DIRECTIONS.some((way) => way === move)) return;
    const action = keys[key.name] ?? keys[move ?? ""];
    const keypress = WIDGET_KEYS[move ?? key.name];
    if (action) action();
    else if (move === "back") this.close();
    else if (keypress) sendKey(root, keypress);
  }

  /** What the mouse is meant for. It changes when another widget takes over. */
  get scene(): object {
    return this.widget ?? this;
  }

  get mouseReports(): MouseReports {
    return this.spec.mouseReports?.() ?? (this.spec.hints ? "clicks" : "none");
  }

  click(point: Point): void {
    const { keys = {} } = this.spec;
    this.ownPanel?.click(point, keys.left && ((key) => keys[key]?.()));
  }

  wheel(mouse: Mouse): void {
    const step = mouse.way ? STEP[mouse.way].y : 0;
    if (step) this.ownPanel?.wheel(mouse, step);
  }

  private render(): void {
    const { frame, look, version } = this.host.display;
    if (this.spec.layout && this.laidOutFor !== version) {
      this.panel.reset(frame, look);
      this.spec.layout(this.panel);
      this.laidOutFor = version;
    }
    for (const child of this.element.children) child.render();
    this.spec.draw?.(frame, look);
  }
}
