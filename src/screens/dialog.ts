import { Color } from "../graphics/color.ts";
import { textWidth } from "../graphics/text.ts";
import { keyLabels } from "./hints.ts";
import { moveOf, stepDown } from "./navigation.ts";
import type { Cabinet, View } from "./view.ts";

export interface Choice {
  label: string;
  /** Keys that pick it at once. */
  keys?: readonly string[];
  pick(): void;
}

export interface Dialog {
  title: string;
  color?: Color;
  lines?: readonly string[];
  choices: readonly Choice[];
}

/** A short list of choices over the screen below. `q` and Esc close it, unless a choice takes them. */
export function dialogView(cabinet: Cabinet, { title, color, lines = [], choices }: Dialog): View {
  let selected = 0;
  return {
    isOverlay: true,
    layout(ui): void {
      const top = lines.length ? lines.length + 2 : 1;
      const width = Math.max(
        24,
        ...lines.map(textWidth),
        ...choices.map(({ label }) => label.length + 4),
      );
      const panel = ui.dialog(title, color ?? Color.yellow, {
        width,
        height: top + choices.length + 1,
      });
      lines.forEach((line, index) => panel.centred(index + 1, line));
      panel.list(top, choices.length, choices.map(({ label }) => label), selected);
    },
    hints: (
      look,
    ) => [[keyLabels(["up", "down"], look), "choose"], ["Enter", "select"], ["Esc", "back"]],
    key(key): void {
      const move = moveOf(key, cabinet);
      const direct = choices.find(({ keys }) => keys?.includes(key.name));
      selected = stepDown(selected, move, choices.length);
      if (key.action === "repeat") return;
      if (direct) direct.pick();
      // Not fire: a pause can open under a player's fingers, and Down and Space would restart.
      else if (key.name === "enter") choices[selected]?.pick();
      else if (move === "back") cabinet.pop();
    },
  };
}
