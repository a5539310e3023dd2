// What a client says about its terminal. None of it is trusted.
import type { Session } from "ssh2";
import type { Size } from "../graphics/geometry.ts";
import type { Environment } from "../terminal/environment.ts";
import type { Limits } from "./limits.ts";

export interface RemoteTerminal {
  /** TERM is set only if the client asked for a terminal. */
  env(): Environment;
  size(): Size;
  onResize?(): void;
}

const LOCALE_NAMES = ["LANG", "LC_ALL", "LC_CTYPE"];
const PLAIN_VALUE = /^[\w.@+-]{0,64}$/;

/** ssh2 passes no `accept` or `reject` when the client wants no reply. */
export function followTerminal(session: Session, limits: Limits): RemoteTerminal {
  const env: Record<string, string> = {};
  let size: Size = { width: 0, height: 0 };
  const terminal: RemoteTerminal = {
    // Many clients send no locale. The cabinet then learns the truth by measuring a glyph.
    env: () => LOCALE_NAMES.some((name) => env[name]) ? env : { ...env, LANG: "C.UTF-8" },
    size: () => size,
  };

  function resize({ cols, rows }: { cols: number; rows: number }): void {
    size = { width: Math.min(cols, limits.maxColumns), height: Math.min(rows, limits.maxRows) };
    terminal.onResize?.();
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
