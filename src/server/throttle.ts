// Keeps one client's input from taking the time that everyone's games need.
//
// A client pays for its bytes, and for the time that handling them takes. While it is in debt its
// socket is not read, so that the network slows the sender and nothing is lost.
import type { Time } from "../terminal/time.ts";

export interface Throttle {
  /** Call as bytes come off the socket, before they are handled. */
  count(bytes: number): void;
  /** Hands `bytes` to `receive` in order, as soon as the client can pay for that. */
  feed(bytes: Uint8Array, receive: (bytes: Uint8Array) => void): void;
  stop(): void;
}

/** A quiet client saves up this much. */
const CREDIT_MS = 1000;
/** A client may keep the server busy for one part of the time in this many. */
const TIME_PRICE = 4;
/** Few keys, but enough for the decoder to tell a paste from typing. */
const SLICE_BYTES = 96;

export function createThrottle(
  socket: { pause(): void; resume(): void },
  bytesPerSecond: number,
  time: Time,
): Throttle {
  const waiting: (() => void)[] = [];
  let paidUntil = -Infinity;
  let busySince = 0;
  let isBusy = false;
  let cancel: (() => void) | undefined;

  function charge(ms: number): void {
    paidUntil = Math.max(paidUntil, time.now() - CREDIT_MS) + ms;
  }

  function chargeTime(): void {
    // A long gap may be the machine's doing, so one alone never puts a client in debt.
    charge(Math.min((time.now() - busySince) * TIME_PRICE, CREDIT_MS / 2));
    busySince = time.now();
  }

  function work(): void {
    while (waiting.length > 0 && paidUntil <= time.now()) {
      waiting.shift()?.();
      chargeTime();
    }
    // After the drawing that these keys have asked for, which is the dear part.
    queueMicrotask(settle);
  }

  function settle(): void {
    chargeTime();
    isBusy = false;
    if (waiting.length === 0 && paidUntil <= time.now()) return;
    socket.pause();
    cancel?.();
    cancel = time.after(Math.max(0, paidUntil - time.now()), () => {
      socket.resume();
      wake();
    });
  }

  function wake(): void {
    if (isBusy) return;
    isBusy = true;
    busySince = time.now();
    queueMicrotask(work);
  }

  return {
    count(bytes: number): void {
      wake();
      // Charged after what came in the same read, which has not had its turn yet.
      queueMicrotask(() => charge(bytes * 1000 / bytesPerSecond));
    },
    feed(bytes, receive): void {
      for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
        waiting.push(() => receive(bytes.subarray(start, start + SLICE_BYTES)));
      }
      wake();
    },
    stop(): void {
      waiting.length = 0;
      paidUntil = -Infinity;
      cancel?.();
    },
  };
}
