// Play through a relay that is as slow as a 9600 bit/s modem.
import { Buffer } from "node:buffer";
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { gameWithId } from "../../src/games/list.ts";
import { builtInSet } from "../../src/store/levels/level-files.ts";
import { LAUNCHER } from "../support/command.ts";
import { median, playFor, row, watching } from "./measure.ts";
import { BYTES_A_MS, DELAY_MS, playOverModem } from "../support/modem.ts";
import { REAL_TIME_GAMES } from "./peers.ts";

const MOST = { lagMs: 500, startMs: 5000 };

/** Like SSH, it takes any amount at once and hides its queue from the sender. */
export function createRelay() {
  let freeAt = 0;
  let inOrder = Promise.resolve();
  return {
    up: (text, deliver) => setTimeout(() => deliver(text), DELAY_MS),
    down(text, deliver) {
      const sentAt = performance.now();
      freeAt = Math.max(freeAt, sentAt) + Buffer.byteLength(text) / BYTES_A_MS;
      const shownAt = freeAt + DELAY_MS;
      inOrder = inOrder.then(() => sleep(Math.max(0, shownAt - performance.now()))).then(() =>
        deliver(text)
      );
    },
  };
}

/** Through the real launcher: the time until the first level's banner has gone from the screen. */
function startOverRelay(game) {
  execFileSync(LAUNCHER, ["--version"]);
  return watching([LAUNCHER, "play", game, "--seed", "1"], async (terminal) => {
    await terminal.when(() => terminal.text().includes(" 1: "), 60_000);
    const playingAt = await terminal.when(() => !terminal.text().includes(" 1: "), 60_000);
    await playFor(terminal, 5);
    if (terminal.text().includes("PAUSED")) {
      throw new Error(`${game} took the slow link for a stall`);
    }
    return playingAt - terminal.startedAt;
  }, { link: createRelay() });
}

export async function* benchSlowLink() {
  for (const id of REAL_TIME_GAMES) {
    const waited = await startOverRelay(id);
    const figure = `${(waited / 1000).toFixed(1)} s`;
    yield row(`${id}: playing after`, figure, "at most 5 s", waited <= MOST.startMs);
    const game = gameWithId(id);
    for (const first of builtInSet(game).levels.keys()) {
      const { startMs, lags, playMs, held } = await playOverModem(game, first);
      const [middle, worst] = [median(lags), Math.max(...lags)].map(Math.round);
      yield row(
        `${id} ${first + 1}: ${(lags.length / playMs * 1000).toFixed(0)} frames/s`,
        `${(startMs / 1000).toFixed(1)} s; ${middle}, worst ${worst} ms; held ${
          Math.max(0, held * 100).toFixed(0)
        }%`,
        "5 s, under 500 ms",
        worst < MOST.lagMs && startMs <= MOST.startMs,
      );
    }
  }
}
