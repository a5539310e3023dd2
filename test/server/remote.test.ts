import fc from "fast-check";
import { expect, test } from "vitest";
import { ANN, ask, emptyServer, newHome } from "../club/support.ts";
import { scratchFolder, writeIn } from "../support/command.ts";
import { SHORT_MAZE } from "../support/ssh.ts";

const SERVER = { server: emptyServer() };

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
  expect(ask(newHome(), command, SERVER)).toEqual({
    start: expect.any(Function),
    overrides,
  });
});

test("no word is a path, and no other command of the arcade is there", () => {
  const home = newHome();
  const level = writeIn(scratchFolder(), "walk.txt", SHORT_MAZE);
  const commands = [
    "play",
    "demo",
    "levels show",
    "levels check",
    "sim",
    "levels edit",
    "scores import",
    "scores remove",
    "play pacmaze --level",
  ];
  for (
    const command of [
      ...commands.map((each) => `${each} ${level}`),
      "serve",
      "doctor",
      "who",
      "players",
    ]
  ) {
    expect(ask(home, command), command).toMatchObject({ status: 2 });
  }
  expect(ask(home, `replay ${level}`).message).toContain("no score has the ID");
  expect(ask(home, "play escape --watch").message).toContain("unknown option");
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
  expect(ask(newHome(), command, SERVER))
    .toMatchObject({ status, message: expect.stringContaining(words) });
});

test("help lists the commands that this place has", () => {
  const listed = (visit) =>
    ask(newHome(), "help", visit).output.match(/(?<=^ {2})[a-z]+/gm).join(" ");
  expect(listed()).toBe("play demo daily name scores stats replay levels help");
  expect(listed(SERVER)).toBe(
    "play demo daily join rooms who watch name scores stats replay levels help",
  );
});

test("levels lists and shows the host's sets, and names no path of the machine", () => {
  const home = newHome();
  writeIn(home.levels, "walks/short.txt", SHORT_MAZE);
  const { output } = ask(home, "levels pacmaze --json");
  expect(JSON.parse(output).at(-1)).toMatchObject({
    game: "pacmaze",
    name: "Short Walk",
    file: "walks/short.txt",
  });
  expect(output + ask(home, "levels list").output).not.toMatch(/[" ]\//);
  expect(ask(home, "levels show walks").output).toContain("#P...#");
  expect(ask(home, "levels show walks --level 9").status).toBe(2);
});

test("any command line gets a screen or harmless text", () => {
  const home = newHome();
  const known =
    "play join rooms --players 2 --bots --private scores stats --all --name name --add-key replay show demo who help invaders --level --top --json --help -- \x1b[2J __proto__";
  const word = fc.oneof(fc.constantFrom(...known.split(" ")), fc.string({ unit: "binary" }));
  fc.assert(
    fc.property(fc.array(word, { maxLength: 4 }), (words) => {
      const { output = "", message = "", start } = ask(home, words.join(" "), {
        ...SERVER,
        key: ANN,
      });
      expect(output + message).not.toMatch(/[\0-\x09\x0b-\x1f\x7f-\x9f]/);
      expect(start ?? output + message).toBeTruthy();
    }),
    { seed: 1, numRuns: 500 },
  );
});
