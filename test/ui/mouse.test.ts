import { cpSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/games/list.ts";
import { Color } from "../../src/graphics/color.ts";
import { openDoctor } from "../../src/screens/doctor.ts";
import { openDailies } from "../../src/screens/menu/dailies.ts";
import { openHighScores } from "../../src/screens/menu/high-scores.ts";
import { openMenu } from "../../src/screens/menu/menu.ts";
import { openDemo } from "../../src/screens/play/demo.ts";
import { openPlay } from "../../src/screens/play/play.ts";
import { openSettings } from "../../src/screens/settings.ts";
import { openSetup } from "../../src/screens/together/setup.ts";
import { findHome } from "../../src/store/home.ts";
import { builtInSet } from "../../src/store/levels/level-files.ts";
import { List } from "../../src/ui/list.ts";
import { openPrompt } from "../../src/ui/prompt.ts";
import { Scroller } from "../../src/ui/scroller.ts";
import { attemptAt, testCabinet, testContext } from "../support/cabinet.ts";
import { ROOT, scratchFolder } from "../support/command.ts";
import { BUTTON, click, hover, placeOf, press, release, WHEEL, wheel } from "../support/mouse.ts";

const UNHURRIED_MS = 450;
const NUMBERS = Array.from({ length: 30 }, (_, index) => `row ${index + 1}.`);

function withMouse(start, options?) {
  const cabinet = testCabinet(start, options);
  const find = async (label, offset?) => placeOf(await cabinet.after(""), label, offset);
  const clickOn = async (label, offset?) =>
    cabinet.after(click(await find(label, offset)), UNHURRIED_MS);
  return { ...cabinet, find, clickOn, mode: () => cabinet.emulator.modes.mouseTrackingMode };
}

function listOf(items, options = {}, hints = [["q", "back"]], look = "ascii") {
  const [picked, keys] = [[], []];
  const cabinet = withMouse(({ screens }) => {
    const screen = screens.open({
      layout(panel) {
        panel.dialog("LIST", Color.sky, { width: 20, height: 5 });
        panel.place(list, 0, 5);
      },
      hints: () => hints,
      key: ({ name }) => keys.push(name) > 0,
    });
    const list = new List(screen, items, {
      line: (item) => item,
      pick: (item) => picked.push(item),
      ...options,
    });
  }, { context: testContext({ overrides: { look } }) });
  return { ...cabinet, picked, keys };
}

describe("a list", () => {
  test("picks the row that is clicked, also once it has scrolled", async () => {
    const { after, clickOn, picked } = listOf(NUMBERS);
    await clickOn("row 3.");
    expect(await after(wheel(WHEEL.down).repeat(10))).toContain("> row 13.");
    await clickOn("row 11.", 15);
    expect(picked).toEqual(["row 3.", "row 11."]);
  });

  test("takes no gap, border, other button, or press that slides off for a click", async () => {
    const { after, find, picked } = listOf(["one", "gap", "two"], {
      canSelect: (item) => item !== "gap",
    });
    const [[x, y], two] = [await find("gap"), await find("two")];
    await after(click([x, y]) + click([x, y + 2]) + click([x - 4, y + 1]) + click([0, 0]));
    await after(click(two, BUTTON.right) + release(two) + press(two) + release([x, y - 1]));
    expect(picked).toEqual([]);
    expect(await after(wheel(WHEEL.down).repeat(5))).toContain("> two");
    expect(await after(wheel(WHEEL.up).repeat(5))).toContain("> one");
  });

  test("answers a terminal that has only the old reports", async () => {
    const { after, find, picked, keys } = listOf(NUMBERS);
    const place = String.fromCharCode(...(await find("row 2.")).map((each) => each + 33));
    await after(`\x1b[M ${place}\x1b[M#${place}`);
    expect([picked, keys]).toEqual([["row 2."], []]);
  });

  test("costs no frame for a flood of motion, which still counts as activity", async () => {
    const { after, cabinet, writes, clock } = listOf(NUMBERS);
    await after("", 5000);
    const before = [writes.length, cabinet.screens.display.version];
    await after(Array.from({ length: 500 }, (_, x) => hover([x % 80, 11])).join(""));
    expect([writes.length, cabinet.screens.display.version]).toEqual(before);
    expect(cabinet.lastKeyAt).toBe(clock.time.now());
  });
});

test("the wheel scrolls text", async () => {
  const { after } = withMouse(({ screens }) => {
    const screen = screens.open({
      layout(panel) {
        panel.region({ x: 0, y: 0, width: 20, height: 2 });
        panel.place(text, 0, 2);
      },
      hints: () => [],
    });
    const text = Object.assign(new Scroller(screen), { lines: NUMBERS });
  });
  await after("");
  expect(await after(wheel(WHEEL.down).repeat(2))).toMatch(/^row 7\./);
  expect(await after(wheel(WHEEL.up))).toMatch(/^row 4\./);
});

test("a click moves a prompt's caret, past wide characters too", async () => {
  const answers = [];
  const { after, find } = withMouse(({ screens }) => {
    openPrompt(screens, { title: "T", help: "", text: "a漢字bc" }, (text) => answers.push(text));
  }, { env: { LANG: "C.UTF-8" } });
  await after("", 300);
  await after(`${click(await find("> a", 7))}-\r`);
  expect(answers).toEqual(["a漢字-bc"]);
});

describe("a hint", () => {
  test("presses its key, and each of several keys its own", async () => {
    const hints = [["←→/Enter", "go"], ["Up/Down", "roll"], ["/", "find"], ["Ctrl-S", "save"]];
    const { clickOn, keys } = listOf(
      [],
      {},
      [...hints, ["0:12", "of 3"], ["Esc", "back"]],
      "unicode",
    );
    for (const label of ["←", "→", "go", "Up", "Down", "find", "save", "0:12", "back"]) {
      await clickOn(label);
    }
    expect(keys).toEqual(["left", "right", "enter", "up", "down", "/", "ctrl-s", "escape"]);
  });

  test("under a notice is not pressed: the notice goes", async () => {
    const { after, cabinet, find, keys } = listOf([]);
    const place = await find("back");
    cabinet.notify("Something happened.");
    await after("");
    expect(await after(click(place))).toContain("q back");
    expect(keys).toEqual([]);
  });

  test("leads to help, which a click anywhere closes, and out", async () => {
    const { after, cabinet, clickOn } = withMouse(openMenu);
    expect(await clickOn("? help")).not.toContain("High scores");
    expect(await after(click([3, 3]), UNHURRIED_MS)).toContain("High scores");
    await clickOn("q quit");
    expect(cabinet.screens.top).toBeUndefined();
  });

  test("under a page that scrolls turns it, to and fro", async () => {
    const { clickOn } = withMouse(openMenu, { cols: 44, rows: 18 });
    const first = await clickOn("? help");
    expect(await clickOn("for more")).toContain("Up/Down for more");
    expect(await clickOn("Up/Down for more")).toBe(first);
  });
});

describe("a value", () => {
  test("steps by its arrows, and its label first shows its note", async () => {
    const { cabinet: { settings }, clickOn } = withMouse(openSettings);
    expect(await clickOn("Cannon")).toContain("Hop:");
    expect(settings.cannon).toBe("hop");
    await clickOn("< hop");
    expect(settings.cannon).toBe("hold");
    await clickOn("hold >", 5);
    await clickOn("Cannon");
    expect(settings.cannon).toBe("glide");
  });

  test("in the setup changes, and does not start the game as Enter would", async () => {
    const { clickOn } = withMouse((own) => openSetup(own, { set: builtInSet(GAMES[0]), first: 0 }));
    expect(await clickOn("normal")).toMatch(/PLAY TOGETHER[^]*< hard >/);
  });

  test("in the setup comes back after a game that lacks it, and a race names its window", async () => {
    const { clickOn } = withMouse(openSetup, { cols: 44, rows: 18 });
    expect(await clickOn("< FireFighter")).toMatch(/< race >[^]*window of 44x36/);
    expect(await clickOn("Start")).toContain("PLAY TOGETHER");
    expect(await clickOn("Escape >", 7)).toMatch(/FireFighter[^]*< co-op >/);
  });

  test("on a line of text steps too, and a tab is chosen", async () => {
    const home = findHome({ ARCADE_HOME: scratchFolder() });
    cpSync(join(ROOT, "test/fixtures/golden/home-1"), home.folder, { recursive: true });
    const { after, clickOn } = withMouse(openHighScores, { context: testContext({ home }) });
    await after("", 500);
    const { title } = GAMES[1].about;
    const before = await clickOn(title);
    expect(before).toContain(`[${title}]`);
    const stepped = await clickOn("< ");
    expect(stepped).not.toBe(before);
    expect(await after("\x1b[C")).toBe(before);
  });
});

test("a daily, which has one try, is first only selected", async () => {
  const { cabinet, clickOn } = withMouse(openDailies);
  const { title } = GAMES[1].about;
  const screen = cabinet.screens.top;
  expect(await clickOn(title)).toContain(`> [ ] ${title}`);
  expect(cabinet.screens.top).toBe(screen);
  await clickOn(title);
  expect(cabinet.screens.top).not.toBe(screen);
});

describe("in play", () => {
  async function playing(name) {
    const attempt = attemptAt(name);
    const cabinet = withMouse((own) => openPlay(own, attempt, { isPractice: true }));
    await cabinet.after("", 2000);
    return { ...cabinet, state: attempt.recording.run.state };
  }

  test("clicks that go on firing pick nothing in a dialog, until they have rested", async () => {
    const { after, find } = await playing("range");
    await after(`${press([40, 5])}q`, 500);
    const yes = await find("Yes, quit");
    await after(release(yes));
    for (let shot = 0; shot < 5; shot++) expect(await after(click(yes), 500)).toContain("PAUSED");
    await after("", 500);
    expect(await after(click(yes))).not.toContain("PAUSED");
  });

  test("the second click of a double one does not reach the game", async () => {
    const { after, find, clickOn, mode } = await playing("range");
    await after("q");
    const no = await find("No, keep");
    await after(click(no), 150);
    await after(click(no), 3000);
    expect(mode()).toBe("vt200");
    await clickOn("SCORE");
    expect(mode()).toBe("any");
  });

  test("a terminal that makes arrows of its wheel is told not to, for that time only", async () => {
    const { after, writes, mode } = await playing("blaze");
    const lastOrder = () => writes.join("").match(/\?1007[hl]/g)?.at(-1);
    expect([mode(), lastOrder()]).toEqual(["none", undefined]);
    await after("\x1b[?1007;1$y");
    expect(lastOrder()).toBe("?1007l");
    await after("p");
    expect([mode(), lastOrder()]).toEqual(["vt200", "?1007h"]);
  });
});

describe("the mouse is off", () => {
  const shows = [{ set: builtInSet(GAMES[0]), choices: { first: 0, difficulty: "easy", seed: 1 } }];
  test.each([
    ["the demo", (own) => openDemo(own, shows, () => {})],
    ["the doctor", (own) => openDoctor(own, [])],
  ])("in %s", async (_, start) => {
    const { after, mode } = withMouse(start);
    await after("", 200);
    expect(mode()).toBe("none");
  });

  test("in a window that is too small", async () => {
    const { after, resize, mode } = listOf([]);
    await after("");
    expect(mode()).toBe("vt200");
    resize(30, 8);
    await after("");
    expect(mode()).toBe("none");
  });

  test("by its setting, after which a late report does nothing", async () => {
    const { after, cabinet, clickOn, mode } = withMouse(openSettings);
    await clickOn("Mouse");
    await clickOn("Mouse");
    expect([cabinet.settings.mouse, mode()]).toEqual(["off", "none"]);
    await clickOn("Mouse");
    expect(cabinet.settings.mouse).toBe("off");
    await after("\r");
    expect(mode()).toBe("vt200");
  });
});
