import { BOLD, Color } from "../../graphics/color.ts";
import { textWidth } from "../../graphics/text.ts";
import { NAME_LENGTH, scoreName } from "../../store/scores.ts";
import { type Line, span } from "../../ui/line.ts";
import type { WidgetHost } from "../../ui/panel.ts";
import { TextField } from "../../ui/text-field.ts";

function nameLine(name: string, _after: string, width: number): Line {
  const letters = [...name];
  const slots = Array.from({ length: NAME_LENGTH }, (_, index) => letters[index] ?? "_").join(" ");
  return [span(" ".repeat((width - textWidth(slots)) >> 1)), span(slots, Color.yellow | BOLD)];
}

/** The slots for a name. Esc takes what has been typed, as Enter does. */
export function nameField(
  screen: WidgetHost,
  suggestion: string,
  done: (name: string) => void,
): TextField {
  return new TextField(screen, {
    text: suggestion,
    isSuggestion: true,
    allow: (text) => scoreName(text.replace(/[^\p{L}\p{N}\p{P}\p{S}]/gu, "")),
    line: nameLine,
    submit: done,
    cancel: done,
  });
}
