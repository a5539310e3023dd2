import { expect, test } from "vitest";
import { playLevel } from "../support/levels.ts";
import { KEY } from "../support/pty.ts";

test("game keys that land on a sudden pause neither resume nor restart the run", async () => {
  const terminal = await playLevel("corner");
  terminal.type(KEY.up);
  await terminal.see("SCORE 20");
  terminal.type(`\x1b[O ${KEY.down} ${KEY.down}`);
  await terminal.see("▸ Help");
  expect(terminal.text()).toContain("SCORE 20");
});

test("help in play says that the game is paused, and returns to it", async () => {
  const terminal = await playLevel("corner");
  terminal.type("?");
  await terminal.see("PAC-MAZE: PAUSED");
  terminal.type(`x${KEY.up}`);
  await terminal.see("SCORE 20");
  expect(terminal.text()).not.toContain("PAUSED");
});
