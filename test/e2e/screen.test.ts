import { expect, test } from "vitest";
import { arcade, scratchFolder, writeIn } from "../support/command.ts";
import { LEVELS, playLevel, scoreLine } from "../support/levels.ts";
import { KEY, openArcade } from "../support/pty.ts";

const count = (text, piece) => text.split(piece).length - 1;

function cells(terminal) {
  const { cols, rows } = terminal.emulator;
  return Array.from({ length: cols * rows }, (_, index) => {
    const cell = terminal.cell(index % cols, Math.floor(index / cols));
    return { glyph: cell.getChars(), paper: cell.getBgColor(), isInverse: !!cell.isInverse() };
  });
}

test("in play the alternate screen is entered once, never cleared, and synchronized marks pair up", async () => {
  const terminal = openArcade(["demo", "invaders"]);
  await terminal.see(/SCORE [1-9]\d\d/);
  terminal.type("q");
  await terminal.exited();
  const output = terminal.output();
  expect(count(output, "\x1b[?1049h")).toBe(1);
  // The one clear comes as the screen is left.
  expect(output.replace("\x1b[J\x1b[?25h\x1b[?1049l", "")).not.toMatch(/\x1b\[[0-3]?J|\x1bc/);
  // The exit ends the mode once more, in case a frame was cut.
  expect(output.match(/(?<=\x1b\[\?2026)[hl]/g).join("")).toMatch(/^(hl)+l$/);
});

test("shrinking to one row names the size needed, and enlarging brings back the same picture", async () => {
  const terminal = await playLevel("corner");
  terminal.type(KEY.up);
  await terminal.see("SCORE 20");
  terminal.type("p");
  await terminal.see(/PAUSED[^]*Esc back/);
  const before = cells(terminal);
  terminal.resize(80, 1);
  await terminal.see("44x18");
  terminal.resize(80, 24);
  await terminal.see(/Resume[^]*Esc back/);
  expect(cells(terminal)).toEqual(before);
});

test("a game waits while its window is too small, and goes on when it is enlarged", async () => {
  const home = scratchFolder();
  const terminal = openArcade(["play", writeIn(home, "level.txt", LEVELS.doomed)], {
    home,
    cols: 40,
  });
  await terminal.see(/PAUSED.*44x18[^]*40x24/);
  // Another game, begun later, is over by now.
  await (await playLevel("doomed")).see("GAME OVER");
  terminal.resize(100, 30);
  await terminal.see("MAZE 1: Doomed");
  await terminal.see("GAME OVER");
});

test.each([[80, 23], [119, 23], [600, 210]])("it plays at %ix%i", async (cols, rows) => {
  const terminal = await playLevel("corner", { cols, rows });
  terminal.type(KEY.up);
  await terminal.see("SCORE 20");
  expect(terminal.text().includes("pause")).toBe(rows > 23);
});

test.each([
  ["LANG=C", { env: { LANG: "C" } }],
  ["--ascii", { args: ["--ascii"] }],
])("with %s every byte is ASCII, a level's name included", async (_name, { env, args = [] }) => {
  const home = scratchFolder();
  const file = writeIn(home, "level.txt", LEVELS.corner.replace("Corner", "Café 迷路"));
  const terminal = openArcade(["play", file, ...args], { home, env });
  await terminal.see("Cafe");
  terminal.type("p?");
  await terminal.see("PAC-MAZE");
  expect(terminal.output()).toMatch(/^[\0-\x7f]*$/);
});

test("a terminal that draws box glyphs two cells wide gets ASCII", async () => {
  const terminal = openArcade([], { answer: (text) => text.replace("[1;2R", "[1;3R") });
  await terminal.see("> FireFighter");
  await terminal.see("q quit");
  expect(terminal.text()).toMatch(/^[\n -~]*$/);
});

test("every cell has a painted background, so a light theme looks the same", async () => {
  const terminal = await playLevel("corner");
  await terminal.see("q quit");
  await terminal.until(() => cells(terminal).every(({ paper }) => paper >= 16));
});

test("with NO_COLOR no colour is sent, and the chosen item still stands out", async () => {
  const terminal = openArcade([], { env: { NO_COLOR: "1" } });
  await terminal.see(/▸ FireFighter[^]*Quit/);
  const isInverse = (label) =>
    !!terminal.cell(5, terminal.lines().findIndex((line) => line.includes(label))).isInverse();
  expect([isInverse("FireFighter"), isInverse("Invaders")]).toEqual([true, false]);
  expect(terminal.output()).not.toMatch(/\x1b\[[\d;]*\d\d[\d;]*m/);
});

test.each(["no-such-terminal", "xterm-ghostty", ""])(
  "TERM=%j plays in colour, without complaint",
  async (name) => {
    const terminal = await playLevel("corner", { launcher: ["env", `TERM=${name}`] });
    terminal.type("q");
    await terminal.see("discard");
    terminal.type("y");
    expect(await terminal.exited()).toBe(0);
    expect(terminal.output()).toContain("38;5;");
    expect(terminal.text().trim()).toBe("");
  },
);

test("a terminal that answers no query still plays and leaves", async () => {
  const terminal = await playLevel("corner", { answer: () => "" });
  terminal.type(KEY.up);
  await terminal.see("SCORE 20");
  terminal.type("qy");
  expect(await terminal.exited()).toBe(0);
});

test("a link that stalls pauses the game", async () => {
  let held;
  const answer = (text) => held ? void held.push(text) : text;
  const terminal = openArcade(["play", "firefighter"], { answer, isTimed: true });
  await terminal.see("q quit");
  // A busy machine may stall the link before the test does.
  await terminal.until(() => /PAUSED/.test(terminal.text()) || !/Sparks/.test(terminal.text()));
  if (terminal.text().includes("PAUSED")) terminal.type("p");
  await terminal.seeNo(/PAUSED|Sparks/);
  held = [];
  await terminal.until(() => held.length > 0);
  // The stall is the input here, so it has to last.
  await new Promise((resolve) => setTimeout(resolve, 2500));
  expect(terminal.text()).not.toContain("PAUSED");
  terminal.type(held.join(""));
  held = undefined;
  await terminal.see("PAUSED");
});

test("TERM=dumb gets one line that points to line mode", async () => {
  const terminal = openArcade([], { env: { TERM: "dumb" } });
  expect(await terminal.exited()).toBe(2);
  expect(terminal.output()).toMatch(/^[^\n\x1b]*escape --plain[^\n\x1b]*\n$/);
});

test("without a terminal it says so and mentions ssh -t", async () => {
  for (const args of [[], ["play", "invaders"], ["demo"]]) {
    expect(await arcade(args)).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining("ssh -t"),
    });
  }
});

test("tags and control characters in a stored name or title are shown as text", async () => {
  const home = scratchFolder();
  const level = "{red-fg}x\x1b]0;owned\x07\x1b[2J 迷路";
  writeIn(
    home,
    ".arcade/scores.jsonl",
    scoreLine({ game: "firefighter", name: "{/}", level, set: "1" }),
  );
  const terminal = openArcade([], { home });
  await terminal.choose("High scores");
  await terminal.see(/\{red-fg\}x\?\]0;owned\?\?\[2J 迷路, normal[^]*1\. +\{\/\}/);
  expect(terminal.output()).not.toMatch(/\x1b\]|\x07/);
});
