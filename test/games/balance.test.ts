// A quick sample of the balance table. `npm run bench -- balance` measures it on 100 seeds.
import { describe, expect, test } from "vitest";
import { createBot } from "../../src/engine/bots.ts";
import { scoreOf, startRun, stepRun } from "../../src/engine/run.ts";
import { personBot } from "../../src/match/person.ts";
import { builtInSet } from "../../src/store/levels/level-files.ts";
import { DEFAULT_SETTINGS } from "../../src/store/settings.ts";
import { SHIPPED_GAMES } from "./shipped.ts";

const SEEDS = Array.from({ length: 10 }, (_, index) => index + 1);

function play(game, kind, seed, { first = 0, difficulty = "normal", stages = 1 } = {}) {
  const run = startRun(game, {
    levels: builtInSet(game).levels,
    first,
    difficulty,
    seed,
    rules: game.revisions.length,
    seats: 1,
  });
  const player = kind === "person"
    ? personBot(run, { lag: 100, hasReleases: false, cannon: DEFAULT_SETTINGS.cannon })
    : createBot(kind, seed);
  while (run.outcome === "playing" && run.stagesCleared < stages && run.tick < 100_000) {
    stepRun(run, [player(run, 0)]);
  }
  return run;
}

const clears = (runs) => runs.filter(({ stagesCleared }) => stagesCleared > 0).length / runs.length;

describe.each(SHIPPED_GAMES.map((game) => [game.about.id, game]))("%s", (id, game) => {
  if (!game.about.isTurnBased) {
    test("an idle player loses the first stage, but not at once", () => {
      const runs = SEEDS.map((seed) => play(game, "idle", seed));
      expect(runs.filter((run) => run.outcome !== "lost" || run.stagesCleared > 0)).toHaveLength(0);
      expect(Math.min(...runs.map(({ tick }) => tick / 60))).toBeGreaterThan(
        id === "pacmaze" ? 10 : 20,
      );
    });

    test("holding Fire loses it within ten minutes", () => {
      const runs = SEEDS.slice(0, 3).map((seed) => play(game, "hold", seed));
      expect(runs.map(({ outcome }) => outcome)).toEqual(["lost", "lost", "lost"]);
      expect(Math.max(...runs.map(({ tick }) => tick / 60))).toBeLessThan(600);
    });

    test("a random player seldom clears it", () => {
      expect(clears(SEEDS.map((seed) => play(game, "random", seed)))).toBeLessThan(0.2);
    });
  }

  test.each(["auto", "person"])("%s nearly always clears it", (kind) => {
    expect(clears(SEEDS.map((seed) => play(game, kind, seed)))).toBeGreaterThanOrEqual(0.9);
  });

  test("the autopilot clears every level on some seed", () => {
    const unbeaten = builtInSet(game).levels
      .filter((_, first) =>
        !SEEDS.some((seed) => play(game, "auto", seed, { first }).stagesCleared > 0)
      );
    expect(unbeaten.map(({ name }) => name)).toEqual([]);
  });

  test("it does worse in the last level on hard than on easy", () => {
    const total = (difficulty) => {
      const runs = SEEDS.slice(0, 4).map((seed) =>
        play(game, "auto", seed, { difficulty, first: builtInSet(game).levels.length - 1 })
      );
      return runs.reduce((sum, run) => sum + run.stagesCleared * 1e6 + scoreOf(run), 0);
    };
    expect(total("hard")).toBeLessThan(total("easy"));
  });
});
