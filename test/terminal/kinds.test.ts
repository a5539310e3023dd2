// What is sent to terminals that have less than xterm, and to huge windows.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { GAMES } from "../../src/games/list.ts";
import { UNSHOWABLE } from "../../src/graphics/cell.ts";
import { openDemo } from "../../src/screens/play/demo.ts";
import { openPlay } from "../../src/screens/play/play.ts";
import { builtInSet } from "../../src/store/levels/level-files.ts";
import { glyphIn } from "../../src/terminal/glyphs.ts";
import { attemptAt, testCabinet, testContext } from "../support/cabinet.ts";
import { ROOT } from "../support/command.ts";
import { KEY } from "../support/pty.ts";

const LANG = "C.UTF-8";
const CP437 = "☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼⌂ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»" +
  "░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■";
const GAME_IDS = GAMES.map(({ about }) => about.id);
const beyondAscii = (text) => [...new Set(text.match(/[^\0-\x7f]/gu))];

/** The frames of a few seconds of a game. */
async function demo(id, env, overrides = {}) {
  const set = builtInSet(GAMES.find(({ about }) => about.id === id));
  const choices = { first: 5, difficulty: "normal", seed: 1 };
  const context = testContext({ overrides });
  const start = (cabinet) => openDemo(cabinet, [{ set, choices }], () => {});
  const { after, writes } = testCabinet(start, { env, context });
  writes.length = 0;
  await after("", 6000);
  return writes.join("").replaceAll("\x1b[5n", "");
}

test.each(GAME_IDS)("%s is drawn with controls that old GNU screens have", async (id) => {
  const output = await demo(id, { LANG });
  expect(output).toContain("SCORE");
  expect(output.replace(/\x1b\[[\d;]*[ABCDHm]|\x1b\[[P@]|\x1bD|\x08/g, "")).not.toMatch(/\p{Cc}/u);
});

test.each(GAME_IDS)("on the Linux console %s keeps to its glyphs and colours", async (id) => {
  const env = { TERM: "linux", LANG };
  const plain = await demo(id, env);
  const fullest = await demo(id, env, { look: "unicode", colors: "16" });
  expect(beyondAscii(plain)).toEqual([]);
  expect(beyondAscii(fullest)).not.toEqual([]);
  expect(beyondAscii(fullest).filter((glyph) => !CP437.includes(glyph))).toEqual([]);
  const parameters = (plain + fullest).match(/(?<=\x1b\[)[\d;]*(?=m)/g).join(";").split(";");
  expect(parameters.filter((each) => !/^([017]|[34][0-7])$/.test(each))).toEqual([]);
});

test("every glyph in the art and on the screens has a stand-in on the console", () => {
  const source = ["games", "graphics", "screens", "ui"].flatMap((folder) =>
    readdirSync(join(ROOT, "src", folder), { recursive: true })
      .filter((name) => name.endsWith(".ts"))
      .map((name) => readFileSync(join(ROOT, "src", folder, name), "utf8"))
  ).join("");
  const lacking = beyondAscii(source).filter((glyph) => {
    const code = glyphIn("console", glyph.codePointAt(0));
    return code === UNSHOWABLE || (code > 0x7f && !CP437.includes(String.fromCodePoint(code)));
  });
  expect(lacking).toEqual([]);
});

const corner = (options) =>
  testCabinet((cabinet) => openPlay(cabinet, attemptAt("corner")), options);

test.each([["40003", false], ["40900", true]])(
  "GNU screen %s gets 256 colours: %s",
  async (version, has256) => {
    const { after, writes } = corner({ env: { TERM: "screen" } });
    expect(writes.splice(0).join("")).toContain("\x1b[>c");
    await after(`\x1b[>83;${version};0c`);
    writes.length = 0;
    await after(KEY.ctrlL);
    expect(writes.join("")).toContain("SCORE");
    expect(writes.join("").includes("38;5;")).toBe(has256);
  },
);

test("an ordinary window is repainted in one write", async () => {
  const { after, writes } = corner({ cols: 240, rows: 70 });
  await after("p", 3000);
  writes.length = 0;
  await after(KEY.ctrlL, 1000);
  expect(writes).toHaveLength(1);
});

test("a huge one gets a part each beat, and all of it even while Ctrl-L is held", async () => {
  const { after, writes, emulator } = corner({ cols: 500, rows: 200 });
  await after("", 3000);
  const whole = await after("p", 1000);
  await new Promise((resolve) => emulator.write("\x1b[2J", resolve));
  let screen;
  for (let beat = 0; beat < 8; beat++) {
    writes.length = 0;
    await after(KEY.ctrlL);
    screen = await after("", 16);
    expect(writes.join("").length).toBeLessThan(50_000);
  }
  expect(screen).toBe(whole);
});

test("a huge window that is being dragged is drawn when it comes to rest", async () => {
  const { after, writes, resize } = corner({ cols: 300, rows: 100 });
  await after("p", 1000);
  writes.length = 0;
  for (let cols = 301; cols < 306; cols++) {
    resize(cols, 100);
    await after("", 50);
  }
  expect(writes).toEqual([]);
  expect(await after("", 500)).toMatch(/SCORE[^]*PAUSED[^]*Esc back/);
});
