import { Color } from "../../graphics/color.ts";
import { padded, plural, printable, shorten } from "../../graphics/text.ts";
import { type CustomLevels, listCustomLevels } from "../../store/custom-levels.ts";
import { listHints } from "../../ui/hints.ts";
import { type Line, span } from "../../ui/line.ts";
import { List } from "../../ui/list.ts";
import type { Panel } from "../../ui/panel.ts";
import type { Cabinet } from "../cabinet.ts";
import { openInstructions } from "./instructions.ts";

const INSIDE = { width: 74, height: 19 };
const LIST_HEIGHT = 12;

function entryLine({ fileName, set }: CustomLevels): Line {
  const name = padded(shorten(printable(set?.name ?? fileName), 44), 46);
  if (!set) return [span(name, Color.red), span("has an error", Color.red)];
  const { title, color } = set.game.about;
  return [
    span(name),
    span(title.padEnd(14), color),
    span(plural(set.levels.length, "level"), Color.gray),
  ];
}

function layoutDetails(panel: Panel, { fileName, set, error = "" }: CustomLevels): void {
  const top = LIST_HEIGHT + 2;
  const author = set?.levels[0]?.settings.author?.slice(0, 60);
  if (set) return panel.paragraph(top, 2, fileName + (author ? `, by ${author}` : ""), Color.gray);
  const lines = error.split("\n");
  const first = Math.max(0, lines.findIndex((line) => line.includes(": error: ")));
  panel.paragraph(top, 3, lines[first] ?? "", Color.orange);
  const excerpt = lines.slice(first + 1, first + 3);
  if (excerpt.every((line) => line.startsWith("  "))) {
    excerpt.forEach((line, row) => panel.text(top + 3 + row, line));
  }
}

export function openCustomLevels(cabinet: Cabinet): void {
  const { home, isShared } = cabinet.context;
  const entries = listCustomLevels(home);
  const advice = isShared ? ["The host has added no levels."] : [
    "There are no levels in",
    home.levels,
    "",
    'To start one there, run "arcade levels new pacmaze" and give it a file',
    "in that folder. A folder of files is played as one campaign.",
  ];
  const screen = cabinet.screens.open({
    layout(panel): void {
      const entry = list.selected;
      const height = entry ? INSIDE.height : advice.length + 2;
      panel.dialog("CUSTOM LEVELS", Color.sky, { ...INSIDE, height });
      if (!entry) {
        return advice.forEach((line, row) => panel.centred(row + 1, shorten(line, INSIDE.width)));
      }
      panel.place(list, 1, LIST_HEIGHT);
      layoutDetails(panel, entry);
    },
    hints: entries.length ? listHints(["Enter", "play"], ["q", "back"]) : () => [["q", "back"]],
  });
  const list: List<CustomLevels> = new List(screen, entries, {
    line: entryLine,
    pick: ({ set }) => set && openInstructions(cabinet, set, (exit) => exit && screen.close()),
  });
}
