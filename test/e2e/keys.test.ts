import { expect, test } from "vitest";
import { scratchFolder, writeIn } from "../support/command.ts";
import { playLevel } from "../support/levels.ts";
import { KEY, openArcade } from "../support/pty.ts";

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const KITTY = { leftDown: "\x1b[D", leftUp: "\x1b[1;1:3D", space: "\x1b[32u\x1b[32;1:3u" };

/** Opens the firing range, and waits until the cannon can move. */
async function range(options = {}) {
  const terminal = await playLevel("range", { args: ["--ascii"], ...options });
  await terminal.see("q quit");
  await terminal.seeNo("WAVE 1: Range");
  const formation = () =>
    terminal.lines().slice(1, 15).join("").replace(/[ .]/g, "_").replace(/\W/g, "#");
  const cannon = () => terminal.lines()[22].match(/[[(/<]\S{3}[\])\\>]/)?.index;
  /** Waits for the aliens to take some steps, which shows that ticks have passed. */
  async function ticksPass() {
    for (let step = 0; step < 8; step++) {
      const before = formation();
      await terminal.until(() => formation() !== before);
    }
  }
  await ticksPass();
  return { terminal, cannon, ticksPass };
}

test("every form of an arrow is the same key, also when it is split between reads", async () => {
  const terminal = openArcade([]);
  await terminal.see("▸ FireFighter");
  terminal.type("\x1bOB");
  await terminal.see("▸ Invaders");
  terminal.type("\x1b[1;129B");
  await terminal.see("▸ Pac-maze");
  terminal.type("\x1b[");
  await pause(20);
  terminal.type("A");
  await terminal.see("▸ Invaders");
});

test("a lone Esc pauses and resumes", async () => {
  const terminal = await playLevel("corner");
  terminal.type(KEY.escape);
  await terminal.see("PAUSED");
  terminal.type(KEY.escape);
  await terminal.seeNo("PAUSED");
});

test("on a Russian layout, letters act by position with the protocol, and Ctrl-C works", async () => {
  const terminal = await playLevel("corner", { keyboardFlags: 31 });
  terminal.type("\x1b[1094::119u\x1b[1094::119;1:3u");
  await terminal.see("SCORE 20");
  terminal.type("\x1b[1089::99;5u");
  expect(await terminal.exited()).toBe(130);
});

test("a name in another alphabet arrives whole when a character is split between reads", async () => {
  const terminal = await playLevel("door");
  terminal.type("ф" + KEY.right);
  await terminal.see("Type your name");
  for (const byte of new TextEncoder().encode("жé")) {
    terminal.type(Uint8Array.of(byte));
    await pause(20);
  }
  await terminal.see("Ж É _");
});

test("the protocol is on in play only", async () => {
  const terminal = openArcade([], { keyboardFlags: 31 });
  await terminal.choose("Invaders");
  await terminal.see("starts");
  expect(terminal.keyboardStack).toEqual([]);
  terminal.type(KEY.enter);
  await terminal.see("SCORE");
  expect(terminal.keyboardStack).toEqual([7]);
  terminal.type("\x1b[112u");
  await terminal.see("PAUSED");
  expect(terminal.keyboardStack).toEqual([]);
});

test("with releases the cannon moves through a shot and silence, until the release", async () => {
  const { terminal, cannon, ticksPass } = await range({ keyboardFlags: 31 });
  terminal.type("\x1b[C" + KITTY.space);
  await terminal.until(() => cannon() > 70);
  terminal.type("\x1b[1;1:3C" + KITTY.leftDown);
  await terminal.until(() => cannon() < 68);
  terminal.type(KITTY.leftUp);
  await ticksPass();
  const stopped = cannon();
  await ticksPass();
  expect(cannon()).toBe(stopped);
  expect(stopped).toBeGreaterThan(2);
});

test("a terminal with only part of the protocol falls back, and no key sticks", async () => {
  const home = scratchFolder();
  writeIn(home, ".arcade/settings.json", '{"v": 1, "cannon": "hold"}');
  const { terminal, cannon, ticksPass } = await range({ home, keyboardFlags: 1 });
  const start = cannon();
  terminal.type(KITTY.leftDown);
  await ticksPass();
  expect(cannon()).toBe(start - 1);
});

test("without releases a press glides the cannon to the edge, through a shot", async () => {
  const home = scratchFolder();
  writeIn(home, ".arcade/settings.json", '{"v": 1, "cannon": "glide"}');
  const { terminal, cannon } = await range({ home });
  expect(terminal.lines()[23]).toContain("Down stop");
  terminal.type(KEY.left + " ");
  await terminal.until(() => cannon() <= 1);
});

test("losing the focus pauses and lets go of a held key", async () => {
  const { terminal, cannon, ticksPass } = await range({ keyboardFlags: 31 });
  terminal.type(KITTY.space + KITTY.leftDown + "\x1b[O");
  await terminal.see("PAUSED");
  const paused = cannon();
  terminal.type("p");
  await terminal.seeNo("PAUSED");
  await ticksPass();
  expect(cannon()).toBe(paused);
});

test("a large paste in play is dropped", async () => {
  const terminal = await playLevel("corner");
  terminal.type(`\x1b[200~${"qy\rd".repeat(20_000)}\x1b[201~`);
  const timer = setInterval(() => terminal.type(KEY.up), 150);
  await terminal.see("SCORE 20").finally(() => clearInterval(timer));
  expect(terminal.output()).not.toContain("PAUSED");
});
