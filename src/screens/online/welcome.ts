// What a visitor sees over the menu: the host's welcome when it is new to them, and the question for a
// name while their key has none.
import { readWelcome } from "../../club/welcome.ts";
import { Color } from "../../graphics/color.ts";
import { textWidth } from "../../graphics/text.ts";
import { sha256 } from "../../store/files.ts";
import { span, wrapped } from "../../ui/line.ts";
import type { Cabinet } from "../cabinet.ts";
import { hasOwnName, NAME_ROWS, NameEntry } from "./naming.ts";

const WIDEST = 74;
const NARROWEST = 50;
const MOST_LINES = 12;
const PROMISE = "It goes on your scores, and nobody else can use it.";

/** A line that fits keeps its spacing, since it may be part of a drawing. */
function fitted(lines: readonly string[]): string[] {
  const all = lines.flatMap((line) => textWidth(line) <= WIDEST ? [line] : wrapped(line, WIDEST));
  return all.length > MOST_LINES
    ? [...all.slice(0, MOST_LINES - 1), '... and more under "help"']
    : all;
}

export function openWelcome(cabinet: Cabinet): void {
  const { context: { club, home, key }, settings } = cabinet;
  if (!club) return;
  const whole = readWelcome(home);
  const mark = whole.length > 0 ? sha256(whole.join("\n")).slice(0, 8) : "";
  const lines = mark === settings.welcomeSeen ? [] : fitted(whole);
  const asksName = key !== undefined && !hasOwnName(cabinet);
  if (lines.length === 0 && !asksName) return;
  const screen = cabinet.screens.open({
    isOverlay: true,
    layout(panel): void {
      const textColumns = Math.max(0, ...lines.map(textWidth));
      const width = Math.max(textColumns, NARROWEST) + 2;
      const below = lines.length > 0 ? lines.length + 2 : 1;
      panel.dialog("WELCOME", Color.cyan, { width, height: below + (entry ? NAME_ROWS + 2 : 0) });
      lines.forEach((line, row) =>
        panel.text(1 + row, [span(line, Color.white)], (width - textColumns) >> 1)
      );
      entry?.place(panel, below);
      if (entry) panel.centred(below + NAME_ROWS, [span(PROMISE, Color.gray)]);
    },
    hints: () => entry?.hints ?? [["Any key", "go on"]],
    key({ action }): boolean {
      if (!entry && action === "press") screen.close();
      return !entry;
    },
  }, () => cabinet.remember({ welcomeSeen: mark }));
  const entry: NameEntry | undefined = asksName
    ? new NameEntry(cabinet, screen, {
      suggestion: club.invitationFor(key) ?? "",
      done: () => screen.close(),
    })
    : undefined;
}
