// Runs that a release recorded. They are never recorded again: a failure here means that a change
// has spoilt what players have stored.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { DIFFICULTIES } from "../src/engine/game.ts";
import { GAMES } from "../src/games/list.ts";
import { loadLevelSet } from "../src/store/levels/level-files.ts";
import { ROOT } from "./support/command.ts";
import { loadAttempt } from "./support/replays.ts";

const GOLDEN = join(ROOT, "test/fixtures/golden");
const filesIn = (folder) => readdirSync(join(GOLDEN, folder)).map((name) => join(folder, name));
const contentOf = (file) => JSON.parse(gunzipSync(readFileSync(join(GOLDEN, file))).toString());
const IDS = readdirSync(join(GOLDEN, "rules-1"));

test.each([
  ...IDS.flatMap((id) => filesIn(`rules-1/${id}`)),
  ...IDS.flatMap((id) => filesIn(`rules-2/${id}`)),
  ...filesIn("rules-2-modes"),
  ...filesIn("home-1/saved"),
  ...filesIn("home-1/replays"),
])("%s plays to the end that it claims", (file) => {
  const { ticks, outcome } = contentOf(file).end;
  expect(loadAttempt(join(GOLDEN, file)).recording.run).toMatchObject({ tick: ticks, outcome });
});

describe.each(IDS)("the golden runs of %s", (id) => {
  const game = GAMES.find(({ about }) => about.id === id);
  const runs = filesIn(`rules-1/${id}`).map(contentOf).filter(({ isBuiltIn }) => isBuiltIn);

  test("cover every level of the release on every difficulty, a win and a loss", () => {
    const starts = new Set(runs.map(({ first, difficulty }) => `${first} ${difficulty}`));
    expect(starts.size).toBe(runs[0].levels.length * DIFFICULTIES.length);
    expect(runs.map(({ end }) => end.outcome)).toEqual(expect.arrayContaining(["won", "lost"]));
  });

  test("were played with the numbers that revision 1 still has", () => {
    expect(game.revisions[0].tuning).toMatchObject(runs[0].tuning);
  });
});

test.each(IDS)("revision 2 of %s still has its numbers", (id) => {
  const recorded = JSON.parse(readFileSync(join(GOLDEN, "rules-2/revisions.json"), "utf8"));
  expect(GAMES.find(({ about }) => about.id === id).revisions[1]).toMatchObject(recorded[id]);
});

test("every twist has a golden run, since a replay names it and does not hold its numbers", () => {
  const recorded = filesIn("rules-2-modes").map(contentOf).map(({ game, twist }) =>
    `${game} ${twist}`
  );
  const twists = GAMES.flatMap(({ about, rush }) =>
    rush.twists.map(({ id }) => `${about.id} ${id}`)
  );
  expect(recorded).toEqual(expect.arrayContaining(twists));
});

test("a joined and scripted level file opens whole", () => {
  const { set, warnings } = loadLevelSet(join(ROOT, "test/fixtures/levels/joined-v1.txt"));
  expect(warnings).toEqual([]);
  expect(set).toMatchObject({
    name: "Night Raid",
    levels: [{
      name: "Scouts",
      settings: { medals: "50 100 200", theme: "moon" },
      rows: ["ADSA"],
      script: [
        { on: "clock", at: 5400, action: "say", argument: "Still here?" },
        { on: "left", at: 2, action: "saucer", argument: "" },
      ],
    }, {
      name: "Dawn",
      settings: { "time-limit": "90s", ending: "The sky is clear." },
      rows: ["HHHHH", "GHOHG"],
    }],
  });
});
