import { expect, test } from "vitest";
import { Color } from "../../src/graphics/color.ts";
import { openMenu } from "../../src/screens/menu/menu.ts";
import { openPlay } from "../../src/screens/play/play.ts";
import { List } from "../../src/ui/list.ts";
import { openPrompt } from "../../src/ui/prompt.ts";
import { attemptAt, testCabinet } from "../support/cabinet.ts";
import { KEY } from "../support/pty.ts";

function titled(cabinet, title, spec = {}, onClose) {
  const layout = (panel) => panel.dialog(title, Color.white, { width: 30, height: 5 });
  return cabinet.screens.open({ layout, ...spec }, onClose);
}

function listOf(items, options = {}) {
  const picked = [];
  const shown = testCabinet((cabinet) => {
    const screen = cabinet.screens.open({
      layout(panel) {
        panel.dialog("LIST", Color.white, { width: 30, height: 5 });
        panel.place(list, 0, 5);
      },
    });
    const list = new List(screen, items, {
      line: String,
      pick: (item) => picked.push(item),
      ...options,
    });
  });
  return { ...shown, picked };
}

const countElements = (element) =>
  element.children.reduce((sum, child) => sum + countElements(child), 1);

test("a screen closes itself and those above it, and only its own result is reported", async () => {
  const results = [];
  let middle;
  const { after } = testCabinet((cabinet) => {
    titled(cabinet, "BOTTOM");
    middle = titled(cabinet, "MIDDLE", {}, (result) => results.push(["middle", result]));
    const keys = { y: () => middle.close("done") };
    titled(cabinet, "TOP", { keys }, (result) => results.push(["top", result]));
  });
  expect(await after("")).toContain("TOP");
  expect(await after("y")).toContain("BOTTOM");
  expect(results).toEqual([["middle", "done"]]);
});

test("the last screen may hand over to another, and leaving that one ends the cabinet", async () => {
  const { after, cabinet, clock } = testCabinet((cabinet) =>
    titled(cabinet, "FIRST", {}, () => titled(cabinet, "SECOND"))
  );
  expect(await after("q")).toContain("SECOND");
  await after("q");
  clock.time.pass(5000);
  expect((await cabinet.closed).status).toBe(0);
});

test("a screen's timers end with it", async () => {
  let beats = 0;
  const { after } = testCabinet((cabinet) => {
    titled(cabinet, "BOTTOM");
    titled(cabinet, "TOP").every(100, () => beats++);
  });
  await after("", 350);
  await after("q", 1000);
  expect(beats).toBe(3);
});

test("one blessed screen serves every layout, and keeps nothing of closed screens", async () => {
  const { after, cabinet, resize } = testCabinet(openMenu);
  await after("");
  const { root } = cabinet.screens;
  const held = () => [countElements(root), root.keyable.length];
  const before = held();
  for (let round = 0; round < 12; round++) {
    expect(await after(KEY.up.repeat(2) + KEY.enter)).toContain("SETTINGS");
    await after(`q${KEY.down.repeat(2)}`);
  }
  resize(500, 200);
  expect(await after("")).toContain("High scores");
  expect(held()).toEqual(before);
  expect(root.history.filter(({ destroyed }) => destroyed)).toEqual([]);
  expect(root.lines).toEqual([]);
});

test("a long list has elements only for the rows in view, scrolls, and goes round", async () => {
  const { after, cabinet, picked } = listOf(Array.from({ length: 5000 }, (_, index) => index + 1));
  const rows = async (keys) => (await after(keys)).match(/(> )?\d+/g);
  expect(await rows("")).toEqual(["> 1", "2", "3", "4", "5"]);
  expect(await rows("jjjjjj")).toEqual(["3", "4", "5", "6", "> 7"]);
  expect(await rows("\x1b[6~")).toEqual(["8", "9", "10", "11", "> 12"]);
  expect(await rows("\x1b[Hk")).toEqual(["4996", "4997", "4998", "4999", "> 5000"]);
  expect(countElements(cabinet.screens.root)).toBeLessThan(14);
  await after("jj\r");
  expect(picked).toEqual([2]);
});

test("keys that come before the first frame step over gaps", async () => {
  const { after, picked } = listOf(["a", "", "b", ""], { canSelect: Boolean });
  await after("j j \x1b[F ");
  expect(picked).toEqual(["b", "a", "b"]);
});

test("tags and control characters in a list stay text", async () => {
  expect(await listOf(["{red-fg}a{/}\x1b[2J"]).after("")).toContain("> {red-fg}a{/}?[2J");
});

test.each([
  ["qa b", "startqa b"],
  [`${KEY.left}${KEY.left}X${KEY.backspace}${KEY.backspace}😀`, "st😀rt"],
  ["\x1b[H\x1b[3~S\x1b[F!", "Start!"],
  [`😀${KEY.backspace}\t`, "start"],
  ["\x15new", "new"],
])("a prompt turns %j into %j", async (keys, expected) => {
  const answers = [];
  const { after } = testCabinet((cabinet) => {
    titled(cabinet, "BOTTOM");
    openPrompt(
      cabinet.screens,
      { title: "ASK", help: "", text: "start" },
      (text) => answers.push(text),
    );
  });
  await after(keys + KEY.enter);
  expect(answers).toEqual([expected]);
});

test("a covered playfield pauses its match, and so does a window that is too small", async () => {
  const { after, cabinet, resize } = testCabinet((cabinet) =>
    openPlay(cabinet, attemptAt("range"))
  );
  const ticksAfter = async (keys) => {
    const before = cabinet.match.run.tick;
    await after(keys, 2000);
    return cabinet.match.run.tick - before;
  };
  expect(await ticksAfter("")).toBeGreaterThan(100);
  expect(await ticksAfter("?")).toBe(0);
  // The countdown takes a second and a half of the two.
  expect(await ticksAfter("x")).toBeCloseTo(30, -1);
  resize(40, 10);
  expect(await ticksAfter("")).toBe(0);
  resize(80, 24);
  expect(await ticksAfter("")).toBeCloseTo(30, -1);
});
