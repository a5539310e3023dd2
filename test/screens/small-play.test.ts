// Play, alone and together, in the smallest window: nothing that a player needs is cut off.
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { finish } from "../../src/engine/work.ts";
import { gameWithId } from "../../src/games/list.ts";
import { openDemo } from "../../src/screens/play/demo.ts";
import { openHelp } from "../../src/screens/play/help.ts";
import { startPlay } from "../../src/screens/play/play.ts";
import { openReplay } from "../../src/screens/play/replay.ts";
import { openSharedKeys } from "../../src/screens/together/keys.ts";
import { openTogether } from "../../src/screens/together/rooms.ts";
import { startTogether } from "../../src/screens/together/start.ts";
import { wallClock } from "../../src/store/calendar.ts";
import { builtInSet, loadLevelSet } from "../../src/store/levels/level-files.ts";
import { dailyChoices } from "../../src/store/progress/dailies.ts";
import { loadReplay } from "../../src/store/replays.ts";
import { SHIPPED_GAMES } from "../games/shipped.ts";
import { planOf, testServer, TOWER } from "../rooms/support.ts";
import { testCabinet, testContext } from "../support/cabinet.ts";
import { ROOT, scratchFolder, writeIn } from "../support/command.ts";
import { enterName, LEVELS, listedScores, playLevel } from "../support/levels.ts";
import { KEY } from "../support/pty.ts";

const SMALLEST = { cols: 44, rows: 18, env: { LANG: "C" } };
const NORMAL = { first: 0, difficulty: "normal" };
const LONG = "Somebody has left the gate open, and the ghosts are coming up the shaft";
const STORY = `${LONG}. ${LONG}. They want their pellets back, every last one.`;
const GAMES = SHIPPED_GAMES.map((game) => [game.about.id, game]);

const small = (start, options) => testCabinet(start, { ...SMALLEST, ...options });
const withHeader = (level, header) => level.replace("---", `${header}\n---`);

function playing(level, options) {
  const { set } = loadLevelSet(writeIn(scratchFolder(), "level.txt", level));
  return small((cabinet) => startPlay(cabinet, set, NORMAL), options);
}

/** The words of a screen, without its borders and line breaks. */
function words(screen) {
  if (process.env.DUMP) process.stderr.write(`${screen}\n${"~".repeat(44)}\n`);
  return screen.replace(/[|\s]+/g, " ");
}

function expectWhole(screen, ...phrases) {
  const shown = words(screen);
  expect(phrases.filter((phrase) => !shown.includes(phrase)), screen).toEqual([]);
}

