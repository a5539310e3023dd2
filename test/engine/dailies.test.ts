// Two installs must agree on every daily. What is pinned here may never change once it is released.
import { expect, test } from "vitest";
import { dailyOf, dayNumber, dayText } from "../../src/engine/daily.ts";
import { GAMES } from "../../src/games/list.ts";
import { writeCampaign } from "../../src/levels/native.ts";
import { readLevelFile } from "../../src/levels/read.ts";
import { runSetup } from "../../src/store/attempt.ts";
import { builtInSet } from "../../src/store/level-files.ts";
import { dailyChoices } from "../../src/store/progress/dailies.ts";
import { fingerprint } from "../../src/store/tables.ts";

const setUp = (game, day) => runSetup(builtInSet(game), dailyChoices(day));

test("a day has its seed, its twist and its stages", () => {
  const pins = GAMES.flatMap((game) =>
    ["2026-12-25", "2027-01-01", "2028-02-29", "2040-07-14"].map((day) => {
      const { seed, twist, levels } = setUp(game, day);
      return `${game.about.id} ${day} ${seed} ${twist} ${fingerprint(levels)}`;
    })
  );
  expect(pins).toMatchInlineSnapshot();
});

test.each(GAMES.map((game) => [game.about.id, game]))(
  "stages of %s under each twist pass the level checker as a file",
  (id, game) => {
    const days = game.rush.twists.map((_, index) => dayText(dayNumber("2027-03-01") + index));
    expect(new Set(days.map((day) => dailyOf(game, day).twist)).size).toBe(days.length);
    // The benchmark checks every stage of a year. Here each day gives two, further on each time.
    const stages = days.flatMap((day, index) => {
      const { levels } = setUp(game, day);
      return [levels[index % levels.length], levels.at(-1 - index % levels.length)];
    });
    const file = new TextEncoder().encode(writeCampaign(id, stages));
    const { levels } = readLevelFile(file, GAMES, "daily");
    expect(levels.flatMap(({ problems }) => problems)).toEqual([]);
    expect(levels.map(({ text }) => text.rows)).toEqual(stages.map(({ rows }) => rows));
  },
);
