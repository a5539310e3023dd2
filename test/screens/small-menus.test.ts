// Every screen that is reached from the menu, in the smallest window and after it has been resized.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Club } from "../../src/club/club.ts";
import { GAMES, gameWithId } from "../../src/games/list.ts";
import { Match } from "../../src/match/match.ts";
import { visitorContext } from "../../src/screens/context.ts";
import { openDoctor } from "../../src/screens/doctor.ts";
import { openEditor } from "../../src/screens/editor/open.ts";
import { readDraft } from "../../src/screens/editor/draft.ts";
import { openCompetitions } from "../../src/screens/menu/competitions.ts";
import { openCustomLevels } from "../../src/screens/menu/custom-levels.ts";
import { openDailies } from "../../src/screens/menu/dailies.ts";
import { openHighScores } from "../../src/screens/menu/high-scores.ts";
import { openInstructions } from "../../src/screens/menu/instructions.ts";
import { openMenu } from "../../src/screens/menu/menu.ts";
import { openRushes } from "../../src/screens/menu/rushes.ts";
import { openLobby } from "../../src/screens/online/lobby.ts";
import { openWelcome } from "../../src/screens/online/welcome.ts";
import { openSettings } from "../../src/screens/settings.ts";
import { builtInSet } from "../../src/store/levels/level-files.ts";
import { findCompetitions } from "../../src/store/progress/competitions.ts";
import { openFile } from "../../src/store/user-file.ts";
import { finish } from "../../src/engine/work.ts";
import { noOrYes, openDialog } from "../../src/ui/dialog.ts";
import { openPrompt } from "../../src/ui/prompt.ts";
import { ANN } from "../club/support.ts";
import { cupText, setClock } from "../competitions/support.ts";
import { attemptAt, testCabinet, testContext } from "../support/cabinet.ts";
import { ROOT, scratchFolder, writeIn } from "../support/command.ts";
import { LEVELS } from "../support/levels.ts";
import { findHome } from "../../src/store/home.ts";

const END = "\x1b[F";
const SMALLEST = { cols: 44, rows: 18 };
const LONG = "Seven words that say nothing at all. ";

/** A home with scores, saved runs, a competition, a faulty level and company. */
function furnished(isVisitor) {
  setClock("2031-05-17T12:00Z");
  const home = findHome({ ARCADE_HOME: scratchFolder() });
  cpSync(join(ROOT, "test/fixtures/golden/home-1"), home.folder, { recursive: true });
  writeIn(home.levels, "a-bad.txt", "game: pacmaze\n---\n#####\n#P?.#\n#####\n");
  writeIn(home.levels, "cup.txt", cupText());
  writeIn(home.folder, "motd.txt", `Hello all. ${LONG.repeat(20)}`);
  const visitor = isVisitor && visitorContext(new Club(home), ANN, {});
  const context = testContext({ home, playerFolder: home.folder, ...visitor });
  context.competitions.all = finish(findCompetitions(home.levels));
  const match = new Match(context.clock, attemptAt("blaze").recording.run, []);
  const other = { number: 12, spectators: 0, name: () => "BOB", match: () => match, seat() {} };
  return { ...context, others: () => [other] };
}

/** The text inside a dialog, with its lines joined up again. */
const prose = (screen) => screen.replace(/[|│\s]+/g, " ");

const instructions = (cabinet) => openInstructions(cabinet, builtInSet(GAMES[0]));
const doctor = (cabinet) => openDoctor(cabinet, [["Scores", `/${"long/".repeat(9)}scores.jsonl`]]);
const question = ({ screens }) =>
  openDialog(screens, {
    title: "ASKED",
    lines: [LONG.repeat(30), "Go on? (y/n)"],
    choices: noOrYes("stay", "go on"),
  }, () => {});
const prompt = ({ screens }) =>
  openPrompt(screens, {
    title: "NAME",
    help: `${LONG.repeat(4)}End of help.`,
    text: "typed",
    objection: () => `${LONG.repeat(2)}End of objection.`,
  }, () => {});

