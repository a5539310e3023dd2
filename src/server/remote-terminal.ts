// What a client says about its terminal. None of it is trusted.
import type { Session } from "ssh2";
import type { Size } from "../graphics/geometry.ts";
import type { Environment } from "../terminal/environment.ts";
import type { Time } from "../terminal/time.ts";
import type { CellBudget } from "./fairness/cells.ts";
import type { Lane } from "./fairness/throttle.ts";
import type { Limits } from "./limits.ts";

export interface RemoteTerminal {
  /** TERM is set only if the client asked for a terminal. */
  env(): Environment;
  size(): Size;
  /** For a command that only prints. Unlike `size`, it takes no cells. 0 without a terminal. */
  columns(): number;
  onResize?(): void;
  /** The command is over, and its cells are free for others. */
  release(): void;
}

const LOCALE_NAMES = ["LANG", "LC_ALL", "LC_CTYPE"];
/** A window that is being dragged is repainted no more often than this. */
const RESIZE_GAP_MS = 100;
const PLAIN_VALUE = /^[\w.@+-]{0,64}$/;

/** ssh2 passes no `accept` or `reject` when the client wants no reply. */
export function followTerminal(
  session: Session,
  lane: Lane,
  { limits, cells, time }: { limits: Limits; cells: CellBudget; time: Time },
): RemoteTerminal {
  const env: Record<string, string> = {};
  const share = cells.open();
  let wanted: Size = { width: 0, height: 0 };
  /** Settled when a screen first asks, so that a command without one takes no cells. */
  let size: Size | undefined;
  let resizedAt = -Infinity;
  let cancelResize: (() => void) | undefined;
  const terminal: RemoteTerminal = {
    // Many clients send no locale. The cabinet then learns the truth by measuring a glyph.
    env: () => LOCALE_NAMES.some((name) => env[name]) ? env : { ...env, LANG: "C.UTF-8" },
    size: () => size ??= share.fit(wanted),
    columns: () => wanted.width,
    release(): void {
      terminal.onResize = undefined;
      cancelResize?.();
      share.release();
    },
  };

  function applySize(): void {
    cancelResize = undefined;
    if (!terminal.onResize) return;
    resizedAt = time.now();
    size = share.fit(wanted);
    terminal.onResize();
  }

  function resize({ cols, rows }: { cols: number; rows: number }): void {
    wanted = { width: Math.min(cols, limits.maxColumns), height: Math.min(rows, limits.maxRows) };
    if (!terminal.onResize || cancelResize) return;
    const wait = resizedAt + RESIZE_GAP_MS - time.now();
    if (wait > 0) cancelResize = time.after(wait, () => lane.queue(applySize));
    else applySize();
  }

  session.on("pty", (accept, _reject, pty) => {
    env.TERM = PLAIN_VALUE.test(pty.term) ? pty.term : "";
    resize(pty);
    accept?.();
  });
  session.on("window-change", (accept, _reject, window) => {
    resize(window);
    accept?.();
  });
  session.on("env", (accept, reject, { key, val }) => {
    if (![...LOCALE_NAMES, "NO_COLOR"].includes(key) || !PLAIN_VALUE.test(val)) return reject?.();
    env[key] = val;
    accept?.();
  });
  return terminal;
}
