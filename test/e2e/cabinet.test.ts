import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { arcade, scratchFolder, writeIn } from "../support/command.ts";
import { enterName, LEVELS, listedScores, playLevel } from "../support/levels.ts";
import { KEY, modesOf, openArcade, RESTORED } from "../support/pty.ts";

test.each([
  ["FireFighter", "water"],
  ["Invaders", "fire"],
  ["Pac-maze", "ghost"],
  ["Escape", "exit"],
])(
  "%s: menu, instructions, play, pause, help, quit, and a restored terminal",
  async (title, word) => {
    const terminal = openArcade([]);
    await terminal.see("Difficulty");
    terminal.type(KEY.right);
    await terminal.see("hard");
    await terminal.choose(title);
    await terminal.see("on hard");
    expect(terminal.text()).toContain(word);
    terminal.type(KEY.enter);
    await terminal.see(/SCORE 0.* 1 ?\n/);
    terminal.type("P");
    await terminal.see("PAUSED");
    await terminal.choose("Help");
    await terminal.see(title.toUpperCase());
    terminal.type("x");
    await terminal.choose("Resume");
    await terminal.seeNo("PAUSED");
    terminal.type("q");
    await terminal.see("discard this run?");
    terminal.type("y");
    await terminal.choose("Quit");
    expect(await terminal.exited()).toBe(0);
    expect(modesOf(terminal)).toEqual(RESTORED);
    expect(await listedScores(terminal.home)).toEqual([]);
  },
);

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
])("%s is played to GAME OVER, and can be played again", async (game, level, keys) => {
  const home = scratchFolder();
  const terminal = openArcade(["play", writeIn(home, "level.txt", level), "--difficulty", "hard"], {
    home,
  });
  await terminal.see("SCORE");
  terminal.type(keys);
  await terminal.see("GAME OVER");
  await enterName(terminal, "z");
  await terminal.choose("Play again");
  await terminal.seeNo("GAME OVER");
  expect(await listedScores(home)).toMatchObject([{
    game,
    name: "Z",
    level: "level",
    difficulty: "hard",
  }]);
});

test("a folder is a campaign in natural name order, and a later start has its own table", async () => {
  const home = scratchFolder();
  for (const number of [10, 2, 1]) {
    writeIn(home, `rooms/room${number}.txt`, LEVELS.door.replace("One Step", `Door${number}`));
  }
  const terminal = openArcade(["play", "rooms", "--level", "door2"], { home });
  await terminal.see("ROOM 2: Door2");
  terminal.type("d");
  await terminal.see("ROOM 3: Door10");
  terminal.type("d");
  await terminal.see("YOU WIN");
  await enterName(terminal, "a");
  expect(await listedScores(home)).toMatchObject([{ level: "rooms from 2" }]);
});

test("restart begins again from nothing", async () => {
  const terminal = await playLevel("corner");
  terminal.type(KEY.up);
  await terminal.see("SCORE 20");
  terminal.type(KEY.escape);
  await terminal.choose("Restart");
  await terminal.see("SCORE 0");
});

test("the demo plays by itself and saves nothing", async () => {
  const terminal = openArcade(["demo", "pacmaze"]);
  await terminal.see(/SCORE [1-9]\d* +DEMO/);
  terminal.type("q");
  expect(await terminal.exited()).toBe(0);
  expect(await listedScores(terminal.home)).toEqual([]);
});

test("settings apply at once, are saved, and a key of one's own works in play", async () => {
  const terminal = openArcade([]);
  await terminal.choose("Settings");
  await terminal.see("▸ Look");
  terminal.type(KEY.left);
  await terminal.see("> Look");
  await terminal.choose("Bell");
  await terminal.choose("Key: up");
  await terminal.see("press a key");
  terminal.type("i");
  await terminal.see(/Key: up +i /);
  const saved = JSON.parse(readFileSync(join(terminal.home, ".arcade/settings.json"), "utf8"));
  expect(saved).toMatchObject({ v: 1, look: "ascii", bell: "on", keys: { up: "i" } });

  const game = await playLevel("corner", terminal);
  game.type("I");
  await game.see("SCORE 20");
  expect(game.output()).toMatch(/^[\0-\x7f]*$/);
});

test.each([["on", true], ["off", false]])(
  "with the bell %s, a lost life rings: %s",
  async (bell, rings) => {
    const home = scratchFolder();
    writeIn(home, ".arcade/settings.json", JSON.stringify(rings ? { v: 1, bell } : { v: 1 }));
    const terminal = await playLevel("doomed", { home });
    await terminal.see("GAME OVER");
    expect(terminal.output().includes("\x07")).toBe(rings);
  },
);

test("a damaged settings file gives defaults and a notice, and is kept", async () => {
  const home = scratchFolder();
  const path = writeIn(home, ".arcade/settings.json", '{"look": "asc');
  const terminal = openArcade([], { home });
  await terminal.see("settings.json is damaged");
  terminal.type(KEY.right);
  await terminal.see("hard");
  expect(readFileSync(path, "utf8")).toBe('{"look": "asc');
  await terminal.choose("Settings");
  await terminal.choose("Look");
  await terminal.see("unicode");
  const kept = readdirSync(join(home, ".arcade")).find((name) => name.includes("damaged"));
  expect(readFileSync(join(home, ".arcade", kept), "utf8")).toBe('{"look": "asc');
});

test("the doctor tests keys live and leaves its report on the screen", async () => {
  const terminal = openArcade(["doctor"], { keyboardFlags: 31 });
  await terminal.see(/Key releases +yes/);
  terminal.type("\x1b[97u\x1b[97;1:3u");
  await terminal.see(/a +press +left[^]*a +release +left/);
  terminal.type("\x1b[113u");
  expect(await terminal.exited()).toBe(0);
  expect(terminal.text()).toMatch(/Terminal +xterm-256color, 80x24[^]*scores\.jsonl/);
  expect(modesOf(terminal)).toEqual(RESTORED);
});