describe("alone", () => {
  test.each(GAMES)(
    "%s shows its score, a gauge and every key in the first seconds",
    async (_, game) => {
      const { after, cabinet } = small((own) => startPlay(own, builtInSet(game), NORMAL));
      expectWhole(await after("\r", 100), "SCORE 0", `${game.about.stageWord} 1: `);
      const screens = [await after("", 2000), await after("", 2000)];
      const [gauge] = game.gauges(cabinet.match.run.state, { unicode: false }, 0);
      expect(screens[1].split("\n")[0]).toContain(gauge.text.trim());
      const hints = screens.map((screen) => screen.split("\n").at(-1)).join("\n");
      expectWhole(hints, ...game.about.actions.map(({ does }) => does), "? help", "q quit");
    },
  );

  test.each(GAMES)("the help of %s scrolls to every rule and figure", async (_, game) => {
    const { after } = small((cabinet) => openHelp(cabinet, { game }));
    const pages = [await after("")];
    expectWhole(pages[0], "Down for more", game.about.actions[0].does, "p pause");
    while (pages.at(-1).includes("Down for more")) pages.push(await after(KEY.down));
    const all = pages.map((page) => page.replace(/[|\s]+/g, " ")).join();
    const rules = game.about.instructions;
    const notes = game.about.guide({ unicode: false }).map(({ note }) => note);
    expect([...rules, ...notes].filter((text) => !all.includes(text))).toEqual([]);
    expectWhole(await after(KEY.down), "Up for more");
  });

  test("the cannon's lesson, the pause and the countdown", async () => {
    const { after } = playing(withHeader(LEVELS.range, `hint: ${LONG.slice(0, 60)}`));
    expectWhole(await after("", 100), LONG.slice(0, 60), "until you press another key.");
    await after("", 2000);
    expectWhole(await after("p"), "SCORE", "PAUSED", "Resume", "Quit");
    expectWhole(await after("q"), "Quit and discard this run? (y/n)", "Yes, quit");
    expectWhole(await after("n"), "SCORE 0", "GO IN 3");
  });

  test("a message comes in pages, and the next one waits for them", async () => {
    const { after } = playing(withHeader(LEVELS.corner, `at 0s: say ${LONG}\nat 1s: say Run`));
    const bottom = async (wait) => (await after("", wait)).split("\n").at(-1).trim();
    const pages = [await bottom(2000), await bottom(2600), await bottom(2600)];
    expect(pages.join(" ").replace(" ..", "")).toBe(`${LONG} Run`);
  });

  test("pages turn in a game of turns too, while nothing moves", async () => {
    const { after } = playing(withHeader(LEVELS.door, `at 0 turns: say ${LONG}`));
    expectWhole(await after("", 2000), "Somebody has left");
    expectWhole(await after("", 1000), "coming up the shaft");
  });

  test("an intro, an ending, the tally and the table", async () => {
    const level = withHeader(LEVELS.door, `intro: ${STORY}\nending: ${STORY}`);
    const { after, resize } = playing(level);
    expectWhole(await after("", 100), STORY);
    await after("\r", 100);
    await after(KEY.right, 2000);
    expectWhole(await after("", 6000), "YOU WIN", STORY);
    expectWhole(await after("\r", 1000), "YOU WIN", "SCORE", "Rooms cleared 1", "Type your name");
    await after("AB");
    resize(100, 30);
    resize(44, 18);
    expectWhole(await after("C\r"), "ABC scored", "1. ABC", "Play again", "Main menu", "Quit");
  });

  test("a table that has lost a row still shows one's own line", async () => {
    const { after } = playing(LEVELS.door);
    let table;
    for (let run = 0; run < 10; run++) {
      await after(run ? "\r" : "", 100);
      await after(KEY.right, 4000);
      table = await after(run < 9 ? "old\r" : "new\r");
    }
    expectWhole(table, "1. OLD", "10. NEW", "Quit");
  });

  test("a lost run that enters no table", async () => {
    const { after } = playing(LEVELS.doomed);
    expectWhole(await after("", 9000), "GAME OVER", "caught by the", "enters no table.", "Quit");
  });

  test("a daily's card, its clock, and its line to share under the table", async () => {
    const clock = vi.spyOn(wallClock, "now").mockReturnValue(Date.parse("2031-05-06T12:00Z"));
    onTestFinished(() => clock.mockRestore());
    const game = gameWithId("pacmaze");
    const choices = dailyChoices("2031-05-06");
    const context = testContext();
    context.playerFolder = context.home.folder;
    const { after, cabinet } = small((own) => startPlay(own, builtInSet(game), choices), {
      context,
    });
    expectWhole(await after("", 100), ...game.rush.instructions, "your one try that counts");
    expect(await after("\r", 100)).toMatch(/SCORE 0.* \d:\d\d *\n/);
    await after(KEY.left, 3000);
    await after("qy", 1000);
    const table = await after("abc\r");
    expectWhole(table, "ABC scored", cabinet.partingWords[0], "Quit", "Enter select");
  });

  test("the demo and a replay say what they are, and how to leave", async () => {
    const shows = [{ set: builtInSet(gameWithId("invaders")), choices: NORMAL }];
    const demo = small((cabinet) => openDemo(cabinet, shows));
    expectWhole(await demo.after("", 100), "SCORE 0", "DEMO", "Enter main menu", "q quit");
    const checked = finish(
      loadReplay(`${ROOT}/test/fixtures/golden/rules-1/invaders/loss-easy.replay`),
    );
    const { after } = small((cabinet) => openReplay(cabinet, checked));
    expectWhole(await after(KEY.up, 100), "SCORE", "speed x2", "q back");
    expectWhole(await after(" "), "PAUSED", "Space play", "seek");
  });

  test("a game in a real terminal ends in a saved score", async () => {
    const terminal = await playLevel("door", { cols: 44, rows: 18 });
    terminal.type(KEY.right);
    await terminal.see("YOU WIN");
    await enterName(terminal, "ann");
    await terminal.see(/1\. +ANN/);
    await terminal.choose("Quit");
    expect(await terminal.exited()).toBe(0);
    expect(await listedScores(terminal.home)).toMatchObject([{ name: "ANN", game: "escape" }]);
  });
});

