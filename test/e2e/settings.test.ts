import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder, writeIn } from "../support/command.ts";
import { playLevel } from "../support/levels.ts";
import { KEY, openArcade } from "../support/pty.ts";

test("settings apply at once, are saved, and a key of one's own works in play", async () => {
  const terminal = openArcade([]);
  await terminal.choose("Settings");
  await terminal.see("▸ Look");
  terminal.type(KEY.left);
  await terminal.see("> Look");
  await terminal.choose("Sound");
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
  await terminal.see("SETTINGS");
  await terminal.choose("Look");
  await terminal.see("unicode");
  const kept = readdirSync(join(home, ".arcade")).find((name) => name.includes("damaged"));
  expect(readFileSync(join(home, ".arcade", kept), "utf8")).toBe('{"look": "asc');
});
