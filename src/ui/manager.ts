// The screen manager: one blessed screen for as long as a terminal lives. Its children are the
// stack of screens, and only the top one gets keys and the mouse.
//
// Everything from outside (a key, a tick, a timer) comes in through `guarded`. Once that is done,
// the manager looks at what is on top now, so a screen may close and open another in one go.
import type { Point } from "../graphics/geometry.ts";
import type { Settings } from "../store/settings.ts";
import type { Clock } from "../terminal/clock.ts";
import { type Key, namedKey } from "../terminal/keys/input.ts";
import { Clicks, type Mouse } from "../terminal/keys/mouse.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { createRoot, destroyElement, renderRoot, type Root } from "./blessed.ts";
import { Display } from "./display.ts";
import { drawNotice, drawTooSmall } from "./notices.ts";
import { Screen, type ScreenHost, type ScreenSpec } from "./screen.ts";
import { HintRow } from "./widgets/hint-row.ts";

export interface ManagerListener {
  /** The last screen has closed. */
  emptied(): void;
  crashed(error: unknown): void;
}

const NOTICE_MS = 6000;

export class ScreenManager implements ScreenHost {
  readonly root: Root;
  readonly display: Display;
  /** While true, no screen is active: the terminal has been given back for a while. */
  isSuspended = false;
  private isClosed = false;
  private depth = 0;
  private active: Screen<never> | undefined;
  /** `row` is the first that it covers, once it has been shown. */
  private notice: { message: string; row?: number; cancel(): void } | undefined;
  private readonly hintRow = new HintRow();
  private readonly clicks: Clicks;

  constructor(
    terminal: Terminal,
    readonly clock: Clock,
    private readonly settings: Readonly<Settings>,
    private readonly listener: ManagerListener,
  ) {
    this.root = createRoot(terminal.size());
    this.clicks = new Clicks(clock.time.now);
    const draw = (): void => this.guarded(() => this.display.update(() => this.compose()));
    this.display = new Display(terminal, clock, settings, draw);
  }

  private get stack(): Screen<never>[] {
    return this.root.children.map(({ data }) => data.screen as Screen<never>);
  }

  get top(): Screen<never> | undefined {
    return this.root.children.at(-1)?.data.screen as Screen<never> | undefined;
  }

  /** `onClose` gets the screen's result, or nothing if the player went back. */
  open<Result = undefined>(spec: ScreenSpec, onClose?: (result?: Result) => void): Screen<Result> {
    const screen = new Screen(this, spec, onClose);
    screen.element.data.screen = screen;
    this.restack();
    return screen;
  }

  removeFrom(screen: Screen<never>): void {
    this.closeAbove(screen);
    this.removeTop(false);
  }

  /** Without a screen, closes them all. None reports a result. */
  closeAbove(screen?: Screen<never>): void {
    while (this.top && this.top !== screen) this.removeTop(false);
  }

  /** Closes every screen abruptly and for good. Returns the first error that this caused. */
  shutDown(): unknown {
    let firstError: unknown;
    this.isClosed = true;
    this.notice?.cancel();
    while (this.top) {
      try {
        this.removeTop(true);
      } catch (error) {
        firstError ??= error;
      }
    }
    return firstError;
  }

  guarded(action: () => void): void {
    if (this.isClosed) return;
    this.depth++;
    try {
      action();
      if (this.depth === 1 && !this.isClosed) this.settle();
    } catch (error) {
      this.crash(error);
    } finally {
      this.depth--;
    }
  }

  crash(error: unknown): void {
    this.listener.crashed(error);
  }

  press(key: Key): void {
    const { top, display } = this;
    if (key.action !== "release") display.refresh();
    if (key.action === "release" ? top?.spec.wantsReleases : !display.isTooSmall) {
      top?.press(key, this.settings.keys);
    }
  }

  point(mouse: Mouse): void {
    const { active, clicks } = this;
    if (!active) return;
    const { scene, spec: { isGame = false } } = active;
    if (mouse.action === "press" && !clicks.takePress(mouse, scene, isGame)) return;
    active.spec.mouse?.(mouse);
    const click = mouse.action === "release" && clicks.clickOf(mouse, scene);
    if (isGame || !(click || mouse.action === "wheel")) return;
    this.display.refresh();
    if (click) this.click(active, click);
    else active.wheel(mouse);
  }

  /** Says whether a screen has kept Ctrl-C for itself. */
  offerCtrlC(key: Key): boolean {
    const keeper = this.stack.findLast(({ spec }) => spec.keepsCtrlC?.());
    if (!keeper || this.display.isTooSmall) return false;
    this.closeAbove(keeper);
    this.press(key);
    return true;
  }

  interrupt(): void {
    this.top?.spec.interrupt?.();
  }

  /** Shows a message over the bottom rows for a few seconds. */
  notify(message: string): void {
    this.notice?.cancel();
    const cancel = this.clock.time.after(NOTICE_MS, () => this.dismissNotice());
    this.notice = { message, cancel };
    this.display.refresh();
  }

  /** A notice that came too late for any frame. */
  get unseenNotice(): string | undefined {
    return this.notice?.row === undefined ? this.notice?.message : undefined;
  }

  private dismissNotice(): void {
    this.notice?.cancel();
    this.notice = undefined;
    this.display.refresh();
  }

  private click(screen: Screen<never>, point: Point): void {
    const key = screen.spec.keyAt?.(point) ?? this.hintRow.keyAt(point);
    if (point.y >= (this.notice?.row ?? Infinity)) this.dismissNotice();
    else if (key) this.press(namedKey(key));
    else screen.click(point);
  }

  private removeTop(abruptly: boolean): void {
    const { top } = this;
    if (!top) return;
    destroyElement(top.element);
    this.restack();
    top.spec.closing?.(abruptly);
  }

  private restack(): void {
    const { stack, display } = this;
    const bottom = stack.findLastIndex(({ spec }) => !spec.isOverlay);
    stack.forEach(({ element }, index) => element.hidden = index < bottom);
    stack.at(-1)?.focus();
    this.hintRow.hide();
    display.demand(stack[bottom]?.spec.smallestWindow);
    display.newScene();
    display.refresh();
  }

  private settle(): void {
    const { top, display } = this;
    if (!top) return this.listener.emptied();
    display.terminal.reportReleases(top.spec.wantsReleases ?? false, top.spec.wantsPlaces);
    const active = this.isSuspended || display.isTooSmall ? undefined : top;
    const hasMouse = active && this.settings.mouse === "on";
    display.terminal.reportMouse(hasMouse ? top.mouseReports : "none", top.spec.isGame);
    if (active === this.active) return;
    if (this.active?.spec.isGame && this.active.mouseReports === "motion") this.clicks.ceaseFire();
    for (const screen of [this.active, active]) {
      if (!screen || screen.element.destroyed) continue;
      screen.isActive = screen === active;
      screen.element.emit("active");
    }
    this.active = active;
    active?.spec.uncovered?.();
  }

  private compose(): void {
    const { top, display: { frame, look, isTooSmall, smallest } } = this;
    if (isTooSmall) return drawTooSmall(frame, smallest);
    renderRoot(this.root, frame);
    const hints = top?.usesBottomRow ? undefined : top?.spec.hints?.(look);
    if (hints) this.hintRow.draw(frame, hints);
    else this.hintRow.hide();
    if (this.notice) this.notice.row = drawNotice(frame, this.notice.message);
  }
}
