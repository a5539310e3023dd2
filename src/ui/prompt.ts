import { BOLD, Color, INVERSE } from "../graphics/color.ts";
import { clamp } from "../graphics/geometry.ts";
import { printable, textWidth } from "../graphics/text.ts";
import { type Line, span, wrapped } from "./line.ts";
import type { ScreenManager } from "./manager.ts";
import { sideways } from "./navigation.ts";
import { TextField } from "./text-field.ts";

export interface Prompt {
  title: string;
  help: string;
  text: string;
  /** Says what is wrong with an answer, which is then not taken. */
  objection?(text: string): string | undefined;
}

/** As wide as the editor's smallest window, so that no sliver of the screen below shows beside it. */
export const FORM_WIDTH = 76;
const MOST_CHARACTERS = 1000;

function caretLine(before: string, after: string, width: number): Line {
  const shown = [...before].slice(-width).map(printable);
  while (textWidth(shown.join("")) > width - 4) shown.shift();
  const [atCaret = " ", ...rest] = after;
  return [
    span("> ", Color.cyan),
    span(shown.join(""), Color.white | BOLD),
    span(atCaret, Color.white | INVERSE),
    span(rest.join(""), Color.white | BOLD),
  ];
}

/** Asks for one line of text. `accept` is not called if the player cancels. */
export function openPrompt(
  screens: ScreenManager,
  prompt: Prompt,
  accept: (text: string) => void,
): void {
  let objection: string | undefined;
  const screen = screens.open<string>({
    isOverlay: true,
    layout(panel): void {
      const { width } = panel.fit({ width: FORM_WIDTH });
      const helpRows = clamp(wrapped(prompt.help, width).length + 1, 3, 7);
      const objectionRows = width < FORM_WIDTH ? 4 : 2;
      panel.dialog(prompt.title, Color.cyan, { width, height: helpRows + 3 + objectionRows });
      panel.paragraph(1, helpRows, prompt.help, Color.silver);
      panel.place(field, helpRows + 1, 1);
      if (objection) panel.paragraph(helpRows + 3, objectionRows, objection, Color.orange);
    },
    hints: () => [["Enter", "accept"], ["Ctrl-U", "clear"], ["Esc", "cancel"]],
    key(): boolean {
      objection = undefined;
      return false;
    },
    keys: {
      ...sideways((step) => field.moveCaret(step)),
      "home": () => field.moveCaret(-Infinity),
      "end": () => field.moveCaret(Infinity),
      "delete": () => field.eraseAtCaret(),
      "ctrl-u": () => field.clear(),
    },
  }, (text) => text !== undefined && accept(text));
  const field: TextField = new TextField(screen, {
    text: prompt.text,
    allow: (before, after) => [...before].slice(0, MOST_CHARACTERS - [...after].length).join(""),
    line: caretLine,
    submit(text): void {
      objection = prompt.objection?.(text.trim());
      if (!objection) screen.close(text.trim());
    },
    cancel: () => screen.close(),
  });
}

/** Closes with the next key's name. */
export function askForKey(screens: ScreenManager, onClose: (name?: string) => void): void {
  const screen = screens.open<string>({
    isOverlay: true,
    hints: () => [["Esc", "cancel"]],
    key({ name }): boolean {
      screen.close(name);
      return true;
    },
  }, onClose);
}
