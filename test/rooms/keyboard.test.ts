// Two people at one keyboard.
import fc from "fast-check";
import { expect, test } from "vitest";
import { FIRE, LEFT, RIGHT, UP } from "../../src/engine/buttons.ts";
import { openSharedKeys } from "../../src/screens/together/keys.ts";
import { startTogether } from "../../src/screens/together/start.ts";
import { loadSettings } from "../../src/store/settings.ts";
import { ACTION_NAMES } from "../../src/terminal/keys/bindings.ts";
import { keyOf, rebound, SIDES } from "../../src/terminal/keys/shared-keys.ts";
import { testCabinet, testContext } from "../support/cabinet.ts";
import { scratchFolder } from "../support/command.ts";
import { LEVELS } from "../support/levels.ts";
import { KEY } from "../support/pty.ts";
import { planOf, TOWER } from "./support.ts";

async function pairAt(level, { seats = ["own", "own"], context } = {}) {
  const plan = planOf(level, "coop", seats);
  const pair = testCabinet((cabinet) => startTogether(cabinet, plan), { context });
  await pair.after("", 2000);
  const { match } = pair.cabinet;
  /** The buttons that each seat has down in the ticks that follow `keys`. */
  async function pressed(keys, milliseconds = 50) {
    const { presses } = match.options.recording;
    const from = presses.map(({ length }) => length);
    await pair.after(keys, milliseconds);
    return presses.map((own, seat) =>
      own.slice(from[seat] - 2).reduce((all, value, index) => index % 2 ? all : all | value, 0)
    );
  }
  return { ...pair, match, pressed };
}

test("the arrows and WASD each move a seat of their own, and q does not quit", async () => {
  const { pressed, after } = await pairAt(LEVELS.range);
  expect(await after("q")).toMatch(/\[1\] .*m fire.*\[2\] ad Space fire/);
  expect(await pressed(`${KEY.left}d `, 1000)).toEqual([LEFT, RIGHT | FIRE]);
  expect(await pressed("mhl")).toEqual([FIRE, 0]);
});

test("a partner's key does not strand a cannon whose key was held", async () => {
  const { pressed, after } = await pairAt(LEVELS.range);
  for (let repeat = 0; repeat < 20; repeat++) await after(KEY.right, 33);
  await after(" ", 150);
  expect(await pressed("", 50)).toEqual([RIGHT, 0]);
  await after("", 500);
  expect(await pressed("", 50)).toEqual([0, 0]);
});

test("the people may sit anywhere among the bots", async () => {
  const { pressed, match } = await pairAt(LEVELS.range, { seats: ["bot", "own", "bot", "own"] });
  expect(await pressed(`${KEY.left}d`)).toMatchObject({ 1: LEFT, 3: RIGHT });
  expect(match.names).toEqual(["BOT", "P2", "BOT", "P4"]);
});

test("a pause lasts as long as they like, and quitting keeps the team's score", async () => {
  const { after, match, board } = await pairAt(TOWER);
  await after(KEY.up, 500);
  const { tick } = match.run;
  for (let count = 0; count < 3; count++) await after("pp");
  expect(await after("p", 600_000)).toContain("PAUSED");
  expect(match.run.tick).toBeLessThanOrEqual(tick + 1);
  await after("qy");
  expect(board.tables()).toMatchObject([{ together: "coop", players: 2, count: 1 }]);
});

test("a key that is changed is saved, and works in play", async () => {
  const context = testContext({ playerFolder: scratchFolder() });
  const { after } = testCabinet(openSharedKeys, { context });
  expect(await after(`${KEY.down.repeat(2)}\rw`)).toMatch(
    /First player: up +w[^]*Second player: up +Up/,
  );
  expect(loadSettings(context.playerFolder).settings.sharedKeys).toEqual({
    "1 up": "w",
    "2 up": "up",
  });
  expect(await (await pairAt(TOWER, { context })).pressed("w")).toEqual([UP, 0]);
});

test("however keys are changed, each action of each side has one of its own", () => {
  const change = fc.tuple(
    fc.constantFrom(...SIDES),
    fc.constantFrom(...ACTION_NAMES),
    fc.constantFrom(..."wasdmijkl", "up", "space", undefined),
  );
  fc.assert(
    fc.property(fc.array(change), (changes) => {
      const keys = changes.reduce((bindings, each) => rebound(bindings, ...each), {});
      const names = SIDES.flatMap((side) =>
        ACTION_NAMES.map((action) => keyOf(side, action, keys))
      );
      expect(new Set(names).size).toBe(names.length);
    }),
    { seed: 1 },
  );
});
