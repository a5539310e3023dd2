import { Color } from "../../graphics/color.ts";
import { printable, shorten } from "../../graphics/text.ts";
import { type Choice, openDialog } from "../../ui/dialog.ts";
import type { Editor } from "./state.ts";

const LINE_WIDTH = 72;

/** A choice whose result is what to do once the question has closed. */
export type Reaction = Choice<() => void>;

export function ask(
  { cabinet }: Editor,
  title: string,
  text: readonly string[],
  choices: readonly Reaction[],
  onClose?: () => void,
): void {
  const lines = text.map((line) => shorten(printable(line), LINE_WIDTH));
  openDialog(cabinet.screens, { title, color: Color.cyan, lines, choices }, (act) => {
    onClose?.();
    act?.();
  });
}
