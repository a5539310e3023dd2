// What follows the score in the status bar: the table's best, and the lead over the player's own.
import type { Run } from "../../engine/field.ts";
import type { Game } from "../../engine/game.ts";
import { scoreOf } from "../../engine/run.ts";
import { Color, INVERSE } from "../../graphics/color.ts";
import { labelled, type Span } from "../../graphics/frame.ts";
import { type Attempt, tableOfAttempt } from "../../store/attempt.ts";
import { leadOver, type PacedRun, readBestRun } from "../../store/progress/best-runs.ts";
import { contestAt } from "../../store/progress/contests.ts";
import { dailyFor } from "../../store/progress/dailies.ts";
import { readTries } from "../../store/progress/tries.ts";
import type { TableId } from "../../store/scores.ts";
import { span } from "../../ui/line.ts";
import type { Screen } from "../../ui/screen.ts";
import type { Cabinet } from "../cabinet.ts";
import { LOOK_MS } from "./keeper.ts";

const LEAD_WIDTH = 5;

/** With its sign, in at most LEAD_WIDTH columns. */
export function leadText(lead: number): string {
  const points = Math.abs(lead);
  const [unit, mark] = points >= 1e6 ? [1e6, "M"] : points >= 1e4 ? [1e3, "k"] : [1, ""];
  return `${lead < 0 ? "-" : "+"}${Math.min(Math.floor(points / unit), mark ? 999 : 9999)}${mark}`;
}

/** On a daily's table, the player's best run is their try. */
function ownBest(cabinet: Cabinet, game: Game, table: TableId): PacedRun | undefined {
  const { playerFolder } = cabinet.context;
  if (table.day) {
    const result = dailyFor(game, table.day, readTries(playerFolder).entries).tried?.result;
    return result?.pace.length ? result : undefined;
  }
  const { best, notice } = readBestRun(playerFolder, table);
  if (notice) cabinet.notify(notice);
  return best;
}

/** For a playfield's `beside`. */
export function bestAndLead(
  cabinet: Cabinet,
  screen: Screen<never>,
  attempt: Attempt,
  isPractice: boolean,
): (run: Run) => Span[] {
  const { board } = cabinet.context;
  const table = tableOfAttempt(attempt);
  const own = ownBest(cabinet, attempt.set.game, table);
  let best = 0;

  /** A long score file may still be being read. */
  function readBest(): void {
    best = board.scoresIn(table)[0]?.score ?? 0;
    if (!board.isCurrent()) screen.after(LOOK_MS, readBest);
  }

  readBest();
  return (run) => {
    const first = isPractice && contestAt(attempt.set, table)
      ? [span("PRACTICE", Color.orange | INVERSE)]
      : labelled("BEST", Math.max(best, scoreOf(run)), Color.gold);
    const lead = own && leadOver(own, run.pace);
    if (lead === undefined) return first;
    const ink = lead === 0 ? Color.gray : lead > 0 ? Color.lime : Color.red;
    return [...first, span(` ${leadText(lead).padEnd(LEAD_WIDTH)}`, ink)];
  };
}
