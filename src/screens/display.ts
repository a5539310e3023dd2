// Keeps a terminal showing the stack of screens, and does nothing while they stay as they are.
import type { Look } from "../graphics/color.ts";
import { blankFrame, type Frame } from "../graphics/frame.ts";
import type { Settings } from "../store/settings.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { styleFor } from "./appearance.ts";
import { drawNotice, drawTooSmall, drawViews, isTooSmall } from "./compose.ts";
import type { View } from "./view.ts";

export interface Display {
  /** The screens have moved on by a tick, and will go on moving. */
  ticked(): void;
  /** Whether the next tick will go undrawn. */
  skipsNextTick(): boolean;
  /** Anything may have changed, widgets included. */
  changed(): void;
  /** The next frame is a whole new picture. */
  newScene(): void;
  /** Sends a frame, if there is anything new and the link has room for it. */
  update(stack: readonly View[], notice?: string): void;
}

/**
 * In a narrower window things move about one cell in three ticks, so drawing two ticks in three
 * shows every step for a third less work. A key is always drawn at once.
 */
const FULL_RATE_WIDTH = 120;

export function createDisplay(terminal: Terminal, settings: Readonly<Settings>): Display {
  const layers = new Map<View, Frame>();
  let frame: Frame | undefined;
  let look: Look = { unicode: false, color: false, effects: false };
  let shownPalette = "";
  let ticks = 0;
  let isStale = true;
  let isNewScene = true;

  function changed(): void {
    layers.clear();
    isStale = true;
  }

  function skipsNextTick(): boolean {
    return ticks % 3 === 2 && terminal.size().width < FULL_RATE_WIDTH;
  }

  return {
    ticked(): void {
      isStale ||= !skipsNextTick();
      ticks++;
    },
    skipsNextTick,
    changed,
    newScene: () => isNewScene = true,
    update(stack: readonly View[], notice?: string): void {
      // What the terminal answers can change the look at any time.
      const style = styleFor(settings, terminal);
      const effects = settings.effects === "full" && !terminal.pacer.isSlow();
      if (
        style.unicode !== look.unicode || style.palette !== shownPalette || effects !== look.effects
      ) {
        look = { unicode: style.unicode, color: style.palette !== "none", effects };
        shownPalette = style.palette;
        changed();
      }
      if (!isStale || !terminal.canShow()) return;
      const before = frame;
      frame = blankFrame(frame, terminal.size());
      if (frame !== before) layers.clear();
      if (isTooSmall(frame)) drawTooSmall(frame);
      else {
        drawViews(frame, stack, layers, look);
        if (notice) drawNotice(frame, notice);
      }
      terminal.show(frame, style, isNewScene);
      isStale = isNewScene = false;
    },
  };
}
