// Who is on the server, kept up to date while it is on screen.
import { type Run, shownStage } from "../../engine/field.ts";
import { clockTime } from "../../engine/replay.ts";
import { seatScores } from "../../engine/run.ts";
import { Color } from "../../graphics/color.ts";
import { type Column, columnSpans, headingSpans } from "../../graphics/columns.ts";
import type { Span } from "../../graphics/frame.ts";
import { listHints } from "../../ui/hints.ts";
import { span, textOf } from "../../ui/line.ts";
import { List, LIST_MARGIN } from "../../ui/list.ts";
import { Page } from "../../ui/page.ts";
import type { Cabinet } from "../cabinet.ts";
import type { Visitor } from "../context.ts";
import { KIND_NAMES } from "../together/wording.ts";
import { openSpectating, visitorLabel } from "./spectate.ts";

const HEADINGS = ["PLAYER", "GAME", "STAGE", "DIFFICULTY", "SCORE", "TIME", "VIEWERS"];
const COLUMNS: Column[] = [
  { width: 14, least: 12 },
  { width: 18 },
  { width: 4, isFigure: true, drop: 4 },
  { width: 13, drop: 2 },
  { width: 6, isFigure: true },
  { width: 8, isFigure: true, drop: 3 },
  { width: 9, isFigure: true, drop: 1 },
];
const WIDTH = 75;
const LIST_HEIGHT = 13;
const REFRESH_MS = 1000;

/** Their own seat's, in a game together. */
export function scoreOfVisitor(visitor: Visitor, run: Run): number {
  return seatScores(run)[visitor.seat() ?? 0] ?? 0;
}

function visitorSpans(visitor: Visitor, width?: number): Span[] {
  const run = visitor.match()?.run;
  const name = span(visitorLabel(visitor), run ? Color.white : Color.gray);
  if (!run) return columnSpans(COLUMNS, [name, span("not playing", Color.gray)], width);
  const { title, color } = run.game.about;
  const { together, difficulty } = run.setup;
  return columnSpans(COLUMNS, [
    name,
    span(together ? `${title} ${KIND_NAMES[together]}` : title, color),
    `${shownStage(run).number}`,
    difficulty,
    `${scoreOfVisitor(visitor, run)}`,
    clockTime(run.tick),
    `${visitor.spectators || ""}`,
  ], width);
}

/** The list as plain lines of text. */
export function lobbyLines(visitors: readonly Visitor[], width?: number): string[] {
  if (visitors.length === 0) return ["Nobody is here."];
  return [
    headingSpans(COLUMNS, HEADINGS, width),
    ...visitors.map((each) => visitorSpans(each, width)),
  ]
    .map(textOf);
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
    const lines = JSON.stringify(lobbyLines(visitors));
    if (lines !== shown) cabinet.screens.display.refresh();
    shown = lines;
  }

  const screen = cabinet.screens.open({
    layout(panel): void {
      const playing = visitors.filter((each) => each.match()).length;
      const summary = `${playing} playing, ${visitors.length - playing} looking around`;
      const page = new Page(panel, WIDTH).gap();
      const headings = headingSpans(COLUMNS, HEADINGS, page.width - LIST_MARGIN);
      if (visitors.length === 0) page.text(["Nobody else is here. Those who come will show up."]);
      else {
        page.text([headings], { left: LIST_MARGIN }).widget(list, LIST_HEIGHT, 1).gap()
          .text([[span(summary, Color.gray)]]);
      }
      page.gap().show("WHO IS PLAYING", Color.cyan);
    },
    hints: (look) =>
      visitors.length ? listHints(["Enter", "watch"], ["q", "back"])(look) : [["q", "back"]],
    uncovered: update,
  });
  const list: List<Visitor> = new List(screen, visitors, {
    line: (visitor, _look, width) => visitorSpans(visitor, width),
    pick: (visitor) => openSpectating(cabinet, visitor, others),
  });
  screen.every(REFRESH_MS, () => screen.isActive && update());
}
