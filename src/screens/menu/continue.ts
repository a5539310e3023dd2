// Going on with a run that was saved unfinished.
import { clockTime } from "../../engine/replay.ts";
import { Color } from "../../graphics/color.ts";
import { padded, printable, shorten } from "../../graphics/text.ts";
import { causeOf, exists } from "../../store/files.ts";
import {
  claimSavedRun,
  discardSavedRun,
  listSavedRuns,
  MAX_SAVED_RUNS,
  type SavedRun,
} from "../../store/saved-runs.ts";
import { openDialog } from "../../ui/dialog.ts";
import { listHints } from "../../ui/hints.ts";
import { type Line, span } from "../../ui/line.ts";
import { List } from "../../ui/list.ts";
import type { Cabinet } from "../cabinet.ts";
import { openPlay } from "../play/play.ts";

function resume(cabinet: Cabinet, saved: SavedRun): void {
  try {
    openPlay(cabinet, claimSavedRun(saved), { startsPaused: true });
  } catch (error) {
    cabinet.notify(exists(saved.path) ? causeOf(error) : "That run has already been continued.");
  }
}

function runLine({ replay: { game, setName, setup, end } }: SavedRun): Line {
  const levels = padded(shorten(printable(setName), 20), 21);
  const rest = `${levels}${setup.difficulty.padEnd(7)}${clockTime(end.ticks).padStart(7)}${
    `${end.score}`.padStart(9)
  }`;
  return [span(game.about.title.padEnd(13), game.about.color), span(rest)];
}

function openSavedRuns(cabinet: Cabinet, found: readonly SavedRun[]): void {
  let runs = found;

  function discard(saved: SavedRun): void {
    try {
      discardSavedRun(saved);
      list.setItems(runs = runs.filter((each) => each !== saved), 0);
      if (runs.length === 0) screen.close();
    } catch (error) {
      cabinet.notify(`The run was not discarded: ${causeOf(error)}.`);
    }
  }

  function askToDiscard(): void {
    openDialog(cabinet.screens, {
      title: "DISCARD",
      lines: ["Discard this run? (y/n)"],
      choices: [
        { label: "No, keep it", keys: ["n"] },
        { label: "Yes, discard it", keys: ["y"], result: list.selected },
      ],
    }, (saved) => saved && discard(saved));
  }

  const screen = cabinet.screens.open<SavedRun>({
    layout(panel): void {
      const height = Math.min(runs.length, MAX_SAVED_RUNS);
      panel.dialog("CONTINUE", Color.lime, { width: 60, height: height + 2 });
      panel.place(list, 1, height);
    },
    hints: listHints(["Enter", "continue"], ["x", "discard"], ["q", "back"]),
    keys: { x: askToDiscard, delete: askToDiscard },
  }, (saved) => saved && resume(cabinet, saved));
  const list: List<SavedRun> = new List(screen, runs, {
    line: runLine,
    pick: (saved) => screen.close(saved),
  });
}

/** The menu's entry for unfinished runs, when the player has any. */
export function continueEntry(
  cabinet: Cabinet,
): { label: string; note: string; pick(): void } | undefined {
  const { playerFolder } = cabinet.context;
  const runs = playerFolder === undefined ? [] : listSavedRuns(playerFolder);
  const [only, ...others] = runs;
  if (!only) return undefined;
  const { game, end } = only.replay;
  const note = others.length
    ? `${runs.length} unfinished runs`
    : `${game.about.title}, ${end.score} points`;
  const pick = (): void => others.length ? openSavedRuns(cabinet, runs) : resume(cabinet, only);
  return { label: "Continue", note, pick };
}
