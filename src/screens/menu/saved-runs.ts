// The list of runs that were saved unfinished.
import { clockTime } from "../../engine/replay.ts";
import { gameWithId } from "../../games/list.ts";
import { Color, type Look } from "../../graphics/color.ts";
import { type Column, columnSpans } from "../../graphics/columns.ts";
import { printable, shorten } from "../../graphics/text.ts";
import { BUILT_IN } from "../../store/levels/level-files.ts";
import { contestOfSaved } from "../../store/progress/contests.ts";
import type { SavedRun } from "../../store/saved-runs.ts";
import { noOrYes, openDialog } from "../../ui/dialog.ts";
import { listHints } from "../../ui/hints.ts";
import { type Line, span } from "../../ui/line.ts";
import { List } from "../../ui/list.ts";
import { Page } from "../../ui/page.ts";
import type { Cabinet } from "../cabinet.ts";
import { discardUnlessInPlay } from "../play/continue.ts";
import { unfinishedRuns } from "../play/keeper.ts";
import { continueRun } from "../play/play.ts";
import { type Entry, MENU_WIDTH } from "./entry.ts";

const WIDTH = 60;
const MOST_ROWS = 14;
const COLUMNS: Column[] = [
  { width: 13, least: 12 },
  { width: 21, least: 17 },
  { width: 8, drop: 2 },
  { width: 6, isFigure: true, drop: 1 },
  { width: 9, least: 8, isFigure: true },
];

/** "built-in", "rush" or "daily 2026-03-04". */
function playedOn({ setName, mode, day, competition }: SavedRun): string {
  if (competition) return printable(`try at ${setName}`);
  const parts = [mode && setName === BUILT_IN ? "" : setName, mode, day];
  return printable(parts.filter(Boolean).join(" "));
}

function runLine(saved: SavedRun, _look: Look, width: number): Line {
  const { gameId, difficulty, end } = saved;
  const { title, color } = gameWithId(gameId).about;
  const cells = [playedOn(saved), difficulty, clockTime(end.ticks), `${end.score}`];
  return columnSpans(COLUMNS, [span(title, color), ...cells], width);
}

function openSavedRuns(cabinet: Cabinet, found: readonly SavedRun[]): void {
  let runs = found;

  function discard(saved: SavedRun): void {
    if (!discardUnlessInPlay(cabinet, saved)) return;
    list.setItems(runs = runs.filter((each) => each !== saved), 0);
    if (runs.length === 0) screen.close();
  }

  function askToDiscard(): void {
    openDialog(cabinet.screens, {
      title: "DISCARD",
      lines: list.selected && contestOfSaved(list.selected)
        ? ["Discard this try? (y/n)", "Its points so far enter its table."]
        : ["Discard this run? (y/n)"],
      choices: noOrYes("keep it", "discard it", list.selected),
    }, (saved) => saved && discard(saved));
  }

  const screen = cabinet.screens.open<SavedRun>({
    layout: (panel) =>
      new Page(panel, WIDTH).gap().widget(list, Math.min(runs.length, MOST_ROWS)).gap()
        .show("CONTINUE", Color.lime),
    hints: listHints(["Enter", "continue"], ["x", "discard"], ["q", "back"]),
    keys: { x: askToDiscard, delete: askToDiscard },
  }, (saved) => saved && continueRun(cabinet, saved));
  const list: List<SavedRun> = new List(screen, runs, {
    line: runLine,
    selectsFirst: true,
    pick: (saved) => screen.close(saved),
  });
}

/** The menu's entry for unfinished runs, when the player has any. */
export function continueEntry(cabinet: Cabinet): Entry | undefined {
  const runs = unfinishedRuns(cabinet);
  const [only, ...others] = runs;
  if (!only) return undefined;
  const { gameId, mode, end, competition, setName } = only;
  const title = competition
    ? shorten(printable(setName), 16)
    : [gameWithId(gameId).about.title, mode].filter(Boolean).join(" ");
  const note = others.length
    ? `${runs.length} unfinished runs`
    : shorten(`${title}, ${end.score} points`, MENU_WIDTH);
  const pick = (): void =>
    others.length ? openSavedRuns(cabinet, runs) : continueRun(cabinet, only);
  return { label: "Continue", note, pick };
}
