import { execFileSync } from "node:child_process";
import process from "node:process";
import { expect, onTestFinished } from "vitest";
import { execute } from "../support/command.ts";
import { KEY, openTerminal } from "../support/pty.ts";

/** Root writes anywhere, unless it gives up the capability to. */
export const AS_PLAYER = process.getuid() === 0
  ? ["setpriv", "--bounding-set=-dac_override,-dac_read_search", "--inh-caps=-all"]
  : ["env"];

/** Returns the function that undoes it, which also runs when the test ends. */
export function makeReadOnly(folder) {
  const undo = () => void execFileSync("chmod", ["-R", "u+w", folder]);
  execFileSync("chmod", ["-R", "a-w", folder]);
  onTestFinished(undo);
  return undo;
}

/** Runs `command`, a list of words, as someone whom file modes bind. */
export function asPlayer(command, options) {
  return execute(AS_PLAYER[0], [...AS_PLAYER.slice(1), ...command], options);
}

/** Goes from the menu into a built-in level, scores, and leaves. */
export async function playFromMenu(command, options) {
  const terminal = openTerminal(AS_PLAYER[0], [...AS_PLAYER.slice(1), ...command], options);
  await terminal.choose("Pac-maze");
  await terminal.see("Enter starts");
  terminal.type(KEY.enter);
  await terminal.see("SCORE 0");
  terminal.type(KEY.left);
  await terminal.see(/SCORE [1-9]/);
  terminal.type("q");
  await terminal.see("discard this run?");
  terminal.type("y");
  await terminal.see("High scores");
  await terminal.choose("Quit");
  expect(await terminal.exited()).toBe(0);
}
