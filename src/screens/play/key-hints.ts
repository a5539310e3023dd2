// What a game's keys do for this player. For a cannon that depends on the terminal and the settings.
import { NONE, TICKS_PER_SECOND } from "../../engine/buttons.ts";
import type { Run } from "../../engine/field.ts";
import type { About, Difficulty } from "../../engine/game.ts";
import type { Look } from "../../graphics/color.ts";
import { type Span, spansWidth } from "../../graphics/frame.ts";
import type { Settings } from "../../store/settings.ts";
import { actionHints, type Hint, hintSpans, keyLabel, keysFor } from "../../ui/hints.ts";
import { fittedHints } from "../../ui/widgets/hint-row.ts";

const PAGE_TICKS = 2.5 * TICKS_PER_SECOND;
const ROUNDS_OF_PAGES = 2;
const HINT_GAP = 2;

/** What a game says about itself, less the actions that this run does not allow. */
export function aboutInPlay({ game, state }: Run): About {
  const { unused = NONE } = game.status(state);
  return { ...game.about, actions: game.about.actions.filter(({ buttons }) => buttons & ~unused) };
}

/** The same before there is a run. */
export function aboutOn(about: About, difficulty: Difficulty): About {
  return { ...about, actions: about.actions.filter(({ notOn }) => notOn !== difficulty) };
}

export function gameHints(
  about: About,
  settings: Settings,
  hasReleases: boolean,
  look: Look,
): Hint[] {
  const hints = actionHints(about, settings.keys, look);
  if (about.controls !== "cannon") return hints;
  if (!hasReleases) hints.push([keyLabel("down", look), "stop"]);
  const [toggle] = keysFor("autofire", settings.keys);
  if (toggle) hints.push([keyLabel(toggle, look), `autofire ${settings.autofire}`]);
  return hints;
}

/** `hints` in rows of `width` columns. */
function hintRows(hints: readonly Hint[], width: number): Hint[][] {
  const rows: Hint[][] = [];
  for (const hint of hints) {
    const row = rows.at(-1);
    if (row && spansWidth(hintSpans([...row, hint], HINT_GAP)) <= width) row.push(hint);
    else rows.push([hint]);
  }
  return rows;
}

/** No key is parted from what it does. */
export function hintLines(hints: readonly Hint[], width: number): Span[][] {
  return hintRows(hints, width).map((row) => hintSpans(row, HINT_GAP));
}

/** The hints at each tick of a run. It returns the same list for as long as that holds. */
export type HintsInTurn = (tick: number) => readonly Hint[];

/**
 * Where the row has no room for all of the `game`'s hints beside the way out, all are shown a page at
 * a time as the run begins. After that the game's own stay, with the way to help.
 */
export function hintsInTurn(game: Hint[], commands: Hint[], width: number): HintsInTurn {
  const all = [...game, ...commands];
  const kept = fittedHints(all, width);
  if (game.every((hint) => kept.includes(hint))) return () => all;
  const pages = hintRows(all, width);
  const staying = [...game, ...commands.filter(([key]) => key === "?")];
  return (tick) => {
    const turn = Math.floor(tick / PAGE_TICKS);
    return turn < ROUNDS_OF_PAGES * pages.length ? pages[turn % pages.length] ?? all : staying;
  };
}
