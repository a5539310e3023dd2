// Who is on the server, kept up to date while it is on screen.
import { clockTime } from "../engine/replay.ts";
import { type Run, scoreOf, shownStage } from "../engine/run.ts";
import { Color } from "../graphics/color.ts";
import type { Span } from "../graphics/frame.ts";
import { padded, printable } from "../graphics/text.ts";
import { keyLabels } from "./hints.ts";
import { moveOf, stepDown } from "./navigation.ts";
import type { Cabinet, MenuItem, View } from "./view.ts";
import { labelOf, type Visitor, watchView } from "./watch.ts";
import { LIST_MARGIN, span } from "./widgets.ts";

export interface Lobby {
  /** In the order in which they came. */
  visitors(): Visitor[];
}

const HEADINGS = "PLAYER        GAME          STAGE  DIFFICULTY    SCORE    TIME  VIEWERS";
const INSIDE = { width: HEADINGS.length + LIST_MARGIN + 1, height: 18 };
const LIST_HEIGHT = INSIDE.height - 5;
const REFRESH_MS = 1000;

function runColumns(run: Run): string {
  return `${shownStage(run).number}`.padStart(5) + `  ${run.setup.difficulty}`.padEnd(12) +
    `${scoreOf(run)}`.padStart(9) + clockTime(run.tick).padStart(8);
}

function visitorSpans(visitor: Visitor): Span[] {
  const { run } = visitor.activity();
  const name = span(padded(printable(labelOf(visitor)), 14), run ? Color.white : Color.gray);
  if (!run) return [name, span("not playing", Color.gray)];
  const { title, color } = run.game.about;
  const viewers = `${visitor.watchers || ""}`.padStart(9);
  return [name, span(title.padEnd(14), color), span(runColumns(run) + viewers)];
}

/** The list as plain lines of text. */
export function lobbyLines({ visitors }: Lobby): string[] {
  if (visitors().length === 0) return ["Nobody is here."];
  const rows = visitors().map((each) => visitorSpans(each).map(({ text }) => text).join(""));
  return [HEADINGS, ...rows.map((row) => row.trimEnd())];
}

export function lobbyView(cabinet: Cabinet, lobby: Lobby): View {
  let shown = "";
  let chosen: Visitor | undefined;
  let cancel = cabinet.venue.clock.time.after(REFRESH_MS, update);

  /** Those at play come first. */
  function others(): Visitor[] {
    const isIdle = (visitor: Visitor): number => Number(!visitor.activity().run);
    return lobby.visitors().filter((each) => each.cabinet() !== cabinet)
      .sort((a, b) => isIdle(a) - isIdle(b));
  }

  function update(): void {
    cancel = cabinet.venue.clock.time.after(REFRESH_MS, update);
    if (JSON.stringify(others().map(visitorSpans)) !== shown) cabinet.refresh();
  }

  function watch(visitor: Visitor): void {
    cancel();
    cabinet.push(watchView(cabinet, visitor, others));
  }

  return {
    layout(ui): void {
      const visitors = others();
      const lines = visitors.map(visitorSpans);
      const playing = visitors.filter((each) => each.activity().run).length;
      shown = JSON.stringify(lines);
      // The mark stays on a person while others come and go.
      chosen = visitors.find((each) => each === chosen) ?? visitors[0];
      const panel = ui.dialog("WHO IS PLAYING", Color.cyan, INSIDE);
      if (!chosen) return panel.centred(8, "Nobody else is here. Those who come will show up.");
      panel.text(1, [span(HEADINGS, Color.gray)], LIST_MARGIN);
      panel.list(2, LIST_HEIGHT, lines, visitors.indexOf(chosen));
      const summary = `${playing} playing, ${visitors.length - playing} looking around`;
      panel.centred(INSIDE.height - 2, [span(summary, Color.gray)]);
    },
    hints: (look) =>
      chosen
        ? [[keyLabels(["up", "down"], look), "choose"], ["Enter", "watch"], ["q", "back"]]
        : [["q", "back"]],
    key(key): void {
      const move = moveOf(key, cabinet);
      const visitors = others();
      const index = Math.max(0, visitors.findIndex((each) => each === chosen));
      chosen = visitors[stepDown(index, move, visitors.length)];
      if (move === "accept" && chosen) watch(chosen);
      if (move === "back") cabinet.pop();
    },
    uncovered: update,
    close: () => cancel(),
  };
}

export function lobbyItem(cabinet: Cabinet, lobby: Lobby): MenuItem {
  return {
    label: "Who is playing",
    note: "Watch the others, live",
    pick: () => cabinet.push(lobbyView(cabinet, lobby)),
  };
}
