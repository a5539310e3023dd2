import { expect, test } from "vitest";
import { arcade, scratchFolder, writeIn } from "../support/command.ts";
import { enterName, LEVELS, listedScores, playLevel } from "../support/levels.ts";
import { KEY, openArcade } from "../support/pty.ts";

test("a won maze: name, the new score in the table at once, the high scores, the command line", async () => {
  const terminal = await playLevel("shaft");
  terminal.type("w");
  await terminal.see("YOU WIN");
  await terminal.choose("Stop and enter a name");
  await enterName(terminal, `abx${KEY.backspace}cd`);
  await terminal.see(/1\. +ABC +20/);
  await terminal.choose("Main menu");
  await terminal.choose("High scores");
  await terminal.see("HIGH SCORES");
  await terminal.see(/Shaft, normal[^]*1\. +ABC +20/);
  terminal.type("qq");
  expect(await terminal.exited()).toBe(0);
  expect(await listedScores(terminal.home)).toMatchObject([
    { rank: 1, game: "pacmaze", name: "ABC", score: 20, level: "Shaft", difficulty: "normal" },
  ]);
});

test("a winner goes round again, keeps the score, and the whole run verifies", async () => {
  const terminal = await playLevel("shaft");
  terminal.type("k");
  await terminal.choose("Go round again");
  await terminal.see("lap 2");
  terminal.type(KEY.up);
  await terminal.choose("Stop and enter a name");
  await enterName(terminal, "two");
  const [{ id, score }, ...others] = await listedScores(terminal.home);
  expect([score, others]).toEqual([40, []]);
  expect((await arcade(["replay", id, "--verify"], terminal)).stdout).toContain("score 40, won");
});

test.each([
  ["firefighter", "game: firefighter\ngrowth: 4\n---\n3TT\n", ""],
  ["invaders", "game: invaders\nspeed: 4\nshields: 0\n---\nA\n", ""],
  ["pacmaze", LEVELS.doomed.replace("name: Doomed\n", ""), ""],
  ["escape", "game: escape\n---\n#######\n#EP.M.#\n#######\n", "d"],
])("%s is lost without a point, and can be played again", async (_game, level, keys) => {
  const home = scratchFolder();
  const terminal = openArcade(["play", writeIn(home, "level.txt", level), "--difficulty", "hard"], {
    home,
  });
  await terminal.see("SCORE");
  terminal.type(keys);
  await terminal.see("GAME OVER");
  await terminal.see("enters no table");
  await terminal.choose("Play again");
  await terminal.seeNo("GAME OVER");
  expect(await listedScores(home)).toEqual([]);
});

test("a lost run with points asks for a name, and enters its table", async () => {
  const home = scratchFolder();
  const level = writeIn(
    home,
    "level.txt",
    "game: pacmaze\nlives: 1\n---\n#########\n#.P  G..#\n#########\n",
  );
  const terminal = openArcade(["play", level, "--difficulty", "hard"], { home });
  await terminal.see("SCORE");
  terminal.type(KEY.left);
  await terminal.see("GAME OVER");
  await enterName(terminal, "z");
  expect(await listedScores(home)).toMatchObject([{
    name: "Z",
    score: 10,
    level: "level",
    difficulty: "hard",
  }]);
});
