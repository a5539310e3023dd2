// The table that a finished run has entered.
import { scoreOf } from "../../../engine/run.ts";
import { Color } from "../../../graphics/color.ts";
import { labelled } from "../../../graphics/frame.ts";
import { type Attempt, tableOfAttempt } from "../../../store/attempt.ts";
import { streakOn } from "../../../store/progress/dailies.ts";
import { readTries } from "../../../store/progress/tries.ts";
import { boundName } from "../../../store/results.ts";
import type { Score } from "../../../store/scores.ts";
import { STANDINGS_LENGTH, TABLE_LENGTH } from "../../../store/tables.ts";
import { listHints } from "../../../ui/hints.ts";
import type { Line } from "../../../ui/line.ts";
import { List } from "../../../ui/list.ts";
import { Page } from "../../../ui/page.ts";
import type { Panel } from "../../../ui/panel.ts";
import type { Screen } from "../../../ui/screen.ts";
import type { Cabinet } from "../../cabinet.ts";
import type { NextStep, OnNextStep } from "../pause.ts";
import { scoreLine } from "../score-line.ts";
import { drawShareLine, shareRows } from "../tries.ts";
import { choicesAfter, heading } from "./choices.ts";

const WIDTH = 40;
/** Of the table, which shrinks first in a short window. */
const LEAST_ROWS = 5;

/** As many of the first as there are `rows`. The last of them gives way to the player's `own`. */
function placesShown(rows: number, own: number): number[] {
  const last = own < TABLE_LENGTH ? Math.max(own, rows - 1) : rows - 1;
  return Array.from({ length: rows }, (_, row) => row < rows - 1 ? row : last);
}

/** A try has its table shown even without a `score`. */
export function openStandings(
  cabinet: Cabinet,
  attempt: Attempt,
  { score, shareLine }: { score?: Score; shareLine?: string },
  onClose: OnNextStep,
): void {
  const { run } = attempt.recording;
  const { title, color } = heading(run);
  const { day } = run.setup;
  const table = tableOfAttempt(attempt);
  const name = score?.name ?? boundName(attempt);
  const choices = choicesAfter(cabinet, attempt);
  const streak = day && streakOn(day, readTries(cabinet.context.playerFolder).entries);

  function note(scores: readonly Score[], own: number): Line {
    if (attempt.competition && own >= 0) {
      const place = `${own + 1} of ${scores.length}`;
      return labelled(`Best ${scores[own]?.score}, number`, place, Color.orange);
    }
    return streak ? labelled(`Daily ${day}, streak`, streak, Color.orange) : "";
  }

  function layout(panel: Panel): void {
    const scores = cabinet.context.board.scoresIn(table, STANDINGS_LENGTH);
    const own = scores.findIndex((each) =>
      attempt.competition ? each.name === name : each.id === score?.id
    );
    const scored = labelled(`${score?.name ?? "You"} scored`, scoreOf(run), Color.white);
    const place = (top: number, rows: number): void =>
      placesShown(rows, own).forEach((index, row) =>
        panel.text(top + row, scoreLine(index, scores[index], index === own), 2)
      );
    new Page(panel, WIDTH).text([scored, note(scores, own)])
      .add({ rows: TABLE_LENGTH, least: LEAST_ROWS, place }).gap()
      .widget(list, choices.length).gap()
      .show(title, color, shareRows(shareLine, panel.window.width).length);
  }

  // On a server the score may still be on its way to the file.
  cabinet.writes.afterAll(() => cabinet.screens.display.refresh());
  const screen: Screen<NextStep> = cabinet.screens.open({
    isOverlay: true,
    layout,
    draw: (frame) => drawShareLine(frame, screen.panel, shareLine),
    hints: listHints(["Enter", "select"], ["q", "back"]),
  }, (step = "leave") => onClose(step));
  const list = new List(screen, choices, {
    line: ({ label }) => label,
    pick: ({ result }) => screen.close(result),
  });
}
