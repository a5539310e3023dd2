// The bytes that each built-in level sends, counted in a whole cabinet on a hand-wound clock.
import { Buffer } from "node:buffer";
import { setImmediate as nextTurn } from "node:timers/promises";
import { autopilot } from "../../src/engine/bots.ts";
import { TICKS_PER_SECOND } from "../../src/engine/buttons.ts";
import { Match } from "../../src/match/match.ts";
import { botSeat } from "../../src/match/seats.ts";
import { Cabinet } from "../../src/screens/cabinet.ts";
import { sharedContext } from "../../src/screens/context.ts";
import { newAttempt } from "../../src/store/attempt.ts";
import { findHome } from "../../src/store/home.ts";
import { builtInSet } from "../../src/store/levels/level-files.ts";
import { Playfield } from "../../src/ui/playfield.ts";
import { SHIPPED_GAMES } from "../games/shipped.ts";
import { manualTime } from "../support/time.ts";
import { inScratchHome, row } from "./measure.ts";
import { peerOutput } from "./peers.ts";

const BUSY_SECONDS = 10;
const MOST = 0.08;

/** The bytes of each second, from the end of the ready pause until the autopilot's stage is over. */
export function bytesBySecond(game, first) {
  return inScratchHome(async (folder) => {
    const time = manualTime();
    const context = sharedContext(findHome({ ARCADE_HOME: folder }), time);
    const { run } =
      newAttempt(builtInSet(game), { first, difficulty: "normal", seed: 1 }).recording;
    let bytes = 0;
    const port = {
      write: (text) => bytes += Buffer.byteLength(text),
      size: () => ({ width: 80, height: 24 }),
      env: { TERM: "xterm-256color" },
    };
    // In a game of turns the autopilot would otherwise take several steps a second.
    const bot = (run, seat) => game.about.isTurnBased && run.tick % 20 ? 0 : autopilot(run, seat);
    const cabinet = new Cabinet(
      port,
      { ...context, overrides: { look: "unicode" } },
      ({ screens }) => {
        new Playfield(screens.open({}), {}).show(new Match(context.clock, run, [botSeat(bot)]));
      },
    );
    await nextTurn();
    while (run.ready > 0) time.pass(1000 / TICKS_PER_SECOND);
    const seconds = [];
    for (
      bytes = 0, time.pass(1000);
      run.outcome === "playing" && run.stagesCleared === 0;
      time.pass(1000)
    ) {
      seconds.push(bytes);
      bytes = 0;
    }
    cabinet.close(0);
    return seconds;
  });
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

export async function* benchOutput() {
  const peer = await peerOutput();
  yield row("ninvaders", `${(peer / 1000).toFixed(1)} KB/s`);
  for (const game of SHIPPED_GAMES) {
    for (const [first, { name }] of builtInSet(game).levels.entries()) {
      const seconds = await bytesBySecond(game, first);
      const spells = seconds.map((_, end) => seconds.slice(Math.max(0, end - BUSY_SECONDS), end))
        .filter(({ length }) => length === BUSY_SECONDS);
      const [whole, busiest] = [mean(seconds), Math.max(mean(seconds), ...spells.map(mean))];
      const figure = `${(whole / peer).toFixed(3)} x, busiest ${(busiest / peer).toFixed(3)} x`;
      yield row(
        `${game.about.id} ${first + 1}: ${name}`,
        figure,
        `at most ${MOST} x`,
        whole / peer <= MOST,
      );
    }
  }
}
