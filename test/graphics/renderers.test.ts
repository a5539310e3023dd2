// A renderer keeps what it likes, but must always draw what a new one would.
import { describe, expect, test } from "vitest";
import { createBot } from "../../src/engine/bots.ts";
import { startRun, stepRun } from "../../src/engine/run.ts";
import { GAMES } from "../../src/games/list.ts";
import { createFrame } from "../../src/graphics/frame.ts";
import { builtInSet } from "../../src/store/levels/level-files.ts";

const UNICODE = { unicode: true, color: true, effects: true };
const PLAIN = { unicode: false, color: false, effects: false };

/** Draws on the middle rows of a taller frame, and returns all of that. */
function cellsOf(renderer, state, size) {
  const { cells } = createFrame({ ...size, height: size.height + 2 });
  renderer.draw(state, { ...size, cells: cells.subarray(size.width, -size.width) });
  return Buffer.from(cells.buffer);
}

/** Live states from four levels, with a stored one now and then, as a replay's seek gives. */
function* statesOf(game) {
  // The large one is drawn at another scale than those built in.
  const levels = [...builtInSet(game).levels, game.generate(1, { width: 40, height: 14 })];
  const stored = [];
  for (const first of [0, levels.length - 2, 4, levels.length - 1]) {
    const setup = {
      levels,
      first,
      difficulty: "normal",
      seed: 1,
      rules: game.revisions.length,
      seats: 1,
    };
    const run = startRun(game, setup);
    const bot = createBot(first === 4 ? "random" : "auto", 1);
    while (run.outcome === "playing" && run.tick < 1500) {
      stepRun(run, [bot(run, 0)]);
      if (run.tick % (game.about.isTurnBased ? 2 : 47) > 0) continue;
      yield run.state;
      if (run.tick % 12 > 0) continue;
      stored.push(JSON.stringify(run.state));
      yield JSON.parse(stored[stored.length >> 1]);
    }
  }
}

describe.each(GAMES.map((game) => [game.about.id, game]))(
  "a long-lived renderer of %s",
  (_id, game) => {
    test.each([[44, 16, UNICODE], [80, 22, PLAIN], [120, 34, UNICODE]])(
      "draws what a new one does at %ix%i",
      (width, height, look) => {
        const size = { width, height };
        const kept = game.renderer(size, look, [0]);
        const matches = Array.from(
          statesOf(game),
          (state) =>
            cellsOf(kept, state, size).equals(cellsOf(game.renderer(size, look, [0]), state, size)),
        );
        expect(matches.length).toBeGreaterThan(20);
        expect(matches.indexOf(false)).toBe(-1);
      },
    );
  },
);
