// Who is on the server, kept up to date while it is on screen.
import { type Run, shownStage } from "../../engine/field.ts";
import { clockTime } from "../../engine/replay.ts";
import { seatScores } from "../../engine/run.ts";
import { Color } from "../../graphics/color.ts";
import type { Span } from "../../graphics/frame.ts";
import { padded, printable } from "../../graphics/text.ts";
import { listHints } from "../../ui/hints.ts";
import { span } from "../../ui/line.ts";
import { List, LIST_MARGIN } from "../../ui/list.ts";
import type { Cabinet } from "../cabinet.ts";
import type { Visitor } from "../context.ts";
import { KIND_NAMES } from "../together/wording.ts";
import { labelOf, openSpectating } from "./spectate.ts";

const HEADINGS = "PLAYER        GAME             STAGE  DIFFICULTY  SCORE    TIME  VIEWERS";
const INSIDE = { width: HEADINGS.length + LIST_MARGIN + 1, height: 18 };
const LIST_HEIGHT = INSIDE.height - 5;
const REFRESH_MS = 1000;

/** Their own seat's, in a game together. */
export function scoreOfVisitor(visitor: Visitor, run: Run): number {
  return seatScores(run)[visitor.seat() ?? 0] ?? 0;
}

function runColumns(run: Run, score: number): string {
  return `${shownStage(run).number}`.padStart(5) + `  ${run.setup.difficulty}`.padEnd(10) +
    `${score}`.padStart(9) + clockTime(run.tick).padStart(8);
}

function visitorSpans(visitor: Visitor): Span[] {
  const run = visitor.match()?.run;
  const name = span(padded(printable(labelOf(visitor)), 14), run ? Color.white : Color.gray);
  if (!run) return [name, span("not playing", Color.gray)];
  const { title, color } = run.game.about;
  const viewers = `${visitor.spectators || ""}`.padStart(9);
  const { together } = run.setup;
  const game = together ? `${title} ${KIND_NAMES[together]}` : title;
  const columns = runColumns(run, scoreOfVisitor(visitor, run));
  return [name, span(game.padEnd(17), color), span(columns + viewers)];
}

/** The list as plain lines of text. */
export function lobbyLines(visitors: readonly Visitor[]): string[] {
  if (visitors.length === 0) return ["Nobody is here."];
  const rows = visitors.map((each) => visitorSpans(each).map(({ text }) => text).join(""));
  return [HEADINGS, ...rows.map((row) => row.trimEnd())];
}

export function openLobby(cabinet: Cabinet): void {
  let visitors: Visitor[] = [];
  let shown = "";

  /** Those at play come first. */
  function others(): Visitor[] {
    const isIdle = (visitor: Visitor): number => Number(!visitor.match());
    return (cabinet.context.others?.() ?? []).sort((a, b) => isIdle(a) - isIdle(b));
  }

  function update(): void {
    // The mark stays on a person while others come and go.
    const chosen = list.selected;
    visitors = others();
    list.setItems(visitors, Math.max(0, visitors.findIndex((each) => each === chosen)));
    const lines = JSON.stringify(visitors.map(visitorSpans));
    if (lines !== shown) cabinet.screens.display.refresh();
    shown = lines;
  }

  const screen = cabinet.screens.open({
    layout(panel): void {
      const playing = visitors.filter((each) => each.match()).length;
      const summary = `${playing} playing, ${visitors.length - playing} looking around`;
      panel.dialog("WHO IS PLAYING", Color.cyan, INSIDE);
      if (visitors.length === 0) {
        return panel.centred(8, "Nobody else is here. Those who come will show up.");
      }
      panel.text(1, [span(HEADINGS, Color.gray)], LIST_MARGIN);
      panel.place(list, 2, LIST_HEIGHT);
      panel.centred(INSIDE.height - 2, [span(summary, Color.gray)]);
    },
    hints: (look) =>
      visitors.length ? listHints(["Enter", "watch"], ["q", "back"])(look) : [["q", "back"]],
    uncovered: update,
  });
  const list: List<Visitor> = new List(screen, visitors, {
    line: visitorSpans,
    pick: (visitor) => openSpectating(cabinet, visitor, others),
  });
  screen.every(REFRESH_MS, () => screen.isActive && update());
}
