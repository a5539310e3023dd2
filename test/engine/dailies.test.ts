// Two installs must agree on every daily. What is pinned here may never change once it is released.
import { expect, test } from "vitest";
import { dailyOf, dayNumber, dayText } from "../../src/engine/daily.ts";
import { GAMES } from "../../src/games/list.ts";
import { writeCampaign } from "../../src/levels/native.ts";
import { readLevelFile } from "../../src/levels/read.ts";
import { runSetup } from "../../src/store/attempt.ts";
import { builtInSet } from "../../src/store/levels/level-files.ts";
import { dailyChoices } from "../../src/store/progress/dailies.ts";
import { fingerprint } from "../../src/store/tables.ts";

const setUp = (game, day) => runSetup(builtInSet(game), dailyChoices(day));

test("a day has its seed, its twist and its stages", () => {
  const pins = GAMES.flatMap((game) =>
    ["2026-12-25", "2027-01-01", "2028-02-29"].map((day) => {
      const { seed, twist, levels } = setUp(game, day);
      return `${game.about.id} ${day} ${seed} ${twist} ${fingerprint(levels)}`;
    })
  );
  expect(pins).toMatchInlineSnapshot(`
    [
      "firefighter 2026-12-25 156532954 long-drift a165421e7e1a5d5d",
      "firefighter 2027-01-01 888437956 big-game 6c0d4699c364adcd",
      "firefighter 2028-02-29 480633814 air-mail ea1b59bb9b03686c",
      "invaders 2026-12-25 694108857 last-words aa410bbeb2081e23",
      "invaders 2027-01-01 800718558 chains 1d716dc0e5a81a14",
      "invaders 2028-02-29 371359379 armada 7e51176af2f8ced6",
      "pacmaze 2026-12-25 899631112 blackout 9c4876a4e29026ae",
      "pacmaze 2027-01-01 464418019 no-brakes 4a5a58b3448bcbe4",
      "pacmaze 2028-02-29 866477707 one-way 146f1877a07ca4de",
      "escape 2026-12-25 236001898 wormwood 182a2d4695b53b31",
      "escape 2027-01-01 507703191 head-start 775f2079014583da",
      "escape 2028-02-29 980639801 time-lock 9fe658bdb320928e",
    ]
  `);
});

test.each(GAMES.map((game) => [game.about.id, game]))(
  "stages of %s under each twist pass the level checker as a file",
  (_, game) => {
    const days = game.rush.twists.map((_, index) => dayText(dayNumber("2027-03-01") + index));
    expect(new Set(days.map((day) => dailyOf(game, day).twist)).size).toBe(days.length);
    // The benchmark checks every stage of a year. Here each day gives two, further on each time.
    const stages = days.flatMap((day, index) => {
      const { levels } = setUp(game, day);
      return [levels[index % levels.length], levels.at(-1 - index % levels.length)];
    });
    const file = new TextEncoder().encode(writeCampaign(game.about, stages));
    const { levels } = readLevelFile(file, GAMES, "daily");
    expect(levels.flatMap(({ problems }) => problems)).toEqual([]);
    expect(levels.map(({ text }) => text.rows)).toEqual(stages.map(({ rows }) => rows));
  },
);
