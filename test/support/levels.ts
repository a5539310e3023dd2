// Small levels for tests that play through the real program.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder, writeIn } from "./command.ts";
import { arcadeHere } from "./in-process.ts";
import { KEY, openArcade } from "./pty.ts";

export const LEVELS = {
  /** Won by one step to the right. */
  door: "game: escape\nname: One Step\n---\n###\n#PE\n###\n",
  /** Won by one step down. */
  pit: "game: escape\nname: Pit\n---\n###\n#P#\n#E#\n",
  blaze: "game: firefighter\nname: Blaze\n---\n__T1T__\n",
  /** Won by pressing Up. */
  shaft: "game: pacmaze\nname: Shaft\n---\n###\n#.#\n#.#\n#P#\n###\n",
  /** Up scores 20. It never ends unless Right is pressed after that. */
  corner: "game: pacmaze\nname: Corner\n---\n#####\n#...#\n#.###\n#P###\n#####\n",
  /** Lost by waiting. */
  doomed: "game: pacmaze\nname: Doomed\nlives: 1\n---\n#######\n#P G..#\n#######\n",
  /** One slow alien that hardly shoots, so that the cannon can be watched in peace. */
  range:
    "game: invaders\nname: Range\nshields: 0\nsaucer: no\nspeed: 0.25\nfire-rate: 0.25\n---\nAAAAAAAAAAA\n",
};

/** Starts `arcade play` on one of LEVELS, and waits for its first frame. */
export async function playLevel(name, { args = [], home = scratchFolder(), ...options } = {}) {
  const file = writeIn(home, `${name}.txt`, LEVELS[name]);
  const terminal = openArcade(["play", file, ...args], { home, ...options });
  await terminal.see("SCORE");
  return terminal;
}

export async function enterName(terminal, name) {
  await terminal.see("Type your name");
  terminal.type(name + KEY.enter);
  await terminal.see("Play again");
}

export async function listedScores(home, ...args) {
  return JSON.parse((await arcadeHere(["scores", "--json", ...args], { home })).stdout);
}

export function scoreFile(home) {
  return readFileSync(join(home, ".arcade/scores.jsonl"), "utf8");
}

/** A line of the score file. */
export function scoreLine(fields = {}) {
  const usual = {
    game: "invaders",
    name: "ABC",
    score: 100,
    level: "built-in",
    difficulty: "normal",
  };
  const id = `id${fields.name ?? ""}${fields.score ?? ""}`;
  return `${JSON.stringify({ v: 1, id, ...usual, date: "2026-03-04T05:06:07.000Z", ...fields })}\n`;
}
