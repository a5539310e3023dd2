import { existsSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { FIXTURES } from "../levels/support.ts";
import { arcade, scratchFolder, writeIn } from "../support/command.ts";
import { KEY, modesOf, openArcade, RESTORED } from "../support/pty.ts";

/** A room that one step to the right wins. It waits for that step, and so does its banner. */
const room = (name) => `game: escape\nname: ${name}\n---\n####\n#.PE\n####\n`;
const BROKEN = "game: escape\n---\n####\n#?PE\n####\n";

describe("play --watch", () => {
  it("starts again at each save, shows a broken one, and saves no score", async () => {
    const home = scratchFolder();
    const path = writeIn(home, "room.txt", room("First"));
    const terminal = openArcade(["play", path, "--watch"], { home });
    await terminal.see("SCORE");
    terminal.type("p");
    await terminal.see("PAUSED");

    writeIn(home, "room.txt", BROKEN);
    await terminal.see(' room.txt:4:2: error: unknown glyph "?"');
    await terminal.see("Waiting for the next save");
    rmSync(path);
    await terminal.see("no such file");

    renameSync(writeIn(home, "room.txt.new", room("Second")), path);
    await terminal.see("Second");
    terminal.type(KEY.right);
    await terminal.see("YOU WIN");
    await terminal.see("saves no score");

    writeIn(home, "room.txt", room("Third"));
    await terminal.see("Third");
    terminal.type("qy");
    expect(await terminal.exited()).toBe(0);
    expect(modesOf(terminal)).toEqual(RESTORED);
    expect(existsSync(join(home, ".arcade/scores.jsonl"))).toBe(false);
  });

  it("waits on a folder that starts broken, and goes to the level that was edited", async () => {
    const home = scratchFolder();
    writeIn(home, "rooms/1.txt", BROKEN);
    writeIn(home, "rooms/2.txt", room("Two"));
    const terminal = openArcade(["play", "rooms", "--watch"], { home });
    await terminal.see("rooms/1.txt:4:2: error");
    writeIn(home, "rooms/1.txt", room("One"));
    await terminal.see("ROOM 1: One");
    writeIn(home, "rooms/2.txt", room("Edited"));
    await terminal.see("ROOM 2: Edited");
    terminal.type(KEY.ctrlC);
    expect(await terminal.exited()).toBe(130);
  });

  it("needs a file that exists", async () => {
    expect(await arcade(["play", "pacmaze", "--watch"]))
      .toMatchObject({ status: 2, stderr: expect.stringContaining("needs a file") });
    expect(await arcade(["play", "gone.txt", "--watch"]))
      .toMatchObject({ status: 1, stderr: "gone.txt: no such file or folder\n" });
  });
});

it("plays a foreign maze as it is", async () => {
  const terminal = openArcade(["play", join(FIXTURES, "foreign/yard.lay")]);
  await terminal.see("MAZE 1: yard");
  terminal.type(KEY.left);
  await terminal.see(/SCORE [1-9]/);
});

describe("the menu's custom levels", () => {
  it("show a broken file with its error, and play the one beside it", async () => {
    const home = scratchFolder();
    writeIn(home, ".arcade/levels/a-broken.txt", BROKEN);
    writeIn(home, ".arcade/levels/b.txt", room("{red-fg}Mine"));
    writeIn(home, ".arcade/levels/trip/1.txt", room("One"));
    writeIn(home, ".arcade/levels/trip/2.txt", room("Two"));
    const terminal = openArcade([], { home });
    await terminal.choose("Custom levels");
    await terminal.see(/a-broken.txt +has an error/);
    await terminal.see('a-broken.txt:4:2: error: unknown glyph "?"');
    await terminal.see("#?PE");
    await terminal.see(/trip +Escape +2 levels/);
    terminal.type(KEY.down + KEY.enter);
    await terminal.seeNo("CUSTOM LEVELS");
    terminal.type(KEY.enter);
    await terminal.see("ROOM 1: {red-fg}Mine");
    terminal.type(KEY.right);
    await terminal.see("YOU WIN");
  });

  it("say where they go when there are none", async () => {
    const terminal = openArcade([]);
    await terminal.choose("Custom levels");
    await terminal.see("arcade levels new");
  });
});
