// A campaign's intros, messages, medals, ending and closing figures, as a player sees them.
import { expect, test } from "vitest";
import { startPlay } from "../../src/screens/play/play.ts";
import { loadLevelSet } from "../../src/store/level-files.ts";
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

test("a campaign awards medals by stage, ends with its last words, and closes on its figures", async () => {
  const { after, board, until } = playing([
    shaft("campaign: Deep Down\nmedals: 10 20 30"),
    shaft("medals: 5 10 20\nending: Daylight at last."),
  ]);
  await after(KEY.up);
  await until("SILVER MEDAL for maze 1");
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
