import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { checksum, startRun, stepRun } from "../../src/engine/run.ts";
import { GAMES } from "../../src/games/list.ts";
import { readLevelFile } from "../../src/levels/read.ts";
import { numberSetting, switchSetting, TIME_LIMIT } from "../../src/levels/settings.ts";
import { smallestGame } from "../games/smallest-game.ts";
import { ROOT } from "../support/command.ts";

export const FIXTURES = join(ROOT, "test/fixtures/levels");
export const FOREIGN = ["bare.txt", "halves.pmap", "pair.asc", "rings.dat", "yard.lay"];

export function fixture(name) {
  return readFileSync(join(FIXTURES, name), "utf8");
}

/** The levels in a text, or in bytes. */
export function readAll(content, { isSheet } = {}) {
  return readLevelFile(Buffer.from(content), GAMES, "file", isSheet).levels;
}

export function read(content) {
  return readAll(content)[0];
}

/** Each as "LINE:COLUMN severity: message". */
export function problemsIn(content) {
  return readAll(content).flatMap(({ problems }) =>
    problems.map(({ line, column, severity, message }) =>
      `${line}:${column} ${severity}: ${message}`
    )
  );
}

export function autoplay({ game, text }, { seed = 1, ticks = 60_000 } = {}) {
  const setup = {
    levels: [text],
    first: 0,
    difficulty: "easy",
    seed,
    rules: game.revisions.length,
    seats: 1,
  };
  const run = startRun(game, setup);
  while (run.outcome === "playing" && run.tick < ticks) {
    stepRun(run, [game.autopilot(run.state, 0)]);
  }
  return { outcome: run.outcome, checksum: checksum(run) };
}

const eachLine = (change) => (text) => text.split("\n").map(change).join("\n");
const utf16 = (text) => Buffer.from(text.replaceAll("\n", "\r\n"), "utf16le");

/** What editors and systems do to any text file. */
export const SAVINGS = {
  "CRLF": (text) => text.replaceAll("\n", "\r\n"),
  "CR": (text) => text.replaceAll("\n", "\r"),
  "CRLF converted twice": (text) => text.replaceAll("\n", "\r\r\n"),
  "a byte-order mark": (text) => `\ufeff${text}`,
  "UTF-16 from Notepad": (text) => utf16(`\ufeff${text}`),
  "big-endian UTF-16": (text) => utf16(`\ufeff${text}`).swap16(),
  "UTF-16 without a mark": utf16,
  "no final newline": (text) => text.replace(/\n$/, ""),
  "a DOS end-of-file mark": (text) => `${text}\x1a`,
  "blank lines at both ends": (text) => `\n \n${text}\n\t\n\n`,
  "stripped trailing spaces": eachLine((line) => line.trimEnd()),
  "added trailing spaces": eachLine((line, index) => line + " ".repeat(index % 4)),
  "no-break spaces": (text) => text.replaceAll(" ", "\u00a0"),
};

const { about } = smallestGame;
const rain = numberSetting({
  key: "rain",
  help: "rains",
  fallback: 1,
  min: 1,
  max: 9,
  whole: true,
});
const action = (key) => switchSetting({ key, help: "happens", fallback: true });

/** A game by the clock, which counts its coins, and one of turns, which counts nothing. */
export const SCRIPTED_GAMES = [
  { counted: "coins", settings: [TIME_LIMIT], scriptActions: [rain, action("gold-rush")] },
  { id: "steps", title: "Steps", isTurnBased: true, scriptActions: [action("trapdoor")] },
].map((own) => ({ ...smallestGame, about: { ...about, ...own } }));
