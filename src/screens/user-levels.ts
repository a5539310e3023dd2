import { Color } from "../graphics/color.ts";
import { padded, plural, printable, shorten } from "../graphics/text.ts";
import { listUserLevels, type UserLevels } from "../store/user-levels.ts";
import { keyLabels } from "./hints.ts";
import { instructionsView } from "./instructions.ts";
import { moveOf, stepDown } from "./navigation.ts";
import type { Cabinet, View } from "./view.ts";
import { type Line, type Panel, span } from "./widgets.ts";

const INSIDE = { width: 74, height: 19 };
const LIST_HEIGHT = 12;

function entryLine({ fileName, set }: UserLevels): Line {
  const name = padded(shorten(printable(set?.name ?? fileName), 44), 46);
  if (!set) return [span(name, Color.red), span("has an error", Color.red)];
  const { title, color } = set.game.about;
  return [
    span(name),
    span(title.padEnd(14), color),
    span(plural(set.levels.length, "level"), Color.gray),
  ];
}

function layoutDetails(panel: Panel, { fileName, set, error = "" }: UserLevels): void {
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

export function userLevelsView(cabinet: Cabinet): View {
  const { home, isShared } = cabinet.venue;
  const entries = listUserLevels(home);
  const advice = isShared ? ["The host has added no levels."] : [
    "There are no levels in",
    home.levels,
    "",
    'To start one there, run "arcade levels new pacmaze" and give it a file',
    "in that folder. A folder of files is played as one campaign.",
  ];
  let selected = 0;
  return {
    layout(ui): void {
      const entry = entries[selected];
      const panel = ui.dialog(
        "CUSTOM LEVELS",
        Color.sky,
        entry ? INSIDE : { ...INSIDE, height: advice.length + 2 },
      );
      if (!entry) {
        return advice.forEach((line, row) => panel.centred(row + 1, shorten(line, INSIDE.width)));
      }
      panel.list(1, LIST_HEIGHT, entries.map(entryLine), selected);
      layoutDetails(panel, entry);
    },
    hints: (look) =>
      entries.length
        ? [[keyLabels(["up", "down"], look), "choose"], ["Enter", "play"], ["q", "back"]]
        : [["q", "back"]],
    key(key): void {
      const move = moveOf(key, cabinet);
      selected = stepDown(selected, move, entries.length);
      const set = entries[selected]?.set;
      if (move === "accept" && set) cabinet.push(instructionsView(cabinet, set));
      if (move === "back") cabinet.pop();
    },
  };
}