test.each([
  ["the menu", openMenu, "", ["Continue", "4 unfinished runs", "FireFighter", "Escape", "q quit"]],
  ["the menu's end", openMenu, END, ["Difficulty", "Who is playing", "Settings", "> Quit"]],
  ["saved runs", openMenu, "\r", ["CONTINUE", "built-in", "x discard", "q back"]],
  ["levels", instructions, `m${END}`, [
    "Level Medal Best",
    "The Cinder Throne",
    "Next: bronze at",
  ]],
  ["rushes", openRushes, END, ["FireFighter 3 minutes", "turns", "and with a tip."]],
  ["dailies", openDailies, "", ["Streak 0 days", "Escape not played yet", "rest are practice."]],
  ["competitions", openCompetitions, "", ["May Cup", "2 of 2 tries left", "closes", "No scores"]],
  ["custom levels", openCustomLevels, "", ["has an error", "a-bad.txt:4:3", "May Cup Escape"]],
  ["high scores", openHighScores, "", ["[Campaign]", "1. ", "10. ", "table 2 of 2", "/ find"]],
  ["another game's scores", openHighScores, "\t", ["[FireFighter] Invaders Pac-maze .."]],
  ["the table finder", openHighScores, "/esc", ["Find: esc_", "Escape built-in, normal", "tables"]],
  ["settings", openSettings, "jj", ["Cannon < hop >", "a held key goes on."]],
  ["key binding", openSettings, `${END}k\r`, ["press a key...", "takes it away."]],
  ["the doctor", doctor, "abcd", ["44x18", "Key releases", "mode", "Key test", "d press right"]],
  ["the lobby", openLobby, "", ["PLAYER GAME SCORE", "BOB #12 FireFighter 0", "Enter watch"]],
  ["spectating", openLobby, "\r", ["SCORE 0", "BOB #12"]],
  ["the welcome", openWelcome, "AN", ["Hello all.", 'under "help"', "A N _", "else can use it."]],
  ["a long question", question, "", ["Seven words", "Go on? (y/n)", "No, stay", "Yes, go on"]],
  ["a prompt", prompt, "\r", ["End of help.", "> typed", "End of objection."]],
])("%s at 44x18", async (_, start, keys, words) => {
  const context = furnished(start === openWelcome);
  const { after, resize } = testCabinet(start, { context, ...SMALLEST });
  await after("", 50);
  await after(keys, 50);
  const first = await after("", 50);
  resize(100, 30);
  await after("");
  resize(44, 18);
  const again = await after("", 50);
  for (const word of words) {
    expect(prose(first)).toContain(word);
    expect(prose(again)).toContain(word);
  }
});

test.each([[false, "^", "v"], [true, "▲", "▼"]])(
  "a list says which way it goes on (Unicode: %s)",
  async (isUnicode, up, down) => {
    const context = { ...furnished(), overrides: { look: isUnicode ? "unicode" : "ascii" } };
    const { after, resize } = testCabinet(openMenu, { context, ...SMALLEST });
    const arrows = (screen) => screen.match(/(?<= )[v^▲▼](?= *$)/gm) ?? [];
    expect(arrows(await after(""))).toEqual([down]);
    expect(arrows(await after(END))).toEqual([up]);
    resize(44, 30);
    const whole = await after("");
    expect(whole).toMatch(/Continue[^]*Quit/);
    expect(arrows(whole)).toEqual([]);
  },
);

test("a menu that fits stays whole after a screen above it", async () => {
  const context = testContext({ overrides: { look: "unicode" } });
  const { after } = testCabinet(openMenu, { context, ...SMALLEST });
  const before = await after(END, 50);
  await after("?", 50);
  expect(await after("\r", 50)).toBe(before);
  expect(before).toMatch(/FireFighter[^]*▸ Quit/);
});

test("the preview follows the menu's first frame, and only where it has room", async () => {
  const { after, resize } = testCabinet(openMenu, { cols: 100, rows: 18 });
  const choices = (screen) => screen.split("\n").map((row) => row.slice(0, 37).trimEnd());
  const first = await after("");
  expect(first).not.toContain("STREAK");
  const second = await after("", 50);
  expect(second).toContain("STREAK");
  expect(choices(second)).toEqual(choices(first));
  resize(60, 20);
  expect(await after("", 50)).not.toContain("STREAK");
  resize(50, 40);
  await after("");
  expect(await after("", 50)).toMatch(/Quit[^]*-{50}[^]*STREAK/);
});

test("only the editor asks for 80x23, and it keeps its work meanwhile", async () => {
  const file = openFile(writeIn(scratchFolder(), "level.txt", LEVELS.corner));
  const edit = (cabinet) =>
    openEditor(cabinet, { file, game: gameWithId("pacmaze"), draft: readDraft(file.bytes) });
  const { after, resize } = testCabinet(edit);
  await after("o ", 1000);
  const asked = await after("?", 1000);
  resize(79, 24);
  expect(await after("\r")).toMatch(/enlarge the window to 80x23[^]*79x24/);
  resize(80, 24);
  expect(await after("")).toBe(asked);
});
