import { Color } from "../../graphics/color.ts";
import { printable, shorten } from "../../graphics/text.ts";
import { type Choice, dialogView } from "../dialog.ts";
import type { Cabinet, View } from "../view.ts";
import { cover, type Desk } from "./desk.ts";

const LINE_WIDTH = 72;

/** A dialog that closes itself before the chosen thing is done. */
export function questionView(
  cabinet: Cabinet,
  title: string,
  lines: readonly string[],
  choices: readonly Choice[],
): View {
  return dialogView(cabinet, {
    title,
    color: Color.cyan,
    lines: lines.map((line) => shorten(printable(line), LINE_WIDTH)),
    choices: choices.map((choice) => ({
      ...choice,
      pick(): void {
        cabinet.pop();
        choice.pick();
      },
    })),
  });
}

export function ask(
  desk: Desk,
  title: string,
  lines: readonly string[],
  choices: readonly Choice[],
): void {
  cover(desk, questionView(desk.cabinet, title, lines, choices));
}
