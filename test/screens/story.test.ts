// A campaign's intros, messages, medals, ending and closing figures, as a player sees them.
import { expect, test } from "vitest";
import { startPlay } from "../../src/screens/play/play.ts";
import { loadLevelSet } from "../../src/store/levels/level-files.ts";
import { testCabinet } from "../support/cabinet.ts";
import { scratchFolder, writeIn } from "../support/command.ts";
import { LEVELS } from "../support/levels.ts";
import { KEY } from "../support/pty.ts";

/** Up wins it, for 20 points. */
const shaft = (header = "") => LEVELS.shaft.replace("---", `${header}\n---`);

function playing(levels, options) {
  const folder = scratchFolder();
  levels.forEach((text, index) => writeIn(folder, `${index}.txt`, text));
  const { set } = loadLevelSet(folder);
  const cabinet = testCabinet(
    (own) => startPlay(own, set, { first: 0, difficulty: "normal" }),
    options,
  );

  /** Lets time pass until the screen has `text`. */
  async function until(text) {
    for (let waited = 0; waited < 20_000; waited += 100) {
      const screen = await cabinet.after("", 100);
      if (screen.includes(text)) return screen;
    }
    expect.fail(`never saw ${text}`);
  }

  return { ...cabinet, until };
}

test("an intro holds the stage until a key that is meant for it", async () => {
  const { after, cabinet } = playing([shaft("intro: It is {red-fg}dark{/} down here.")]);
  expect(await after(KEY.up, 300)).toContain("It is {red-fg}dark{/} down here.");
  expect(await after(KEY.up, 2000)).toContain("down here");
  expect(cabinet.match.run.tick).toBe(0);
  expect(await after("x", 100)).not.toContain("down here");
  expect(cabinet.match.run.tick).toBeGreaterThan(0);
});

test("an intro goes by itself, unless the player has looked away", async () => {
  expect(await playing([shaft("intro: Hello.")]).after("", 4000)).not.toContain("Hello.");
  const { after } = playing([shaft("intro: Hello.")]);
  expect(await after(`${KEY.up}\x1b[O`, 60_000)).toContain("Hello.");
});

test.each([24, 23])("what a script says takes the last of %i rows for a while", async (rows) => {
  const { after, until } = playing([shaft("at 1s: say Mind the step")], { rows });
  expect((await until("Mind the step")).split("\n").at(-1).trim()).toBe("Mind the step");
  expect(await after("", 5000)).not.toContain("Mind the step");
});

test.each([
  ["unbroken", `${"a".repeat(190)}END`, "END"],
  ["Japanese", `${"夜明けが来た。".repeat(13)}終`, "終"],
])("an intro and an ending that are %s are shown to their end", async (_what, words, end) => {
  const { after, until } = playing([shaft(`intro: ${words}\nending: ${words}`)], {
    env: { LANG: "C.UTF-8" },
  });
  expect(await until(end)).toContain("MAZE 1: Shaft");
  await after(KEY.enter + KEY.up);
  await until("YOU WIN: Shaft");
  await until(end);
});

test("no spark of the ending's fireworks falls among its large letters", async () => {
  const { after, until } = playing([shaft("ending: Done.")]);
  await after(KEY.up);
  await until("YOU WIN: Shaft");
  for (let beat = 0; beat < 20; beat++) {
    const rows = (await after("", 200)).split("\n").filter((row) => /##.*##.*##/.test(row));
    expect(rows.map((row) => row.slice(7, 73)).join("")).toMatch(/^[# ]+$/);
  }
});

test("in a game of turns, each line is seen at its own turn", async () => {
  const script = ["0: say Zero", "1: say One", "2: say Two", "2: say Too"].map((at) =>
    `at ${at}\n`
  );
  const { after } = playing([`game: escape\n${script.join("")}#######\n#P...E#\n#######\n`]);
  const lastRow = async (keys) => (await after(keys, 3000)).split("\n").at(-1).trim();
  expect(await lastRow("")).toBe("Zero");
  expect(await lastRow(KEY.right)).toContain("One");
  expect(await lastRow(KEY.right)).toBe("Two  Too");
});

test("a campaign awards medals by stage, ends with its last words, and closes on its figures", async () => {
  const { after, board, until } = playing([
    shaft("campaign: Deep Down\nmedals: 10 20 30"),
    shaft("medals: 5 10 20\nending: Daylight at last."),
  ]);
  await after(KEY.up);
  expect(await until("MEDAL")).toMatch(/\+-+ SILVER MEDAL for maze 1 -+\+/);
  await after(KEY.up);
  const opening = await until("YOU WIN: Deep Down");
  expect(board.tables().flatMap((table) => board.scoresIn(table))).toMatchObject([{ score: 40 }]);
  expect(await until("Daylight at last.")).not.toBe(opening);
  expect(await after(" ", 1000)).toContain("Daylight at last.");
  const closing = await after(KEY.enter + KEY.enter, 700);
  expect(closing).toMatch(
    /Maze 2: cleared[^]*Mazes cleared +2[^]*Time +0:\d\d[^]*Gold medals +1[^]*Silver medals +1/,
  );
  expect(closing).toContain("Stop and enter a name");
});

test("the ending goes by itself, and a single level without last words has none", async () => {
  const told = playing([shaft("ending: Done.")]);
  await told.after(KEY.up);
  await told.until("YOU WIN: Shaft");
  await told.until("Stop and enter a name");
  const plain = playing([shaft()]);
  await plain.after(KEY.up);
  expect(await plain.until("YOU WIN")).toContain("Mazes cleared");
});

test("a lost run says what ended it", async () => {
  expect(await playing([LEVELS.doomed]).until("GAME OVER")).toMatch(/Maze 1: caught/);
});
