import { BOLD, Color, INVERSE } from "../../graphics/color.ts";
import { printable, textWidth } from "../../graphics/text.ts";
import type { Cabinet, View } from "../view.ts";
import { span } from "../widgets.ts";

export interface Prompt {
  title: string;
  help: string;
  text: string;
  /** Says what is wrong with an answer, which is then not taken. */
  objection?(text: string): string | undefined;
  accept(text: string): void;
}

/** As wide as the smallest window, so that no sliver of the screen below shows beside it. */
export const FORM_WIDTH = 76;
const MOST_CHARACTERS = 1000;

/** Asks for one line of text. */
export function promptView(cabinet: Cabinet, prompt: Prompt): View {
  const glyphs = [...prompt.text];
  let caret = glyphs.length;
  let objection: string | undefined;

  function submit(): void {
    const text = glyphs.join("").trim();
    objection = prompt.objection?.(text);
    if (objection) return;
    cabinet.pop();
    prompt.accept(text);
  }

  const actions: Record<string, () => unknown> = {
    "enter": submit,
    "escape": () => cabinet.pop(),
    "left": () => caret = Math.max(0, caret - 1),
    "right": () => caret = Math.min(glyphs.length, caret + 1),
    "home": () => caret = 0,
    "end": () => caret = glyphs.length,
    "backspace": () => caret > 0 && glyphs.splice(--caret, 1),
    "delete": () => glyphs.splice(caret, 1),
    "ctrl-u": () => glyphs.length = caret = 0,
  };

  return {
    isOverlay: true,
    layout(ui): void {
      const panel = ui.dialog(prompt.title, Color.cyan, { width: FORM_WIDTH, height: 8 });
      const before = glyphs.slice(Math.max(0, caret - FORM_WIDTH), caret).map(printable);
      while (textWidth(before.join("")) > FORM_WIDTH - 4) before.shift();
      panel.paragraph(1, 3, prompt.help, Color.silver);
      panel.text(4, [
        span("> ", Color.cyan),
        span(before.join(""), Color.white | BOLD),
        span(glyphs[caret] ?? " ", Color.white | INVERSE),
        span(glyphs.slice(caret + 1).join(""), Color.white | BOLD),
      ]);
      if (objection) panel.paragraph(6, 2, objection, Color.orange);
    },
    hints: () => [["Enter", "accept"], ["Ctrl-U", "clear"], ["Esc", "cancel"]],
    key({ name, text }): void {
      const typed = name === "space" ? " " : text;
      objection = undefined;
      if (!typed) actions[name]?.();
      else if (glyphs.length < MOST_CHARACTERS) glyphs.splice(caret++, 0, typed);
    },
  };
}
