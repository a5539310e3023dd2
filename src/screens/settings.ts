import { Color, type Look } from "../graphics/color.ts";
import { type Choice, CHOICES } from "../store/settings.ts";
import { type Action, ACTION_NAMES, ACTIONS, buttonOf, canBind } from "../terminal/bindings.ts";
import type { Key } from "../terminal/input.ts";
import { keyLabel, keyLabels } from "./hints.ts";
import { type Move, moveOf, picker, stepAcross, stepDown } from "./navigation.ts";
import type { Cabinet, View } from "./view.ts";
import { type Line, span } from "./widgets.ts";

type Row = { label: string; note: string } & ({ choice: Choice } | { action: Action });

const ROWS: Row[] = [
  {
    choice: "look",
    label: "Look",
    note: "Auto uses Unicode where the locale and the terminal allow it.",
  },
  {
    choice: "colors",
    label: "Colours",
    note: "The color-blind palette keeps reds and greens apart.",
  },
  {
    choice: "cannon",
    label: "Cannon",
    note: "For terminals that report no key releases. Glide: a press moves until Down or the " +
      "opposite key. Hold: a tap nudges, and a held key moves once it repeats.",
  },
  {
    choice: "effects",
    label: "Effects",
    note: "Reduced leaves out sparks, twinkling and the moving preview.",
  },
  { choice: "bell", label: "Bell", note: "Rings for a lost life, an extra life and a warning." },
  ...ACTION_NAMES.map((action) => ({
    action,
    label: `Key: ${action}`,
    note: "Enter adds a key of your own, and Backspace takes it away.",
  })),
];

const INSIDE = { width: 58, height: ROWS.length + 6 };

export function settingsView(cabinet: Cabinet): View {
  const { settings } = cabinet;
  let selected = 0;
  /** The action that the next key will be bound to. */
  let binding: Action | undefined;

  function keysOf(action: Action, look: Look): string {
    if (binding === action) return "press a key...";
    const { button, keys } = ACTIONS[action];
    const names = [...new Set([settings.keys[action] ?? "", ...keys])];
    const working = names.filter((name) => buttonOf(name, settings.keys) === button);
    return working.map((name) => keyLabel(name, look)).join("  ") || "none";
  }

  function rowLine(row: Row, look: Look): Line {
    const value = "choice" in row
      ? picker(settings[row.choice], look.unicode)
      : keysOf(row.action, look);
    return [span(row.label.padEnd(22)), span(value, Color.white)];
  }

  function bind(action: Action, name?: string): void {
    const others = Object.entries(settings.keys).filter(([other, key]) =>
      other !== action && key !== name
    );
    cabinet.changeSettings({
      keys: Object.fromEntries(name ? [...others, [action, name]] : others),
    });
  }

  function takeBinding(action: Action, { name }: Key): void {
    binding = undefined;
    if (canBind(name)) bind(action, name);
    else if (name !== "escape") {
      cabinet.notify("The arrows, Enter, p, q, ? and Ctrl keys keep their jobs.");
    }
  }

  function change(choice: Choice, move: Move): void {
    const value = stepAcross<string>(
      CHOICES[choice],
      settings[choice],
      move === "accept" ? "right" : move,
    );
    if (value !== settings[choice]) cabinet.changeSettings({ [choice]: value });
  }

  return {
    layout(ui): void {
      const panel = ui.dialog("SETTINGS", Color.sky, INSIDE);
      panel.list(1, ROWS.length, ROWS.map((row) => rowLine(row, ui.look)), selected);
      panel.paragraph(ROWS.length + 2, 4, ROWS[selected]?.note ?? "", Color.gray);
    },
    hints: (look) =>
      binding ? [["Esc", "cancel"]] : [
        [keyLabels(["up", "down"], look), "choose"],
        [`${keyLabels(["left", "right"], look)}/Enter`, "change"],
        ["q", "back"],
      ],
    key(key): void {
      if (binding) return takeBinding(binding, key);
      const move = moveOf(key, cabinet);
      selected = stepDown(selected, move, ROWS.length);
      const row = ROWS[selected];
      if (move === "back" || !row) cabinet.pop();
      else if ("choice" in row) move && change(row.choice, move);
      else if (move === "accept") binding = row.action;
      else if (key.name === "backspace" || key.name === "delete") bind(row.action);
    },
  };
}
