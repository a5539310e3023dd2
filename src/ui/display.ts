// Decides when a terminal gets a frame, and in which look. It does nothing while the screens stay
// as they are.
import type { Look } from "../graphics/color.ts";
import { blankFrame, blankPart, createFrame, type Frame } from "../graphics/frame.ts";
import type { Size } from "../graphics/geometry.ts";
import type { Settings } from "../store/settings.ts";
import type { Clock } from "../terminal/clock.ts";
import type { Bindings } from "../terminal/keys/bindings.ts";
import { MOST_CELLS, type Terminal } from "../terminal/terminal.ts";
import { styleFor } from "./appearance.ts";
import { keysFor } from "./hints.ts";
import { SMALLEST_WINDOW } from "./notices.ts";

/**
 * In a narrower window things move about one cell in three ticks, so drawing two ticks in three
 * shows every step for a third less work. A key is always drawn at once.
 */
const FULL_RATE_WIDTH = 120;
/** Laying out a huge window is dear, so that waits until its size has held for this long. */
const DRAG_MS = 120;

/** Frames are drawn and sent one at a time, so all displays draw on the same cells. */
let spare = createFrame({ width: 0, height: 0 });

function borrowFrame(last: Frame, size: Size): Frame {
  if (last.width === size.width && last.height === size.height) return blankFrame(last, size);
  if (size.width * size.height > spare.cells.length) spare = createFrame(size);
  return blankPart(spare, 0, size);
}

export class Display {
  /** The frame that is being drawn. Its cells are only lent for that time. */
  frame: Frame = createFrame({ width: 0, height: 0 });
  /** The same object for as long as the look stays the same. */
  look: Look = { unicode: false, color: false, effects: false };
  /** Counts up whenever more than a playfield may have changed. */
  version = 0;
  /** What the screens in view need. */
  smallest = SMALLEST_WINDOW;
  isTooSmall = false;
  private smallestFor: ((window: Size) => Size) | undefined;
  private palette = "";
  private keys: Bindings | undefined;
  private ticks = 0;
  private isStale = true;
  private isNewScene = true;
  private isDrawDue = false;
  /** While a huge frame is sent in parts, one a beat, nothing else may add to the work. */
  private isBetweenParts = false;
  private cancelDragWait: (() => void) | undefined;
  private readonly drawNextPart = (): void => {
    this.isBetweenParts = false;
    this.draw();
  };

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
    const { pacer } = this.terminal;
    return pacer.isRepainting() || pacer.isLagging() || (this.isWaiting() && this.isNewScene);
  }

  /** Anything may have changed, widgets included. */
  refresh(): void {
    this.version++;
    this.playfieldChanged();
  }

  /** Only a playfield has changed, and no further tick may come to draw it. */
  playfieldChanged(canWait = false): void {
    this.isStale = true;
    if (canWait) this.clock.drawLater(this.draw);
    else this.drawSoon();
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

  demand(smallestFor?: (window: Size) => Size): void {
    const window = this.terminal.size();
    const { width, height } = this.smallest = smallestFor?.(window) ?? SMALLEST_WINDOW;
    this.smallestFor = smallestFor;
    this.isTooSmall = window.width < width || window.height < height;
  }

  resized(): void {
    this.demand(this.smallestFor);
    this.waitOutDrag();
    // A terminal may have cropped or reflowed the picture, even if it ends at the same size.
    this.resendAll();
  }

  /** Sends every cell again. */
  resendAll(): void {
    this.terminal.forgetScreen();
    this.newScene();
    this.refresh();
  }

  /** Has `compose` fill the frame and sends it, if there is anything new and the link has room. */
  update(compose: () => void): void {
    const { terminal, settings, look } = this;
    // What the terminal answers can change the look at any time.
    const style = styleFor(settings, terminal);
    const { unicode, palette } = style;
    const effects = settings.effects === "full" && !terminal.pacer.isSlow();
    const keys = settings.keys === this.keys ? look.keys : {
      fire: keysFor("fire", settings.keys)[0],
      special: keysFor("special", settings.keys)[0],
    };
    this.keys = settings.keys;
    if (
      unicode !== look.unicode || palette !== this.palette || effects !== look.effects ||
      keys !== look.keys
    ) {
      this.look = { unicode, color: palette !== "none", effects, keys };
      this.palette = palette;
      this.version++;
      this.isStale = true;
    }
    if (!this.isStale || this.isWaiting() || !terminal.canShow()) return;
    this.frame = borrowFrame(this.frame, terminal.size());
    compose();
    if (terminal.show(this.frame, style, this.isNewScene)) this.isStale = this.isNewScene = false;
    else {
      this.isBetweenParts = true;
      // Asked for at once, it would be drawn in this same beat.
      this.clock.time.after(0, () => this.clock.drawLater(this.drawNextPart));
    }
  }

  private isWaiting(): boolean {
    return this.isBetweenParts || this.cancelDragWait !== undefined;
  }

  private waitOutDrag(): void {
    const { width, height } = this.terminal.size();
    this.cancelDragWait?.();
    this.cancelDragWait = undefined;
    if (width * height <= MOST_CELLS || this.frame.width === 0) return;
    this.cancelDragWait = this.clock.time.after(DRAG_MS, () => {
      this.cancelDragWait = undefined;
      this.clock.drawLater(this.draw);
    });
  }
}
