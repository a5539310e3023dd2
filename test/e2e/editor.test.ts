import {
  chmodSync,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { arcade, eventually, scratchFolder, writeIn } from "../support/command.ts";
import { KEY, modesOf, openArcade, RESTORED } from "../support/pty.ts";

const ctrl = (letter) => String.fromCharCode(letter.charCodeAt(0) - 96);
const [END, PAGE_DOWN] = ["\x1b[F", "\x1b[6~"];
const maze = (row = "#P....#") => `game: pacmaze\n---\n#######\n${row}\n#######\n`;
/** Paints a power pellet two cells right of the player. */
const AN_EDIT = KEY.down + KEY.right.repeat(3) + "o";
const EDITED = maze("#P.o..#");

function edit(home, name, args = [], options = {}) {
  const editor = openArcade(["levels", "edit", name, ...args], { home, ...options });
  return { ...editor, read: (file = name) => readFileSync(join(home, file), "utf8") };
}

async function open(text, { name = "a.txt", args, ...options } = {}) {
  const home = scratchFolder();
  writeIn(home, name, text);
  const editor = edit(home, name, args, options);
  await editor.see("Ctrl-S save");
  return editor;
}

async function withUnsavedWork(options) {
  const editor = await open(maze(), options);
  editor.type(AN_EDIT);
  await editor.see("unsaved");
  return editor;
}

async function saved(editor) {
  editor.type(ctrl("s"));
  await editor.see("Saved ");
  return editor.read();
}

describe("editing", () => {
  test("a line is one step of undo, and the rest of the file is kept", async () => {
    const file = (row) =>
      `// mine\r\ngame: pacmaze\r\nlegend: %=#\r\n%%%%%%\r\n${row}\r\n%P...%\r\n`;
    const editor = await open(file("%....%"), { args: ["--ascii", "--no-color"], rows: 23 });
    editor.type(KEY.down + KEY.enter + KEY.right.repeat(3) + KEY.enter);
    await editor.see("pellets 4");
    expect(modesOf(editor).mouse).toBe("drag");
    expect(await saved(editor)).toBe(file("%%%%.%"));
    editor.type(ctrl("u"));
    await editor.see("pellets 7");
    expect(await saved(editor)).toBe(file("%....%"));
    editor.type(ctrl("r"));
    await editor.see("pellets 4");
    editor.type(ctrl("u") + "q");
    expect(await editor.exited()).toBe(0);
    expect(modesOf(editor)).toEqual(RESTORED);
    expect(editor.output()).toMatch(/^[\0-\x7f]*$/);
  });

  test("a new level asks for its game, and is mirrored and resized", async () => {
    const editor = edit(scratchFolder(), "new.txt");
    await editor.choose("Invaders");
    await editor.see("No problems");
    editor.type(ctrl("g"));
    await editor.choose("Resize");
    editor.type("4x2" + KEY.enter + ctrl("g") + KEY.enter + "\t" + KEY.up + KEY.enter);
    await editor.see(/4x3 +unsaved/);
    editor.type(ctrl("b"));
    await editor.choose("Paint left and right");
    editor.type("b");
    expect(await saved(editor)).toMatch(/game: invaders\n[^]*\n---\nB\.\.B\n.{4}\n.{4}\n$/);
  });

  test("a cancelled resize loses nothing", async () => {
    const editor = await open(maze());
    editor.type(ctrl("g") + KEY.enter + KEY.left.repeat(4));
    await editor.see("RESIZE to 3x3");
    editor.type(KEY.escape);
    await editor.see(/7x3 +pellets 4/);
    expect(await saved(editor)).toBe(maze());
  });

  test("errors in the header and the grid are found and mended", async () => {
    const editor = await open(maze("#P..?.#").replace("---", "speed: fast\n---"));
    await editor.see("2 errors");
    editor.type(ctrl("p"));
    await editor.see("cannot be played");
    editor.type(ctrl("n") + KEY.enter + ctrl("u") + "9" + KEY.enter);
    await editor.see("speed must be a number from 0.25 to 4.");
    editor.type(KEY.backspace + "2" + KEY.enter + "q");
    await editor.see("error at 5,2: unknown glyph");
    expect(editor.lines().slice(1, -5).join()).toContain("!");
    editor.type(ctrl("n") + ".");
    await editor.see("No problems");
    expect(await saved(editor)).toBe(maze().replace("---", "speed: 2\n---"));
  });

  test("a bare grid is given its game", async () => {
    const editor = await open("ABCBA\nAAAAA\n");
    expect(await saved(editor)).toBe("game: invaders\nABCBA\nAAAAA\n");
  });

  test("a room without a grid is given one", async () => {
    const editor = await open("game: escape\n");
    await editor.see("no grid");
    editor.type(KEY.enter);
    await editor.see("Type one to paint");
    expect(await saved(editor)).toMatch(/^game: escape\n---\n#[^]*P/);
    await editor.see("No problems");
  });

  test("a level is played from the cursor, and editing goes on", async () => {
    const room = "game: escape\n---\n########\n#P.....E\n########\n";
    const editor = await open(room);
    editor.type(KEY.down + END + KEY.left + ctrl("t"));
    await editor.see("SCORE");
    await editor.until(() => (editor.type(KEY.right), editor.text().includes("YOU WIN")));
    expect(editor.text()).toMatch(/PAR 1\b/i);
    await editor.choose("Stop");
    await editor.see("7,2 floor");
    expect(await saved(editor)).toBe(room);
    expect(existsSync(join(editor.home, ".arcade/scores.jsonl"))).toBe(false);
  });

  test("the largest grid scrolls to its far corner", async () => {
    const rows = Array.from({ length: 250 }, (_, y) => (y ? "." : "P") + ".".repeat(249));
    const editor = await open(`game: pacmaze\n---\n${rows.join("\n")}\n`);
    editor.type(END + PAGE_DOWN.repeat(17) + "F");
    await editor.see("250,250 fruit spot");
    await editor.see(/\.{40}F/);
    expect((await saved(editor)).slice(-3)).toBe(".F\n");
  });
});

describe("saving", () => {
  test("follows a link and keeps the mode", async () => {
    const home = scratchFolder();
    const target = writeIn(home, "real/a.txt", maze());
    chmodSync(target, 0o664);
    symlinkSync("real/a.txt", join(home, "link.txt"));
    const editor = edit(home, "link.txt");
    await editor.see("No problems");
    editor.type(AN_EDIT);
    expect(await saved(editor)).toBe(EDITED);
    expect(lstatSync(join(home, "link.txt")).isSymbolicLink()).toBe(true);
    expect(statSync(target).mode & 0o777).toBe(0o664);
    expect(readdirSync(join(home, "real"))).toEqual(["a.txt"]);
  });

  test("asks before it overwrites someone else's change", async () => {
    const editor = await withUnsavedWork();
    writeIn(editor.home, "a.txt", "theirs");
    editor.type(ctrl("s"));
    await editor.see("has changed on disk");
    expect(editor.read()).toBe("theirs");
    await editor.choose("Overwrite it");
    await editor.see("Saved ");
    expect(editor.read()).toBe(EDITED);
  });

  test("keeps the work when it fails", async () => {
    const editor = await withUnsavedWork({ name: "sub/a.txt" });
    rmSync(join(editor.home, "sub"), { recursive: true });
    writeFileSync(join(editor.home, "sub"), "");
    editor.type("qy");
    await editor.see("NOT SAVED");
    await editor.choose("Save under another name");
    editor.type(ctrl("u") + "b.txt" + KEY.enter);
    expect(await editor.exited()).toBe(0);
    expect(editor.read("b.txt")).toBe(EDITED);
  });
});

describe("unsaved work", () => {
  test("is asked about on Ctrl-C, also in a trial run", async () => {
    const editor = await withUnsavedWork();
    editor.type(ctrl("p"));
    await editor.see("SCORE");
    editor.type(KEY.ctrlC);
    await editor.see("Save your changes to a.txt?");
    editor.type("n");
    expect(await editor.exited()).toBe(0);
    expect(editor.read()).toBe(maze());
    expect(existsSync(join(editor.home, "a.txt.recovered"))).toBe(false);
  });

  test.each([
    ["SIGTERM", 143, (editor) => editor.signal("SIGTERM")],
    ["a second Ctrl-C", 130, (editor) => editor.type(KEY.ctrlC + KEY.ctrlC)],
  ])("is kept on %s", async (_, status, stop) => {
    const editor = await withUnsavedWork();
    stop(editor);
    expect(await editor.exited()).toBe(status);
    await editor.see("kept in a.txt.recovered");
    expect([editor.read(), editor.read("a.txt.recovered")]).toEqual([maze(), EDITED]);
  });

  test("is offered again after a hang-up", async () => {
    const first = await withUnsavedWork();
    const recovery = join(first.home, "a.txt.recovered");
    first.hangUp();
    await eventually(() => existsSync(recovery));
    const editor = edit(first.home, "a.txt");
    await editor.choose("Go on with that work");
    expect(await saved(editor)).toBe(EDITED);
    expect(existsSync(recovery)).toBe(false);
  });
});

test.each([
  ["a folder", "a.txt/inside", "", [], 1, "it is a folder"],
  ["a binary file", "a.txt", "\0\0\0\x01", [], 1, "not a text file"],
  ["a foreign maze", "a.txt", "%%%%%%\n%P..G%\n%%%%%%\n", [], 1, "arcade levels convert"],
  ["too large a grid", "a.txt", maze("#".repeat(251)), [], 1, "250 x 250"],
  ["another game's level", "a.txt", maze(), ["--game", "escape"], 2, "a level for pacmaze"],
])("%s is refused", async (_, name, text, args, status, message) => {
  const home = scratchFolder();
  writeIn(home, name, text);
  expect(await arcade(["levels", "edit", "a.txt", ...args], { home }))
    .toMatchObject({ status, stderr: expect.stringContaining(message) });
});

test("edits one level of a joined file, and adds to its script", async () => {
  const second = (script) => maze().replace("---", `at 5s: say Soon\n${script}---`);
  const editor = await open(maze() + second("") + maze(), { args: ["--level", "2"] });
  await editor.see("level 2 of 3");
  editor.type(ctrl("e") + END);
  await editor.see("at 5s: say Soon");
  editor.type(`${KEY.enter}9s: sya Late${KEY.enter}`);
  await editor.see('did you mean "say"?');
  editor.type(`${ctrl("u")}at 9s: say Late${KEY.enter}q`);
  await editor.seeNo("SETTINGS");
  editor.type(ctrl("s"));
  await editor.see("Saved");
  expect(editor.read()).toBe(maze() + second("at 9s: say Late\n") + maze());
});

test("an installed file opens by its name, and a name with an ending is a new file", async () => {
  const home = scratchFolder();
  writeIn(home, ".arcade/levels/saga.txt", maze() + maze());
  await openArcade(["levels", "edit", "saga"], { home }).see("saga.txt  level 1 of 2");
  await openArcade(["levels", "edit", "saga.txt"], { home }).see("Which game");
});
