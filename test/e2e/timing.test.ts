// What depends on fractions of a second, with a whole cabinet on a clock that is wound by hand.
import { expect, test } from "vitest";
import { openPlay } from "../../src/screens/play/play.ts";
import { attemptAt, testCabinet } from "../support/cabinet.ts";
import { KEY } from "../support/pty.ts";

const play = (name) => testCabinet((cabinet) => openPlay(cabinet, attemptAt(name)));

test("keys still hammered as the game ends neither fill in nor submit the name", async () => {
  const { after, board } = play("door");
  await after("d", 100);
  for (let burst = 0; burst < 20; burst++) await after(" dx ", 200);
  expect(await after("", 0)).toContain("YOU WIN");
  expect(await after("", 1000)).toContain("_ _ _");
  expect(await after("   b", 0)).toContain("B _ _");
  expect(board.tables().flatMap((table) => board.scoresIn(table))).toMatchObject([{ name: "???" }]);
});

test("a lone Esc acts within 100 ms, and an arrow split after its Esc is no Esc", async () => {
  const { after } = play("corner");
  await after(KEY.escape, 20);
  expect(await after("[A", 5000)).toMatch(/^(?![^]*PAUSED) *SCORE 20/);
  expect(await after(KEY.escape, 100)).toContain("PAUSED");
});
