// Goes through the first moments of the menu and of each game, on no terminal and with no home. The
// launcher keeps the code that V8 compiles for that, and later starts load it: see bin/compiled.mjs.
import { createBackground } from "../background/background.ts";
import { playStart } from "../commands/play-request.ts";
import { GAMES } from "../games/list.ts";
import { Cabinet, type Start } from "../screens/cabinet.ts";
import { sharedContext } from "../screens/context.ts";
import { openMenu } from "../screens/menu/menu.ts";
import { findHome } from "../store/home.ts";
import { builtInSet } from "../store/levels/level-files.ts";
import { REAL_TIME } from "../terminal/time.ts";
import { createProgram } from "./program.ts";

/** No file can be under this one. */
const NO_HOME = "/dev/null/arcade";
const ANSWERS = "\x1b[1;2R\x1b[?1;2c\x1b[0n";
const KEYS = "\x1b[C ";
const MOMENT_MS = 40;

async function rehearseScreen(start: Start): Promise<void> {
  const context = sharedContext(findHome({ ARCADE_HOME: NO_HOME }), REAL_TIME);
  const cabinet = new Cabinet(
    {
      write: () => {},
      size: () => ({ width: 80, height: 24 }),
      env: { TERM: "xterm-256color", LANG: "C.UTF-8" },
    },
    { ...context, background: createBackground(REAL_TIME), playerFolder: NO_HOME },
    start,
  );
  for (const input of start === openMenu ? [ANSWERS] : [ANSWERS, KEYS]) {
    cabinet.terminal.receive(new TextEncoder().encode(input));
    await new Promise((resolve) => setTimeout(resolve, MOMENT_MS));
  }
  const { error } = cabinet.close(0);
  if (error) throw error;
}

export async function rehearse(): Promise<void> {
  createProgram().parseOptions(["play", "--seed", "1"]);
  const games = GAMES.map((game) =>
    playStart(builtInSet(game), { first: 0, difficulty: "normal" })
  );
  await Promise.all([openMenu, ...games].map(rehearseScreen));
}
