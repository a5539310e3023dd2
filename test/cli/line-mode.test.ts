import { PassThrough, Writable } from "node:stream";
import { expect, it } from "vitest";
import { playLines } from "../../src/cli/line-mode.ts";
import { startRun, stepRun } from "../../src/engine/run.ts";
import { escape } from "../../src/games/escape/game.ts";
import { runSetup } from "../games/escape/support.ts";

const HALL = { name: "Hall", settings: {}, rows: ["####", "#P.E", "####"] };
const DEN = { name: "Den", settings: { hint: "Run" }, rows: ["######", "EP..M#", "######"] };

async function play(levels, typed, { unicode = true, end = true, broken = false, mode } = {}) {
  const run = startRun(escape, { ...runSetup(levels), mode });
  const input = new PassThrough();
  let text = "";
  const output = new Writable({
    write(chunk, _, done) {
      text += chunk;
      done(broken ? new Error("closed") : null);
    },
  }).on("error", () => {});
  input.write(typed);
  if (end) input.end();
  await playLines(run, { input, output, unicode }, (buttons) => stepRun(run, [buttons]));
  return { text, run, input };
}

it("prints instructions, the room after each move, and the win", async () => {
  const { text, run } = await play([HALL, DEN], " D \r\nd\na");
  expect(text).toMatch(
    /Type w[^]*#P\.E[^]*#\.PE[^]*Well done[^]*Room 2 of 2: Den\nRun[^]*EP\.\.M#/,
  );
  expect(text).toMatch(/YOU WIN\nSCORE 2000\n$/);
  expect(text).toMatch(/^[ -~\n]+$/);
  expect(run.outcome).toBe("won");
});

it("ends the game on a capture, without waiting for the input to end", async () => {
  const { text, input } = await play([DEN], "d\nd\n", { end: false });
  expect(text).toMatch(/A monster caught you.\n\nGAME OVER\nSCORE 0\n$/);
  expect([input.listenerCount("data"), input.isPaused()]).toEqual([0, true]);
});

it("charges no turn for a wall or for anything that is not a move", async () => {
  const { text, run } = await play([HALL], "w\ndd\n\nz\nconstructor\n");
  expect(text).toContain("A wall is in the way");
  expect(text.match(/That is not a move/g)).toHaveLength(4);
  expect(run.state.position.turn).toBe(0);
});

it.each([["q", "d\nQ\nd\n"], ["the end of input", "d\n"]])("leaves at %s", async (_, typed) => {
  const { text, run } = await play([HALL], typed);
  expect(text).toMatch(/You leave the game.\nSCORE 0\n$/);
  expect([run.outcome, run.state.position.turn]).toEqual(["playing", 1]);
});

it("stops when nobody reads the output", async () => {
  const { run } = await play([HALL], "d\nd\n", { end: false, broken: true });
  expect(run.tick).toBe(0);
});

it("uses the level's glyphs, and shows its words as text", async () => {
  const settings = { "player-glyph": "☺", "wall-glyph": "%", hint: "\x1b[2Jé" };
  expect((await play([{ ...HALL, settings }], "")).text).toMatch(/\?\[2Jé[^]*%☺\.E/);
  expect((await play([{ ...HALL, settings }], "", { unicode: false })).text)
    .toMatch(/\?\[2J\?[^]*%P\.E/);
});

it("says which way an exit is moving", async () => {
  const rows = ["#####", "#P..E", "#...#", "#####"];
  const { text } = await play([{ name: "", settings: { "moving-exit": "yes" }, rows }], "s\n");
  expect(text).toMatch(/Exit moving south[^]*Exit moving north/);
});

it("takes a step back with u or x, and tells the par route of a room left over par", async () => {
  const { text } = await play([HALL], "u\nd\nU\nd\nx\nd\na\nd\nd\n");
  expect(text).toMatch(/no step to take back[^]*worth 950[^]*worth 900[^]*The par route was dd\./);
  expect(text).toMatch(/YOU WIN\nSCORE 800\n$/);
});

it("says when there is no way out, and takes no catch back", async () => {
  const rows = ["########", "#P.....E", "###.####", "###.####", "###M####", "########"];
  const { text } = await play(
    [{ name: "", settings: {}, rows: rows.with(1, "#.P....E") }],
    "a\nd\na\nd\nu\n",
  );
  expect(text).toMatch(/There is no way out. Type u[^]*A monster caught you.\n\nGAME OVER/);
  expect(text).not.toContain("Step taken back");
});

it("says a script's first words before the first move of each room, and once", async () => {
  const greeting = (argument) => [{ on: "clock", at: 0, action: "say", argument }];
  const levels = [{ ...HALL, script: greeting("Hello") }, { ...DEN, script: greeting("Again") }];
  const { text } = await play(levels, "d\nd\na\n");
  expect(text.match(/Hello|Again|Your move|YOU WIN/g).join())
    .toBe("Hello,Your move,Your move,Again,Your move,YOU WIN");
});

it("counts a rush's turns down, and starts a room again after a catch", async () => {
  const { text } = await play([DEN], "d\nd\na\n", { mode: "rush" });
  expect(text).toMatch(/Room 1: Den[^]*180 turns left[^]*A monster caught you/);
  expect(text).toMatch(/Tip: go left\.\nA new start, worth 500\.\n178 turns left/);
  expect(text).toMatch(/Room 2: Den[^]*177 turns left[^]*SCORE 500\n$/);
});
