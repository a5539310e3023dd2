// The screen manager: a stack of screens on one terminal, driven by the shared clock.
import type { Rider } from "../terminal/clock.ts";
import type { Key } from "../terminal/input.ts";
import { createTerminal, type Port } from "../terminal/terminal.ts";
import { needsGlyphWidth } from "./appearance.ts";
import { isTooSmall } from "./compose.ts";
import { createDisplay } from "./display.ts";
import { menuView } from "./menu.ts";
import { openPreferences } from "./preferences.ts";
import type { Activity, Cabinet, Venue, View } from "./view.ts";

export interface Ending {
  status: number;
  /** What was thrown, if the cabinet crashed. */
  error?: unknown;
  /** For the player to read once the screen is restored. */
  messages: string[];
}

/** What the owner of a terminal tells its cabinet. None of these throws. */
export interface Session {
  receive(bytes: Uint8Array): void;
  resized(): void;
  activity(): Activity;
  /** Gives the terminal back for a while. */
  suspend(): Promise<void>;
  resume(): void;
  /** Saves what is in play before it returns, and starts restoring the terminal. */
  close(status: number, error?: unknown): Ending;
  /** Settles when the terminal is restored. */
  closed: Promise<Ending>;
}

const INTERRUPTED = 130;
/** All that a visitor learns of a crash, since its trace names paths of the machine. */
export const CRASHED = "arcade: sorry, your game crashed.";
const NOTICE_MS = 6000;
/** Time to let go of the mouse and find the keys, after a small window has been enlarged. */
const SETTLE_MS = 1000;

export function openCabinet(
  port: Port,
  venue: Venue,
  firstView: (cabinet: Cabinet) => View,
): Session {
  const { clock } = venue;
  const stack: View[] = [];
  let isSuspended = false;
  let wasTooSmall = false;
  let holdUntil = 0;
  let lastKeyAt = clock.time.now();
  let notice: { message: string; cancel(): void } | undefined;
  let ending: Ending | undefined;
  let finish: (ending: Ending) => void;
  const closed = new Promise<Ending>((resolve) => finish = resolve);

  const terminal = createTerminal(port, clock.time, {
    key: (key) => guarded(() => handleKey(key)),
    focusLost: () => guarded(interrupt),
    changed: () => stack.at(-1)?.showsTerminal ? refresh() : drawSoon(),
  });

  const preferences = openPreferences(venue, notify);
  const display = createDisplay(terminal, preferences.settings);

  const rider: Rider = {
    tick: () => guarded(tick),
    canWait: display.skipsNextTick,
    draw: () => guarded(() => display.update(stack, notice?.message)),
  };

  /** One player's crash must end only their own cabinet, and must restore their terminal. */
  function guarded(action: () => void): void {
    if (ending) return;
    try {
      action();
      if (!ending) settle();
    } catch (error) {
      close(1, error);
    }
  }

  function isRunning(): boolean {
    return !isSuspended && !wasTooSmall && (stack.at(-1)?.isMoving?.() ?? false);
  }

  function settle(): void {
    terminal.reportReleases(stack.at(-1)?.wantsReleases ?? false);
    if (isRunning()) clock.add(rider);
    else clock.remove(rider);
  }

  function tick(): void {
    if (!isRunning() || terminal.pacer.isRepainting() || clock.time.now() < holdUntil) return;
    if (terminal.pacer.isStalled() && stack.at(-1)?.interrupt) return interrupt();
    stack.at(-1)?.tick?.();
    if (isRunning()) display.ticked();
    // The clock will not come back to draw a screen that has just come to rest.
    else refresh();
  }

  /** Waits for the rest of the keys that came in the same read, so that they share a frame. */
  function drawSoon(): void {
    queueMicrotask(rider.draw);
  }

  function refresh(): void {
    display.changed();
    drawSoon();
  }

  function interrupt(): void {
    stack.at(-1)?.interrupt?.();
  }

  function handleCtrlC(key: Key): void {
    const keeper = stack.findLast((view) => view.keepsCtrlC?.());
    if (!keeper || wasTooSmall) return void close(INTERRUPTED);
    replaceViews(stack.length - 1 - stack.indexOf(keeper));
    keeper.key(key);
  }

  function handleKey(key: Key): void {
    const top = stack.at(-1);
    lastKeyAt = clock.time.now();
    if (key.action === "release") return top?.wantsReleases ? top.key(key) : undefined;
    if (key.name === "ctrl-c") return handleCtrlC(key);
    if (key.name === "ctrl-z") return venue.suspend?.();
    if (key.name === "ctrl-l") terminal.forgetScreen();
    else if (!wasTooSmall) top?.key(key);
    refresh();
  }

  function replaceViews(count: number, view?: View): void {
    for (const gone of stack.splice(stack.length - count).reverse()) gone.close?.(false);
    if (view) stack.push(view);
    else if (stack.length === 0) return void close(0);
    else stack.at(-1)?.uncovered?.();
    display.newScene();
    refresh();
  }

  function notify(text: string): void {
    const message = venue.isShared ? text.replaceAll(venue.home.folder, "~") : text;
    if (ending) return void ending.messages.push(message);
    notice?.cancel();
    const cancel = clock.time.after(NOTICE_MS, () => {
      notice = undefined;
      refresh();
    });
    notice = { message, cancel };
    refresh();
  }

  function resized(): void {
    if (wasTooSmall) holdUntil = clock.time.now() + SETTLE_MS;
    wasTooSmall = isTooSmall(terminal.size());
    // A terminal may have cropped or reflowed the picture, even if it ends at the same size.
    terminal.forgetScreen();
    refresh();
  }

  function enter(): void {
    isSuspended = false;
    terminal.enter(needsGlyphWidth(cabinet.settings, terminal));
    resized();
  }

  function close(status: number, error?: unknown): Ending {
    if (ending) return ending;
    const end: Ending = ending = { status, error, messages: [] };
    clock.remove(rider);
    notice?.cancel();
    for (const view of stack.splice(0).reverse()) {
      try {
        view.close?.(true);
      } catch (another) {
        end.error ??= another;
      }
    }
    terminal.leave().then(() => finish(end), () => finish(end));
    return end;
  }

  const cabinet: Cabinet = {
    venue,
    terminal,
    ...preferences,
    push: (view) => replaceViews(0, view),
    pop: (count = 1) => replaceViews(count),
    replace: (view, count = 1) => replaceViews(count, view),
    goToMenu(): void {
      if (stack[0]?.isMenu) replaceViews(stack.length - 1);
      else replaceViews(stack.length, menuView(cabinet));
    },
    quit: () => replaceViews(stack.length),
    notify,
    refresh,
    newScene: display.newScene,
    hurry: () => clock.pull(rider),
  };

  guarded(() => {
    if (preferences.notice) notify(preferences.notice);
    enter();
    stack.push(firstView(cabinet));
  });

  return {
    receive: terminal.receive,
    resized: () => guarded(resized),
    activity: () => ({
      run: stack.findLast((view) => view.run)?.run,
      isCovered: wasTooSmall || !stack.at(-1)?.run,
      lastKeyAt,
    }),
    suspend(): Promise<void> {
      isSuspended = true;
      guarded(interrupt);
      return terminal.leave();
    },
    resume: () =>
      guarded(() => {
        interrupt();
        enter();
      }),
    close,
    closed,
  };
}
