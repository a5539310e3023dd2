// The screen that stands in while something is being done in the background.
import type { Done, Task } from "../background/slices.ts";
import { Color, type Look } from "../graphics/color.ts";
import { clamp } from "../graphics/geometry.ts";
import type { Key } from "../terminal/keys/input.ts";
import { type Line, span, wrapped } from "./line.ts";
import type { ScreenManager } from "./manager.ts";
import type { Screen } from "./screen.ts";

/** A shorter wait is not shown. */
const UNSEEN_MS = 250;
const REDRAW_MS = 100;
const BAR_WIDTH = 30;
const WIDTH = BAR_WIDTH + 4;
const MOST_KEYS_AHEAD = 32;

export interface Wait<Result> {
  /** "Reading the replay" */
  doing: string;
  start(done: Done<Result>): Task | undefined;
  ready: Done<Result>;
  /** Called instead of `ready` if the player cancels or leaves. */
  cancelled?(): void;
}

function bar(progress: number, { unicode }: Look): Line {
  const filled = Math.floor(clamp(progress, 0, 1) * BAR_WIDTH);
  const [full, empty] = unicode ? ["█", "░"] : ["#", "."];
  return [
    span(full.repeat(filled), Color.cyan),
    span(empty.repeat(BAR_WIDTH - filled), Color.slate),
  ];
}

/** Opens no screen for work that is done at once. */
export function waitFor<Result>(
  screens: ScreenManager,
  { doing, start, ready, cancelled }: Wait<Result>,
): void {
  const waiting: { take?: () => Result; screen?: Screen<() => Result> } = {};
  const task = start((take) => {
    waiting.take = take;
    if (waiting.screen) screens.guarded(() => waiting.screen?.close(take));
  });
  if (waiting.take) return ready(waiting.take);
  const keysAhead: Key[] = [];
  let shownMs = -UNSEEN_MS;
  const screen = waiting.screen = screens.open<() => Result>({
    isOverlay: true,
    layout(panel): void {
      if (shownMs < 0) return panel.region({ x: 0, y: 0, width: 0, height: 0 });
      const progress = task?.progress() ?? 0;
      const seconds = `${Math.floor((shownMs + UNSEEN_MS) / 1000)} s`;
      const lines = [
        ...wrapped(doing, WIDTH),
        // Some work cannot say how far it has come.
        progress > 0 ? bar(progress, panel.look) : [span(seconds, Color.gray)],
      ];
      panel.dialog("ONE MOMENT", Color.cyan, { width: WIDTH, height: lines.length + 2 });
      lines.forEach((line, row) => panel.centred(row + 1, line));
    },
    hints: () => [["Esc", "cancel"]],
    // Keys that are typed before the wait shows are meant for what comes after it.
    key(key): boolean {
      if (key.name === "escape" || key.name === "q") return false;
      if (shownMs < 0 && keysAhead.length < MOST_KEYS_AHEAD) keysAhead.push(key);
      return true;
    },
    closing(): void {
      if (waiting.take) return;
      task?.cancel();
      cancelled?.();
    },
  }, (take) => {
    if (!take) return;
    ready(take);
    for (const key of keysAhead) queueMicrotask(() => screens.guarded(() => screens.press(key)));
  });
  screen.every(REDRAW_MS, () => {
    shownMs += REDRAW_MS;
    screens.display.refresh();
  });
}
