// A level played over a modelled 9600 bit/s link, in a whole cabinet on a hand-wound clock.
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
import { manualTime } from "./time.ts";

/** Ten bits a byte, as on a serial line. */
export const BYTES_A_MS = 0.96;
export const DELAY_MS = 50;
const TICK_MS = 1000 / TICKS_PER_SECOND;
const ANSWERS = { "\x1b[5n": "\x1b[0n", "\x1b[6n": "\x1b[1;2R", "\x1b[c": "\x1b[?1;2c" };

/**
 * The autopilot plays one level. `lags` has, for each frame as it lands, the game's time since the
 * tick that the screen showed until then, or since the tick before its own if the link was idle.
 */
export async function playOverModem(
  game,
  first,
  { ticks = Infinity, TERM = "xterm-256color" } = {},
) {
  const time = manualTime();
  const context = sharedContext(findHome({ ARCADE_HOME: "/dev/null/none" }), time);
  const { run } = newAttempt(builtInSet(game), { first, difficulty: "normal", seed: 1 }).recording;
  const lags = [];
  let output = "";
  let freeAt = 0;
  let lastTick = 0;

  let packet = "";

  /** As in SSH, what is written at one moment arrives as one. */
  function write(text) {
    if (!packet) time.after(0, () => carry(packet));
    packet += text;
  }

  function carry(text) {
    packet = "";
    const wasIdle = time.now() > freeAt + 3 * DELAY_MS;
    const shownTick = wasIdle ? run.tick - 1 : lastTick;
    lastTick = run.tick;
    output += text;
    freeAt = Math.max(freeAt, time.now()) + Buffer.byteLength(text) / BYTES_A_MS;
    const crossing = freeAt + DELAY_MS - time.now();
    time.after(crossing, () => lags.push((run.tick - shownTick) * TICK_MS));
    const answer = text.match(/\x1b\[(5n|6n|c)/g)?.map((asked) => ANSWERS[asked]).join("");
    if (!answer) return;
    time.after(crossing + DELAY_MS, () => cabinet.terminal.receive(Buffer.from(answer)));
  }

  async function playWhile(condition) {
    const startedAt = time.now();
    while (condition()) await nextTurn(time.pass(TICK_MS));
    return time.now() - startedAt;
  }

  const env = { TERM, LANG: "C.UTF-8" };
  const cabinet = new Cabinet(
    { write, size: () => ({ width: 80, height: 24 }), env },
    context,
    ({ screens }) => {
      const match = new Match(context.clock, run, [botSeat(autopilot)]);
      new Playfield(screens.open({}), {}).show(match);
    },
  );
  const startMs = await playWhile(() => run.ready > 0);
  const from = { tick: run.tick, frame: lags.length };
  const playMs = await playWhile(() =>
    run.outcome === "playing" && run.stagesCleared === 0 && run.tick < ticks
  );
  cabinet.close(0);
  const held = 1 - (run.tick - from.tick) * TICK_MS / playMs;
  return { startMs, lags: lags.slice(from.frame), playMs, held, output };
}
