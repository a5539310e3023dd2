// What a visitor sees over the menu: the host's welcome when it is new to them, and the question for a
// name while their key has none.
import { readWelcome } from "../../club/welcome.ts";
import { Color } from "../../graphics/color.ts";
import { textWidth } from "../../graphics/text.ts";
import { sha256 } from "../../store/files.ts";
import { span, wrapped } from "../../ui/line.ts";
import { Page } from "../../ui/page.ts";
import type { Cabinet } from "../cabinet.ts";
import { hasOwnName, NAME_ROWS, NameEntry } from "./naming.ts";

const WIDEST = 74;
const NARROWEST = 50;
const MOST_LINES = 12;
const PROMISE = "It goes on your scores, and nobody else can use it.";

/** A line that fits keeps its spacing, since it may be part of a drawing. */
function fitted(lines: readonly string[], width: number, rows: number): string[] {
  const all = lines.flatMap((line) => textWidth(line) <= width ? [line] : wrapped(line, width));
  return all.length > rows ? [...all.slice(0, rows - 1), '... and more under "help"'] : all;
}

export function openWelcome(cabinet: Cabinet): void {
  const { context: { club, home, key }, settings } = cabinet;
  if (!club) return;
  const whole = readWelcome(home);
  const mark = whole.length > 0 ? sha256(whole.join("\n")).slice(0, 8) : "";
  const news = mark === settings.welcomeSeen ? [] : whole;
  const asksName = key !== undefined && !hasOwnName(cabinet);
  if (news.length === 0 && !asksName) return;
  const screen = cabinet.screens.open({
    isOverlay: true,
    layout(panel): void {
      const room = panel.fit({ width: WIDEST });
      const promise = wrapped(PROMISE, room.width).map((line) => [span(line, Color.gray)]);
      const rows = room.height - (entry ? 1 + NAME_ROWS + promise.length : 0);
      const lines = fitted(news, room.width, Math.min(rows, MOST_LINES));
      const textColumns = Math.max(0, ...lines.map(textWidth));
      const page = new Page(panel, Math.max(textColumns, NARROWEST) + 2).gap();
      const white = lines.map((line) => [span(line, Color.white)]);
      if (lines.length > 0) page.text(white, { left: (page.width - textColumns) >> 1 }).gap();
      if (entry) {
        page.add({ rows: NAME_ROWS, place: (top) => entry.place(panel, top) }).text(promise).gap();
      }
      page.show("WELCOME", Color.cyan);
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
