import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { pacmaze } from "../../src/games/pacmaze/game.ts";
import { readDraft } from "../../src/screens/editor/draft.ts";
import { openEditor } from "../../src/screens/editor/open.ts";
import { openFile } from "../../src/store/user-file.ts";
import { testCabinet } from "../support/cabinet.ts";
import { scratchFolder, writeIn } from "../support/command.ts";
import { BUTTON, click, drag, placeOf, WHEEL, wheel } from "../support/mouse.ts";

const [SAVE, UNDO, MIRROR] = ["\x13", "\x15", "\x02"];
const ROOM = ["########", "#P.....#", "#......#", "#......#", "#......#", "########"];

/** `cell` is the size that a cell has at 80x24. */
async function editing(rows = ROOM, cell = [4, 2]) {
  const path = writeIn(scratchFolder(), "a.txt", `game: pacmaze\n---\n${rows.join("\n")}\n`);
  const file = openFile(path);
  const opening = { file, draft: readDraft(file.bytes), game: pacmaze, lacksGame: false };
  const { after, emulator } = testCabinet((own) => openEditor(own, opening));
  const [left, top] = placeOf(await after(""), "+");
  const at = (x, y) => [left + 1 + x * cell[0], top + 1 + y * cell[1]];
  const clickOn = async (label) => after(click(placeOf(await after(""), label)), 450);
  async function saved(input = "") {
    await after(input + SAVE);
    return readFileSync(path, "utf8").split("---\n")[1].split("\n").slice(0, -1);
  }
  return { after, at, clickOn, saved, emulator };
}

test("a fast drag leaves a wall without gaps, and each stroke is one step of undo", async () => {
  const { at, clickOn, saved, emulator } = await editing();
  expect(emulator.modes.mouseTrackingMode).toBe("drag");
  await clickOn("wall");
  const first = await saved(drag([at(2, 1), at(5, 4), at(6, 4)]));
  expect(first).toEqual(["########", "#P##...#", "#..##..#", "#...##.#", "#....###", "########"]);
  expect((await saved(drag([at(1, 4), at(3, 4)], BUTTON.right)))[4]).toBe("#   .###");
  expect(await saved(UNDO)).toEqual(first);
  expect(await saved(UNDO)).toEqual(ROOM);
});

test("a stroke is mirrored, and paints nothing while it is off the grid", async () => {
  const { after, at, clickOn, saved } = await editing();
  await after(MIRROR);
  await clickOn("left and right at once");
  await clickOn("o power");
  expect(await saved(drag([at(2, 4), at(2, 7), at(0, 7)])))
    .toEqual([...ROOM.slice(0, 4), "#.o..o.#", "##o##o##"]);
});

test("the middle button picks up a brush, and the player is carried over the pellets", async () => {
  const { at, saved } = await editing();
  expect(await saved(click(at(1, 1), BUTTON.middle))).toEqual(ROOM);
  expect(await saved(drag([at(1, 1), at(3, 1), at(3, 3), at(5, 3)])))
    .toEqual(ROOM.with(1, "# .....#").with(3, "#....P.#"));
  expect(await saved(UNDO)).toEqual(ROOM);
});

test("the wheel scrolls a large grid both ways, and a click at the edge does not", async () => {
  const rows = Array.from({ length: 40 }, (_, y) => (y ? "." : "P").padEnd(100, "."));
  const { after, at, saved } = await editing(rows, [1, 1]);
  await after(wheel(WHEEL.down).repeat(3) + wheel(WHEEL.up));
  await after(wheel(WHEEL.shiftDown) + wheel(WHEEL.right).repeat(2));
  await after(click(at(0, 0), BUTTON.right));
  const erased = await saved(click(at(1, 0), BUTTON.right));
  expect(erased).toEqual(rows.with(6, ".........  ".padEnd(100, ".")));
  await after(wheel(WHEEL.down).repeat(50));
  expect(await after(click(at(0, 15), BUTTON.middle))).toContain("10,40 ");
});

test("both rows of hints, the menu and the header answer a click", async () => {
  const { after, clickOn } = await editing();
  expect(await clickOn("pen down")).toContain("PEN DOWN");
  await clickOn("pen up");
  await clickOn("menu");
  await clickOn("Settings and script");
  expect(await clickOn("author")).toContain("Who made it");
  await after("me");
  expect(await clickOn("accept")).toMatch(/author +me/);
});

test("a click on a problem goes to it", async () => {
  const { clickOn } = await editing(ROOM.with(3, "#...?..#"));
  expect(await clickOn("error at")).toContain("5,4 unknown");
});

test("a double click in the menu paints nothing under it", async () => {
  const { after, saved } = await editing();
  const place = placeOf(await after("?"), "Redo", 8);
  await after(click(place), 100);
  expect(await saved(click(place, BUTTON.right))).toEqual(ROOM);
  await after("", 500);
  expect(await saved(click(place, BUTTON.right))).not.toEqual(ROOM);
});
