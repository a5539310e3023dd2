import { Color } from "../graphics/color.ts";
import { spansWidth } from "../graphics/frame.ts";
import { listHints } from "./hints.ts";
import { type Line, spansOf, wrappedLines } from "./line.ts";
import { List } from "./list.ts";
import type { ScreenManager } from "./manager.ts";

export interface Choice<Result> {
  label: string;
  /** Keys that pick it at once. */
  keys?: readonly string[];
  /** What the dialog closes with. */
  result?: Result;
  /** Is done instead of closing the dialog. */
  act?(): void;
}

export interface Dialog<Result> {
  title: string;
  color?: Color;
  lines?: readonly Line[];
  choices: readonly Choice<Result>[];
}

/** "No" comes first, so that a hasty Enter changes nothing. */
export function noOrYes<Result>(no: string, yes: string, result?: Result): Choice<Result>[] {
  return [{ label: `No, ${no}`, keys: ["n"] }, { label: `Yes, ${yes}`, keys: ["y"], result }];
}

/** At most `rows` of them. The last one stays, since that is where the question is. */
function abridged(lines: readonly Line[], rows: number): readonly Line[] {
  if (lines.length <= rows) return lines;
  return [...lines.slice(0, Math.max(0, rows - 2)), "...", ...lines.slice(-1)];
}

/** A short list of choices over the screen below. `q` and Esc close it, unless a choice takes them. */
export function openDialog<Result>(
  screens: ScreenManager,
  { title, color = Color.yellow, lines = [], choices }: Dialog<Result>,
  onClose: (result?: Result) => void,
): void {
  const pick = ({ act, result }: Choice<Result>): void => act ? act() : screen.close(result);
  const shortcuts = choices.flatMap((choice) =>
    (choice.keys ?? []).map((key) => [key, (): void => pick(choice)])
  );
  const screen = screens.open({
    isOverlay: true,
    ignoresFire: true,
    layout(panel): void {
      const room = panel.fit();
      const text = abridged(wrappedLines(lines, room.width), room.height - choices.length - 1);
      const widths = [
        ...text.map((line) => spansWidth(spansOf(line))),
        ...choices.map(({ label }) => label.length + 4),
      ];
      const rows = (text.length && text.length + 1) + choices.length;
      const margin = rows + 2 <= room.height ? 1 : 0;
      const wanted = { width: Math.max(24, ...widths), height: rows + 2 * margin };
      const { height } = panel.dialog(title, color, wanted);
      const top = margin + rows - choices.length;
      text.forEach((line, index) => panel.centred(margin + index, line));
      panel.place(list, top, Math.min(choices.length, height - top));
    },
    hints: listHints(["Enter", "select"], ["Esc", "back"]),
    keys: Object.fromEntries(shortcuts),
  }, onClose);
  const list = new List(screen, choices, { line: ({ label }) => label, pick });
}
