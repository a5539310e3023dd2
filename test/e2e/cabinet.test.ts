import { expect, test } from "vitest";
import { scratchFolder, writeIn } from "../support/command.ts";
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
    await terminal.see("High scores");
    await terminal.choose("Quit");
    expect(await terminal.exited()).toBe(0);
    expect(modesOf(terminal)).toEqual(RESTORED);
    expect(await listedScores(terminal.home)).toEqual([]);
  },
);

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
  await terminal.choose("Yes, restart");
  await terminal.see("SCORE 0");
});

test("the demo plays by itself and saves nothing", async () => {
  const terminal = openArcade(["demo", "pacmaze"]);
  await terminal.see(/SCORE [1-9]\d* +DEMO/);
  terminal.type("q");
  expect(await terminal.exited()).toBe(0);
  expect(await listedScores(terminal.home)).toEqual([]);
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