describe("together", () => {
  const pair = (level, kind, options) =>
    small((cabinet) => startTogether(cabinet, planOf(level, kind, ["own", "own"])), options);

  test("the setup and the keys for two", async () => {
    const { after } = small(openTogether);
    expectWhole(await after(""), "Start", "Difficulty < normal >", "Player 2:", "e retardant");
    expectWhole(await after(KEY.up), "> Keys for two");
    const keys = small(openSharedKeys);
    expectWhole(await keys.after(`${KEY.up}\r`), "Second player: autofire press a key...");
  });

  test("two at one keyboard each learn their keys, and then see their scores", async () => {
    const { after } = pair(LEVELS.range, "coop");
    expectWhole(await after("", 100), "SCORE", "[1] Left/Right m fire");
    expectWhole(await after("", 3000), "[2] ad Space fire");
    expect((await after("", 5500)).split("\n").at(-1)).toMatch(/>1 P1 0 x\d +>2 P2 0 x\d/);
    expectWhole(await after("?"), "Player 1:", "b auto", "Player 2:", "f auto");
  });

  test("a race at one keyboard waits for a window that holds both lanes", async () => {
    const { after, resize, cabinet } = pair(TOWER, "race");
    expectWhole(await after("", 1000), "PAUSED: enlarge the window to 44x36");
    resize(70, 20);
    expectWhole(await after("", 1000), "enlarge the window to 79x21");
    expect(cabinet.match.run.tick).toBe(0);
    resize(44, 36);
    const rows = (await after("", 2000)).split("\n");
    expect([rows[0], rows[17]].join()).toMatch(/1 SCORE.*2 SCORE/);
    resize(89, 18);
    expect(await after("", 100)).toMatch(/^ 1 SCORE.*2 SCORE/);
  });

  test("a room of four, from the list to the results", async () => {
    const server = testServer();
    const plan = planOf(LEVELS.door, "race", ["own", "open", "open", "open"]);
    const ann = server.visit("ANN", (cabinet) => startTogether(cabinet, plan), SMALLEST);
    const [, code] = (await ann.after("")).match(/ROOM ([A-Z]{4})/);
    expectWhole(await ann.after(""), `ssh -t example join ${code}`, "4 ... free", "3 more players");
    const list = server.visit("CAT", openTogether, SMALLEST);
    expectWhole(await list.after("", 1000), "Quick join", `${code} Escape race 1 of 4`);
    for (const name of ["BOB", "DAN"]) server.join(name, code, SMALLEST);
    const guest = server.join(undefined, code, SMALLEST);
    await ann.after("", 12_000);
    expect((await ann.after("")).split("\n").at(-1)).toMatch(/>1 1st.* 2 1st.* 3 1st.* 4 1st/);
    expectWhole(await ann.after("p"), "PAUSED", "You have 1 pause left.", "Quit");
    await ann.after("p", 2000);
    await guest.after(KEY.right, 4000);
    expect(await guest.after("")).toMatch(/SCORE.* 1 ANN .*0:2\d/);
    const results = await guest.after("", 30_000);
    expectWhole(results, "YOU WIN", "1 win you", "3 DAN no finish", "Type your name");
    expectWhole(await guest.after("zed\r"), "Rematch", "Main menu");
    expectWhole(await guest.after(`${KEY.down}\r`), "1. ZED", "10. ---");
  });
});

test.each([["normal", true], ["hard", false]])(
  "help on %s offers a step back only if there is one",
  async (difficulty, isOffered) => {
    const game = gameWithId("escape");
    const { set } = loadLevelSet(writeIn(scratchFolder(), "level.txt", LEVELS.door));
    const inPlay = testCabinet((cabinet) => startPlay(cabinet, set, { first: 0, difficulty }));
    await inPlay.after("");
    const inMenu = testCabinet((cabinet) => {
      cabinet.remember({ difficulty });
      openHelp(cabinet, { game });
    });
    for (const page of [await inPlay.after("?"), await inMenu.after("")]) {
      expect(page).toContain("Reach the exit");
      expect(page.includes("x step back")).toBe(isOffered);
    }
  },
);
