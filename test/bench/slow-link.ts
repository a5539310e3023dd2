// Play through a relay that is as slow as a 9600 bit/s modem.
import { Buffer } from "node:buffer";
import { setTimeout as sleep } from "node:timers/promises";
import { LAUNCHER } from "../support/command.ts";
import { median, percentile, playFor, row, watching } from "./measure.ts";
import { REAL_TIME_GAMES } from "./peers.ts";

/** Ten bits a byte, as on a serial line. */
const BYTES_A_MS = 0.96;
const DELAY_MS = 50;

/** Like SSH, it takes any amount at once and hides its queue from the sender. */
export function createRelay() {
  const writes = [];
  let freeAt = 0;
  let inOrder = Promise.resolve();
  return {
    writes,
    up: (text, deliver) => setTimeout(() => deliver(text), DELAY_MS),
    down(text, deliver) {
      const sentAt = performance.now();
      freeAt = Math.max(freeAt, sentAt) + Buffer.byteLength(text) / BYTES_A_MS;
      const shownAt = freeAt + DELAY_MS;
      writes.push({ sentAt, shownAt });
      inOrder = inOrder.then(() => sleep(Math.max(0, shownAt - performance.now()))).then(() =>
        deliver(text)
      );
    },
  };
}

/**
 * How far behind the screen is just before each frame lands. The game may have changed at any time
 * since the frame before was sent, unless the link had been idle, when it changed only just now.
 */
function lags(writes) {
  return writes.slice(1).map(({ sentAt, shownAt }, index) => {
    const previous = writes[index];
    const wasIdle = sentAt > previous.shownAt + 2 * DELAY_MS;
    return shownAt - (wasIdle ? sentAt : previous.sentAt);
  });
}

export async function* benchSlowLink() {
  for (const game of REAL_TIME_GAMES) {
    const relay = createRelay();
    const steady = await watching([LAUNCHER, "play", game, "--seed", "1"], async (terminal) => {
      // Steady play begins when the first pictures have crossed and the banner has gone.
      await terminal.when(() => terminal.text().includes(" 1: "), 60_000);
      await terminal.when(() => !terminal.text().includes(" 1: "), 60_000);
      await sleep(2000);
      const from = relay.writes.length;
      await playFor(terminal, 10);
      if (terminal.text().includes("PAUSED")) {
        throw new Error(`${game} took the slow link for a stall`);
      }
      return relay.writes.slice(from);
    }, { link: relay });
    const behind = lags(steady);
    const [middle, high, worst] = [median(behind), percentile(behind, 0.95), Math.max(...behind)]
      .map(Math.round);
    yield row(
      `${game}: ${(steady.length / 10).toFixed(0)} frames a second`,
      `${middle}, p95 ${high}, worst ${worst} ms`,
      "at most 500 ms",
      worst <= 500,
    );
  }
}
