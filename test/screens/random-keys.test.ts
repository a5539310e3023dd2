// Presses keys at random, with resizes and pauses, until every screen has been seen.
import { cpSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { expect, onTestFinished, test } from "vitest";
import { createRng, pick, random } from "../../src/engine/rng.ts";
import { GAMES } from "../../src/games/list.ts";
import { openDoctor } from "../../src/screens/doctor.ts";
import { readDraft } from "../../src/screens/editor/draft.ts";
import { openEditor } from "../../src/screens/editor/open.ts";
import { openHighScores } from "../../src/screens/menu/high-scores.ts";
import { menuOnRequest, openMenu } from "../../src/screens/menu/menu.ts";
import { openDemo } from "../../src/screens/play/demo.ts";
import { openLiveReload } from "../../src/screens/play/live-reload.ts";
import { startPlay } from "../../src/screens/play/play.ts";
import { findHome } from "../../src/store/home.ts";
import { builtInSet, loadLevelSet } from "../../src/store/levels/level-files.ts";
import { openFile } from "../../src/store/user-file.ts";
import { testCabinet, testContext } from "../support/cabinet.ts";
import { IN_MEMORY, ROOT, scratchFolder, writeIn } from "../support/command.ts";
import { LEVELS } from "../support/levels.ts";
import { BUTTON, click, drag, WHEEL, wheel } from "../support/mouse.ts";
import { KEY } from "../support/pty.ts";

const MOVES = [
  KEY.up,
  KEY.down,
  KEY.down,
  KEY.down,
  KEY.left,
  KEY.right,
  KEY.enter,
  KEY.enter,
  KEY.enter,
];
const OTHERS = [
  ..."qqppxynd/mr? +-5#Pё漢😀\t",
  KEY.backspace,
  "\x1b[27u",
  "\x1b[H",
  "\x1b[F",
  "\x1b[5~",
  "\x1b[6~",
  "\x1b[3~",
  "\x1b[O",
  "\x1b[97;1:3u",
  "\x1b[13;1:2u",
  click([30, 11]),
  click([45, 23]),
  click([30, 8], BUTTON.middle),
  drag([[28, 9], [-1, -1], [400, 300]]),
  wheel(WHEEL.down),
];
const CTRL = [..."lptnurfbgesoq"].map((letter) => String.fromCharCode(letter.charCodeAt(0) - 96));
const SIZES = [[80, 24], [80, 24], [80, 23], [131, 41], [30, 8], [1, 1]];

function furnishedHome() {
  const home = findHome({ ARCADE_HOME: scratchFolder(IN_MEMORY) });
  cpSync(join(ROOT, "test/fixtures/golden/home-1"), home.folder, { recursive: true });
  for (
    const [name, text] of Object.entries({
      ...LEVELS,
      "mixed/a": LEVELS.door,
      "mixed/b": LEVELS.shaft,
      bad: "game: pacmaze\n#?#",
    })
  ) {
    writeIn(home.levels, `${name}.txt`, text);
  }
  // "Save as" may be given any name.
  const before = process.cwd();
  process.chdir(home.folder);
  onTestFinished(() => process.chdir(before));
  return home;
}

const level = (home, name) => join(home.levels, `${name}.txt`);
const playing = (name) => (cabinet) =>
  startPlay(
    cabinet,
    loadLevelSet(level(cabinet.context.home, name)).set,
    { first: 0, difficulty: "easy", seed: 1 },
    {},
    menuOnRequest(cabinet),
  );
const reloading = (name) => (cabinet) =>
  openLiveReload(cabinet, level(cabinet.context.home, name), {
    firstOf: () => 0,
    difficulty: "easy",
    seed: 1,
  });

function editing(cabinet) {
  const file = openFile(level(cabinet.context.home, "corner"));
  openEditor(cabinet, { file, draft: readDraft(file.bytes), lacksGame: true });
}

test.each([
  ["the menu", openMenu, [
    "CONTINUE",
    "DISCARD",
    "HIGH SCORES",
    "CUSTOM LEVELS",
    "SETTINGS",
    "Any key",
    "first level",
    "DAILY",
    "RUSH",
    "play from here",
    "PAUSED",
  ]],
  ["the high scores", openHighScores, ["HIGH SCORES", "FIND A TABLE", "REPLAY", "speed x2"]],
  ["a room", playing("door"), [
    "YOU WIN",
    "Type your name",
    "Play again",
    "Restart and discard",
    "Quit and discard",
  ]],
  ["a maze", playing("shaft"), ["Go round again"]],
  ["a lost game", playing("doomed"), ["GAME OVER"]],
  [
    "the demo",
    (cabinet) =>
      openDemo(
        cabinet,
        GAMES.map((game) => ({
          set: builtInSet(game),
          choices: { first: 0, difficulty: "easy", seed: 1 },
        })),
        menuOnRequest(cabinet),
      ),
    ["DEMO"],
  ],
  ["the doctor", (cabinet) => openDoctor(cabinet, []), ["DOCTOR"]],
  ["a level that reloads", reloading("door"), ["A trial run"]],
  ["a broken level", reloading("bad"), ["cannot be played"]],
  ["the editor", editing, [
    "WHICH GAME",
    "EDITOR",
    "MIRROR",
    "GRID SIZE",
    "RESIZE",
    "SAVE AS",
    "SETTINGS 1/",
    "UNSAVED WORK",
  ]],
])("random keys from %s throw nothing", async (_name, start, screens) => {
  const rng = createRng(1);
  const unseen = new Set(screens);
  const keys = [...MOVES, ...MOVES, ...OTHERS, ...start === editing ? CTRL : ["\x0c"]];
  for (let round = 0; round < 4 || unseen.size > 0; round++) {
    expect(round, `never saw ${[...unseen]}`).toBeLessThan(150);
    const home = furnishedHome();
    const { cabinet, after, resize } = testCabinet(start, {
      context: testContext({ home, playerFolder: home.folder }),
    });
    // Or the lower lines of a menu would seldom be reached.
    await after(KEY.down.repeat(round % 13));
    for (let press = 0; press < 80 && cabinet.screens.top; press++) {
      if (random(rng) < 0.04) resize(...pick(rng, SIZES));
      const burst = Array.from({ length: pick(rng, [1, 1, 1, 4]) }, () => pick(rng, keys));
      const text = await after(burst.join(""), pick(rng, [0, 20, 100, 1500]));
      for (const each of unseen) if (text.includes(each)) unseen.delete(each);
    }
    const { error } = cabinet.close(0);
    if (error) throw error;
  }
});
