// What depends on fractions of a second, with a whole cabinet on a clock that is wound by hand.
import xterm from "@xterm/headless";
import { expect, test } from "vitest";
import { Cabinet } from "../../src/screens/cabinet.ts";
import { openPlay } from "../../src/screens/play/play.ts";
import { newAttempt } from "../../src/store/attempt.ts";
import { findHome } from "../../src/store/home.ts";
import { loadLevelSet } from "../../src/store/level-files.ts";
import { openScoreboard } from "../../src/store/tables.ts";
import { createClock } from "../../src/terminal/clock.ts";
import { scratchFolder, writeIn } from "../support/command.ts";
import { LEVELS } from "../support/levels.ts";
import { KEY } from "../support/pty.ts";
import { manualTime } from "../support/time.ts";

function play(name) {
  const home = findHome({ ARCADE_HOME: scratchFolder() });
  const { set } = loadLevelSet(writeIn(home.folder, "level.txt", LEVELS[name]));
  const attempt = newAttempt(set, { first: 0, difficulty: "normal" });
  const emulator = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  const time = manualTime();
  const board = openScoreboard(home.scores);
  const { terminal } = new Cabinet(
    { write: (text) => emulator.write(text), size: () => ({ width: 80, height: 24 }), env: {} },
    { home, board, clock: createClock(time), overrides: {} },
    (cabinet) => openPlay(cabinet, attempt),
  );
  /** Types, lets time pass, and returns the screen. */
  async function after(keys, milliseconds) {
    terminal.receive(new TextEncoder().encode(keys));
    time.pass(milliseconds);
    await Promise.resolve();
    await new Promise((resolve) => emulator.write("", resolve));
    const line = (_, y) => emulator.buffer.active.getLine(y).translateToString();
    return Array.from({ length: 24 }, line).join("\n");
  }
  return { after, board };
}

test("keys still hammered as the game ends neither fill in nor submit the name", async () => {
  const { after, board } = play("door");
  await after("d", 100);
  for (let burst = 0; burst < 20; burst++) await after(" dx ", 200);
  expect(await after("", 0)).toContain("YOU WIN");
  expect(await after("", 1000)).toContain("_ _ _");
  expect(await after("   b", 0)).toContain("B _ _");
  expect(board.tables()).toEqual([]);
});

test("a lone Esc acts within 100 ms, and an arrow split after its Esc is no Esc", async () => {
  const { after } = play("corner");
  await after(KEY.escape, 20);
  expect(await after("[A", 5000)).toMatch(/^(?![^]*PAUSED) *SCORE 20/);
  expect(await after(KEY.escape, 100)).toContain("PAUSED");
});
