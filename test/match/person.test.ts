// The limits that make `person` a fair stand-in. Every balance figure rests on them.
import { describe, expect, test } from "vitest";
import { FIRE, LEFT, NONE, RIGHT, ticksIn } from "../../src/engine/buttons.ts";
import { placeOf, seatScores, startRun, stepRun } from "../../src/engine/run.ts";
import { personBot } from "../../src/match/person.ts";
import { keyboardSeat } from "../../src/match/seats.ts";
import { builtInSet } from "../../src/store/levels/level-files.ts";
import { DEFAULT_SETTINGS } from "../../src/store/settings.ts";
import { buttonOf } from "../../src/terminal/keys/bindings.ts";
import { createControls } from "../../src/terminal/keys/controls.ts";
import { createDecoder } from "../../src/terminal/keys/decoder.ts";
import { newRecording } from "../games/runs.ts";
import { SHIPPED_GAMES } from "../games/shipped.ts";

const TICKS = 700;
const LAG = 100;
const { cannon } = DEFAULT_SETTINGS;
/** A terminal with releases marks them, and an arrow's repeats, with these. */
const NOT_A_PRESS = /\[[\d;]*:[23][A-Du]/g;

/** Lets `person` play with `think` as its mind, and notes each tick's bytes and buttons. */
function watch(
  game,
  think,
  { hasReleases = false, first = 0, ticks = TICKS, beforeTick = (_run) => {} } = {},
) {
  const run = startRun({ ...game, mind: think }, {
    levels: builtInSet(game).levels,
    first,
    difficulty: "normal",
    seed: 3,
    rules: game.revisions.length,
    seats: 1,
  });
  const [typed, buttons] = [[], []];
  const bot = personBot(run, { lag: LAG, hasReleases, cannon }, (bytes) => typed[run.tick] = bytes);
  while (run.tick < ticks && run.outcome === "playing") {
    buttons.push(bot(run, 0));
    beforeTick(run, typed[run.tick], buttons.at(-1));
    stepRun(run, [buttons.at(-1)]);
  }
  return { typed, buttons };
}

/** A game's own mind, with `look` standing between it and each glimpse. */
const overseen = (game, look) => () => {
  const mind = game.mind?.() ?? { keysToHold: ({ state, seat }) => game.autopilot(state, seat) };
  return { keysToHold: (glimpse) => look(glimpse, (shown) => mind.keysToHold(shown)) };
};

/** The tick of each press, in a terminal with releases. */
const pressTicks = (typed) =>
  typed.flatMap((bytes, tick) =>
    [...bytes.replace(NOT_A_PRESS, "").matchAll(/[A-D x]/g)].map(() => tick)
  );

describe.each(SHIPPED_GAMES.map((game) => [game.about.id, game]))("%s", (_id, game) => {
  test("it sees the game as it was 200 ms plus the lag ago", () => {
    const history = [];
    let glimpses = 0;
    const mind = overseen(game, (glimpse, ask) => {
      glimpses++;
      expect(JSON.stringify(glimpse.state) === history.at(-ticksIn(200 + LAG))).toBe(true);
      return ask(glimpse);
    });
    watch(game, mind, { beforeTick: ({ state }) => history.push(JSON.stringify(state)) });
    expect(glimpses).toBeGreaterThan(100);
  });

  test("its mind neither changes the state nor reads the generator, up to the last level", () => {
    let asked = 0;
    const mind = overseen(game, (glimpse, ask) => {
      const { state } = glimpse;
      const { rng } = state;
      const before = asked++ % 20 === 0 && JSON.stringify(state);
      state.rng = new Proxy({}, { get: () => expect.unreachable("the generator was read") });
      const keys = ask(glimpse);
      state.rng = rng;
      if (before) expect(JSON.stringify(state) === before).toBe(true);
      return keys;
    });
    const { length } = builtInSet(game).levels;
    for (const first of [0, length >> 1, length - 2, length - 1]) {
      expect(watch(game, mind, { first, ticks: 1500 }).buttons.some(Boolean)).toBe(true);
    }
  });

  test("its buttons are just what its bytes make of a player's key handling", () => {
    let now = 0;
    const time = { now: () => now, after: () => () => {} };
    const controls = createControls({
      kind: game.about.controls,
      now: time.now,
      cannonMode: () => cannon,
      promisesReleases: () => false,
    });
    const decoder = createDecoder(time, (key) => controls.key(key, buttonOf(key.name, {})));
    const seat = keyboardSeat(controls, () => LAG);
    const made = [];
    const { buttons } = watch(game, game.mind, {
      beforeTick(run, bytes): void {
        now = run.tick * 1000 / 60;
        if (bytes) decoder.feed(new TextEncoder().encode(bytes));
        made.push(seat.buttons(run, 0));
      },
    });
    expect(buttons.some(Boolean)).toBe(true);
    expect(buttons).toEqual(made);
  });

  test("a mind that wants a new key on every tick gets six in a second", () => {
    let asked = 0;
    const frantic = () => ({ keysToHold: () => [LEFT, RIGHT, FIRE][asked++ % 3] });
    const presses = pressTicks(watch(game, frantic, { hasReleases: true }).typed);
    const spans = presses.slice(6).map((tick, index) => tick - presses[index]);
    expect(spans.length).toBeGreaterThan(6);
    expect(Math.min(...spans)).toBeGreaterThanOrEqual(60);
    expect(Math.min(...spans)).toBeLessThan(70);
  });

  test("each key lands within 50 ms of where it was aimed, early or late", () => {
    const aims = [];
    let now = 0;
    const steady = () => ({
      keysToHold({ ahead }) {
        if (now % 15 !== 0) return NONE;
        aims.push(now - ticksIn(200 + LAG) + ahead);
        return aims.length % 2 ? LEFT : RIGHT;
      },
    });
    const { typed } = watch(game, steady, { hasReleases: true, beforeTick: () => now++ });
    const slips = pressTicks(typed).map((tick, index) => tick - aims[index]);
    expect([Math.min(...slips), Math.max(...slips)]).toEqual([-ticksIn(50), ticksIn(50)]);
  });
});

test.each(["coop", "race"])("in %s, a person in any seat sees just what was played", (together) => {
  const game = SHIPPED_GAMES.find(({ about }) => about.id === "invaders");
  const glimpses = [];
  const mind = overseen(game, (glimpse, think) => {
    glimpses.push(JSON.stringify(glimpse.state));
    return think(glimpse);
  });
  const { run } = newRecording({ ...game, mind }, builtInSet(game).levels, { seats: 2, together });
  const person = personBot(run, { lag: 0, hasReleases: false, cannon });
  const played = [];
  while (run.tick < 400) {
    played.push(JSON.stringify(placeOf(run, 1)[0].state));
    stepRun(run, [run.tick % 50 < 30 ? LEFT | FIRE : RIGHT, person(run, 1)]);
  }
  expect(glimpses.at(-1)).toBe(played.at(-1 - ticksIn(200)));
  expect(seatScores(run)[1]).toBeGreaterThan(0);
});
