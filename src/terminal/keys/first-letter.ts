// The first letter of another alphabet comes as plain text. Its repeat or release says which key it is.
import type { Time } from "../time.ts";
import type { Key } from "./input.ts";

/** A key that is still down has begun to repeat by then. */
const LONGEST_WAIT_MS = 700;

export interface LetterWait {
  /** Keeps a press back until the terminal has placed it. Failing that, it goes on as it is. */
  hold(key: Key): void;
  /** Hands a key on, after the press that was kept back. */
  pass(key: Key): void;
  stop(): void;
}

export function createLetterWait(time: Time, deliver: (key: Key) => void): LetterWait {
  let held: Key | undefined;
  let cancel: (() => void) | undefined;

  function stop(): void {
    cancel?.();
    held = cancel = undefined;
  }

  function letGo(next?: Key): void {
    const press = held;
    stop();
    if (press) deliver(next?.id === press.id ? { ...press, name: next.name } : press);
  }

  return {
    hold(key: Key): void {
      held = key;
      cancel = time.after(LONGEST_WAIT_MS, () => letGo());
    },
    pass(key: Key): void {
      if (key.action !== "release" || key.id === held?.id) letGo(key);
      deliver(key);
    },
    stop,
  };
}
