import fc from "fast-check";
import { expect, test } from "vitest";
import { readRequest } from "../../src/commands/remote.ts";
import { finish } from "../../src/engine/work.ts";
import { Rooms } from "../../src/rooms/rooms.ts";
import { openScoreboard } from "../../src/store/scoreboard/board.ts";
import { scratchFolder, writeIn } from "../support/command.ts";
import { SHORT_MAZE } from "../support/ssh.ts";

const NOBODY = { visitors: [], rooms: new Rooms({}, {}) };
const newBoard = () => openScoreboard(`${scratchFolder()}/scores.jsonl`);

test.each([
  ["", {}],
  ["--ascii", { look: "ascii" }],
  ["arcade play invaders --no-color", { colors: "none" }],
  ["play pacmaze --level 'front porch' --difficulty hard --seed 3", {}],
  ["demo escape", {}],
  ["demo pacmaze --players 3 --together versus", {}],
  ["play escape --players 4 --private", {}],
  ["watch --unicode", { look: "unicode" }],
])("%j opens a screen", (command, overrides) => {
  expect(readRequest(command, newBoard(), NOBODY)).toEqual({
    start: expect.any(Function),
    overrides,
  });
});

test("no word is a path, and no other command of the arcade is there", () => {
  const board = newBoard();
  const level = writeIn(scratchFolder(), "walk.txt", SHORT_MAZE);
  const commands = [
    "play",
    "demo",
    "replay",
    "sim",
    "levels edit",
    "scores import",
    "scores remove",
    "play pacmaze --level",
  ];
  for (const command of [...commands.map((each) => `${each} ${level}`), "serve", "doctor", "who"]) {
    expect(readRequest(command, board), command).toMatchObject({ status: 2 });
  }
  expect(readRequest("play escape --watch", board).message).toContain("unknown option");
});

test.each([
  ["play escape --together coop", 2, "Escape has no coop: choose race"],
  ["play invaders --players 5", 2, "from 1 to 4"],
  ["play invaders --players 2 --bots 3", 2, "2 seats cannot take 3 bots"],
  ["play invaders --players 2 --bots 2", 2, "no seat for you"],
  ["play invaders --players 1 --together race", 2, "needs --players 2"],
  ["play invaders --players 2 --mode daily", 2, "played alone"],
  ["play pacmaze --together versus --mode rush", 2, "one maze"],
  ["play pacmaze --private", 2, "add --players 2"],
  ["join", 1, "No room is waiting"],
  ["join bcdf", 1, "There is no room BCDF"],
  ["join ../x", 1, "four letters"],
])("%j is refused with %i: %s", (command, status, words) => {
  expect(readRequest(command, newBoard(), NOBODY))
    .toMatchObject({ status, message: expect.stringContaining(words) });
});

test("help lists the commands that this place has", () => {
  const listed = (visitors) =>
    readRequest("help", newBoard(), visitors).output.match(/(?<=^ {2})[a-z]+/gm);
  expect(listed(undefined)).toEqual(["play", "demo", "daily", "scores", "stats", "help"]);
  expect(listed(NOBODY)).toEqual([
    "play",
    "demo",
    "daily",
    "scores",
    "stats",
    "join",
    "rooms",
    "who",
    "watch",
    "help",
  ]);
});

test("any command line gets a screen or harmless text", () => {
  const board = newBoard();
  const known =
    "play join rooms --players 2 --bots --private scores stats --all --name demo who help invaders --level --top --json --help -- \x1b[2J __proto__";
  const word = fc.oneof(fc.constantFrom(...known.split(" ")), fc.string({ unit: "binary" }));
  fc.assert(
    fc.property(fc.array(word, { maxLength: 4 }), (words) => {
      const asked = readRequest(words.join(" "), board, NOBODY);
      const request = asked.resolve?.({ matches: [] }) ?? asked;
      const { output = "", message = "", start } = request.work ? finish(request.work) : request;
      expect(output + message).not.toMatch(/[\0-\x09\x0b-\x1f\x7f-\x9f]/);
      expect(start ?? output + message).toBeTruthy();
    }),
    { seed: 1, numRuns: 500 },
  );
});
