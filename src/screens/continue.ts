// Going on with a run that was saved unfinished.
import { existsSync } from "node:fs";
import { clockTime } from "../engine/replay.ts";
import { Color } from "../graphics/color.ts";
import { padded, printable, shorten } from "../graphics/text.ts";
import { causeOf } from "../store/files.ts";
import {
  claimSavedRun,
  discardSavedRun,
  listSavedRuns,
  MAX_SAVED_RUNS,
  type SavedRun,
} from "../store/saved-runs.ts";
import { dialogView } from "./dialog.ts";
import { keyLabels } from "./hints.ts";
import { moveOf, stepDown } from "./navigation.ts";
import { pauseView } from "./pause.ts";
import { playView } from "./play.ts";
import type { Cabinet, MenuItem, View } from "./view.ts";
import { type Line, span } from "./widgets.ts";

/** Opens the run, paused, in place of the top `covered` screens. */
function resume(cabinet: Cabinet, saved: SavedRun, covered: number): void {
  try {
    const play = playView(cabinet, claimSavedRun(saved));
    cabinet.replace(play, covered);
    cabinet.push(pauseView(cabinet, play));
  } catch (error) {
    cabinet.notify(
      existsSync(saved.path) ? causeOf(error) : "That run has already been continued.",
    );
    cabinet.pop(covered);
  }
}

function runLine({ replay: { game, setName, setup, end } }: SavedRun): Line {
  const levels = padded(shorten(printable(setName), 20), 21);
  const rest = `${levels}${setup.difficulty.padEnd(7)}${clockTime(end.ticks).padStart(7)}${
    `${end.score}`.padStart(9)
  }`;
  return [span(game.about.title.padEnd(13), game.about.color), span(rest)];
}

function savedRunsView(cabinet: Cabinet, runs: SavedRun[]): View {
  let selected = 0;

  function discard(saved: SavedRun): void {
    try {
      discardSavedRun(saved);
      runs.splice(selected, 1);
    } catch (error) {
      cabinet.notify(`The run was not discarded: ${causeOf(error)}.`);
    }
    selected = 0;
    cabinet.pop(runs.length ? 1 : 2);
  }

  return {
    layout(ui): void {
      const height = Math.min(runs.length, MAX_SAVED_RUNS);
      ui.dialog("CONTINUE", Color.lime, { width: 60, height: height + 2 }).list(
        1,
        height,
        runs.map(runLine),
        selected,
      );
    },
    hints: (
      look,
    ) => [[keyLabels(["up", "down"], look), "choose"], ["Enter", "continue"], ["x", "discard"], [
      "q",
      "back",
    ]],
    key(key): void {
      const move = moveOf(key, cabinet);
      selected = stepDown(selected, move, runs.length);
      const saved = runs[selected];
      if (move === "back" || !saved) cabinet.pop();
      else if (move === "accept") resume(cabinet, saved, 1);
      else if (key.name === "x" || key.name === "delete") {
        const choices = [
          { label: "No, keep it", keys: ["n"], pick: () => cabinet.pop() },
          { label: "Yes, discard it", keys: ["y"], pick: () => discard(saved) },
        ];
        cabinet.push(
          dialogView(cabinet, { title: "DISCARD", lines: ["Discard this run? (y/n)"], choices }),
        );
      }
    },
  };
}

/** The menu's entry for unfinished runs, when the player has any. */
export function continueChoice(cabinet: Cabinet): MenuItem[] {
  const { playerFolder } = cabinet.venue;
  const runs = playerFolder === undefined ? [] : listSavedRuns(playerFolder);
  const [only, ...others] = runs;
  if (!only) return [];
  const { game, end } = only.replay;
  return [{
    label: "Continue",
    note: others.length
      ? `${runs.length} unfinished runs`
      : `${game.about.title}, ${end.score} points`,
    pick: () =>
      others.length ? cabinet.push(savedRunsView(cabinet, runs)) : resume(cabinet, only, 0),
  }];
}
