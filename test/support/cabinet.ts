// A whole cabinet in this process, on a clock that is wound by hand.
import xterm from "@xterm/headless";
import { onTestFinished } from "vitest";
import { Cabinet } from "../../src/screens/cabinet.ts";
import { sharedContext } from "../../src/screens/context.ts";
import { newAttempt } from "../../src/store/attempt.ts";
import { findHome } from "../../src/store/home.ts";
import { loadLevelSet } from "../../src/store/levels/level-files.ts";
import { scratchFolder, writeIn } from "./command.ts";
import { LEVELS } from "./levels.ts";
import { manualTime } from "./time.ts";

/** `start` opens the first screen. Cabinets that are given one `context` stand side by side. */
export function testCabinet(
  start,
  { cols = 80, rows = 24, env = {}, context = testContext() } = {},
) {
  const emulator = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  const size = () => ({ width: emulator.cols, height: emulator.rows });
  const writes = [];
  const write = (text) => {
    writes.push(text);
    emulator.write(text);
  };
  const cabinet = new Cabinet({ write, size, env }, context, start);
  onTestFinished(() => void cabinet.close(0));

  /** Types, lets time pass, and returns the screen. */
  async function after(keys, milliseconds = 0) {
    cabinet.terminal.receive(new TextEncoder().encode(keys));
    context.clock.time.pass(milliseconds);
    await new Promise((resolve) => setImmediate(resolve));
    await new Promise((resolve) => emulator.write("", resolve));
    const line = (_, y) =>
      emulator.buffer.active.getLine(y).translateToString(true, 0, emulator.cols);
    return Array.from({ length: emulator.rows }, line).join("\n");
  }

  function resize(width, height) {
    emulator.resize(width, height);
    cabinet.resized();
  }

  return { cabinet, after, resize, writes, emulator, ...context };
}

export function testContext(extra = {}) {
  const home = extra.home ?? findHome({ ARCADE_HOME: scratchFolder() });
  return { ...sharedContext(home, manualTime()), ...extra };
}

/** An attempt at one of LEVELS. */
export function attemptAt(name, choices = {}) {
  const { set } = loadLevelSet(writeIn(scratchFolder(), "level.txt", LEVELS[name]));
  return newAttempt(set, { first: 0, difficulty: "normal", ...choices });
}
