// Decides when a terminal gets a frame, and in which look. It does nothing while the screens stay
// as they are.
import type { Look } from "../graphics/color.ts";
import { blankFrame, createFrame, type Frame } from "../graphics/frame.ts";
import type { Settings } from "../store/settings.ts";
import type { Clock } from "../terminal/clock.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { styleFor } from "./appearance.ts";
import { isTooSmall } from "./notices.ts";

/**
 * In a narrower window things move about one cell in three ticks, so drawing two ticks in three
 * shows every step for a third less work. A key is always drawn at once.
 */
const FULL_RATE_WIDTH = 120;
/** Time to let go of the mouse and find the keys, after a small window has been enlarged. */
const SETTLE_MS = 1000;

export class Display {
  /** The frame that is being drawn. */
  frame: Frame = createFrame({ width: 0, height: 0 });
  /** The same object for as long as the look stays the same. */
  look: Look = { unicode: false, color: false, effects: false };
  /** Counts up whenever more than a playfield may have changed. */
  version = 0;
  isTooSmall = false;
  private palette = "";
  private ticks = 0;
  private holdUntil = 0;
  private isStale = true;
  private isNewScene = true;
  private isDrawDue = false;

  /** `draw` is called when a frame may be due, and is to call `update`. */
  constructor(
    readonly terminal: Terminal,
    private readonly clock: Clock,
    private readonly settings: Readonly<Settings>,
    private readonly draw: () => void,
  ) {}

  /** A match on show has moved on by a tick. */
  ticked(): void {
    this.isStale ||= !this.skipsNextTick();
    this.ticks++;
    if (this.isStale) this.clock.drawLater(this.draw);
  }

  skipsNextTick(): boolean {
    return this.ticks % 3 === 2 && this.frame.width < FULL_RATE_WIDTH;
  }

  /** True while the player cannot be looking at the latest tick. */
  isBehind(): boolean {
    return this.terminal.pacer.isRepainting() || this.clock.time.now() < this.holdUntil;
  }

  /** Anything may have changed, widgets included. */
  refresh(): void {
    this.version++;
    this.redraw();
  }

  /** Only a playfield has changed, and no further tick may come to draw it. */
  redraw(): void {
    this.isStale = true;
    this.drawSoon();
  }

  /** Waits for the rest of the keys that came in the same read, so that they share a frame. */
  drawSoon(): void {
    if (this.isDrawDue) return;
    this.isDrawDue = true;
    queueMicrotask(() => {
      this.isDrawDue = false;
      this.draw();
    });
  }

  /** The next frame is a whole new picture, which may take long to arrive. */
  newScene(): void {
    this.isNewScene = true;
  }

  resized(): void {
    if (this.isTooSmall) this.holdUntil = this.clock.time.now() + SETTLE_MS;
    this.isTooSmall = isTooSmall(this.terminal.size());
    // A terminal may have cropped or reflowed the picture, even if it ends at the same size.
    this.repaint();
  }

  /** Sends every cell again. */
  repaint(): void {
    this.terminal.forgetScreen();
    this.refresh();
  }

  /** Has `compose` fill the frame and sends it, if there is anything new and the link has room. */
  update(compose: () => void): void {
    const { terminal, settings, look } = this;
    // What the terminal answers can change the look at any time.
    const style = styleFor(settings, terminal);
    const { unicode, palette } = style;
    const effects = settings.effects === "full" && !terminal.pacer.isSlow();
    if (unicode !== look.unicode || palette !== this.palette || effects !== look.effects) {
      this.look = { unicode, color: palette !== "none", effects };
      this.palette = palette;
      this.version++;
      this.isStale = true;
    }
    if (!this.isStale || !terminal.canShow()) return;
    this.frame = blankFrame(this.frame, terminal.size());
    compose();
    terminal.show(this.frame, style, this.isNewScene);
    this.isStale = this.isNewScene = false;
  }
}
