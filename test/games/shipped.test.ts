// What FireFighter, Invaders, Pac-maze and Escape promise beyond the contract.
import { describe, expect, test } from "vitest";
import { DIFFICULTIES } from "../../src/engine/game.ts";
import { GAMES } from "../../src/games/list.ts";
import { builtInSet } from "../../src/store/levels/level-files.ts";
import { picture } from "../support/scenes.ts";
import { INVARIANTS } from "./invariants.ts";
import { newRecording, playOn } from "./runs.ts";
import { SHIPPED_GAMES } from "./shipped.ts";

describe.each(SHIPPED_GAMES.map((game) => [game.about.id, game]))("%s", (id, game) => {
  const { levels } = builtInSet(game);

  test("is listed, with at least eight levels, each with a name of its own and a hint", () => {
    expect(GAMES).toContain(game);
    expect(levels.length).toBeGreaterThanOrEqual(8);
    expect(new Set(levels.map(({ name }) => name)).size).toBe(levels.length);
    for (const level of levels) expect(level.settings.hint).toMatch(/^[ -~]{10,56}$/);
  });

  test.each([[80, 24], [120, 36], [200, 55], [500, 200]])(
    "spans two thirds of %ix%i",
    (width, height) => {
      const { state } = playOn(newRecording(game, levels), "auto", 200);
      const rows = picture(game, state, { width, height: height - 2 });
      const isUsed = (row) => row.trim() !== "";
      const used = rows.filter(isUsed);
      const across = Math.max(...used.map((row) => row.trimEnd().length)) -
        Math.min(...used.map((row) => row.search(/\S/)));
      const down = rows.findLastIndex(isUsed) - rows.findIndex(isUsed) + 1;
      expect(across / width).toBeGreaterThanOrEqual(2 / 3);
      expect(down / height).toBeGreaterThanOrEqual(2 / 3);
    },
  );

  // Checksums hold the generator, so they differ by seed even in a game that never draws from it.
  test("another seed gives other scores at other times", () => {
    const scoresByTick = (seed, ticks) => {
      const scores = [];
      const note = ({ state }) => scores.push(game.status(state).seats[0].score);
      playOn(newRecording(game, levels, { seed }), "auto", ticks, note);
      return scores.join();
    };
    const differWithin = (ticks) =>
      new Set([1, 2, 3].map((seed) => scoresByTick(seed, ticks))).size > 1;
    expect([1000, 6000].some(differWithin)).toBe(true);
  });

  test.each(levels.map(({ name }, first) => [name, first]))(
    "in long random play of %s no actor leaves the field or gets stuck",
    (_name, first) => {
      // In a game of turns, nearly every tick is a move.
      const ticks = game.about.isTurnBased ? 1500 : 15_000;
      for (let seed = 1, played = 0; played < ticks; seed++) {
        const difficulty = DIFFICULTIES[seed % DIFFICULTIES.length];
        const findFault = INVARIANTS[id]();
        const recording = newRecording(game, levels, { first, seed, difficulty });
        played += playOn(recording, "random", 6000, ({ ready, state, tick }) => {
          const fault = ready === 0 && findFault(state);
          if (fault) expect.fail(`seed ${seed}, tick ${tick}: ${fault}`);
        }).tick;
      }
    },
  );
});
