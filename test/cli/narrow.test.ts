// Reports in a terminal as narrow as a phone's.
import { expect, test } from "vitest";
import { narrowWidth } from "../../src/commands/narrow.ts";
import { ask, newHome } from "../club/support.ts";
import { planOf, testServer, TOWER } from "../rooms/support.ts";
import { scratchFolder, writeIn } from "../support/command.ts";
import { LEVELS, scoreLine } from "../support/levels.ts";
import { openArcade } from "../support/pty.ts";

const SCORES = [100, 1234567].map((score) =>
  scoreLine({ score, id: `${score}`.padEnd(12, "f"), game: "firefighter" })
).join("");

const wordsIn = (text) => text.match(/[\p{L}\d]+/gu);

test.each(["scores", "scores --sort date", "stats", "daily", "levels list"])(
  "%s fits 44 columns, and keeps its words",
  (command) => {
    const home = newHome();
    writeIn(home.folder, "scores.jsonl", SCORES);
    writeIn(home.levels, "the-first-room-that-i-made.txt", LEVELS.door);
    const [wide, narrow] = [undefined, 44].map((narrow) => ask(home, command, { narrow }).output);
    expect(wide).toMatch(/.{45}/);
    expect(narrow).not.toMatch(/.{45}/);
    // Only a heading, the word for the usual place and the countdown's figures may differ.
    const lost = wordsIn(wide).filter((word) => !wordsIn(narrow).includes(word));
    expect(lost.filter((word) => !/^(Table|built|in|\d\d?)$/.test(word))).toEqual([]);
  },
);

test("rooms fits 44 columns, with its code and seats", async () => {
  const { open, rooms } = testServer();
  const { code } = await open("ANN", planOf(TOWER, "coop", ["own", "open"]));
  const { output } = ask(newHome(), "rooms", { narrow: 44, server: { rooms } });
  expect(output).toMatch(new RegExp(`${code} .* 1 of 2`));
  expect(output).not.toMatch(/.{45}/);
});

test("only a terminal of fewer than 80 columns is narrow", () => {
  const widths = [undefined, 0, 1, 44, 79, 80].map(narrowWidth);
  expect(widths).toEqual([undefined, undefined, 40, 44, 79, undefined]);
});

test("the command line asks its terminal", async () => {
  const home = scratchFolder();
  writeIn(home, ".arcade/scores.jsonl", SCORES);
  const terminal = openArcade(["scores"], { home, cols: 44, rows: 18 });
  await terminal.see(/1 ABC +1234567 2026-03-0\d 1234567fffff/);
});
