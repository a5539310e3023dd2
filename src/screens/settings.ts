import { Color, type Look } from "../graphics/color.ts";
import { type Column, columnSpans } from "../graphics/columns.ts";
import { type ChoiceName, CHOICES, soundOf, SOUNDS } from "../store/settings.ts";
import { type Action, ACTION_NAMES, boundKey, canBind } from "../terminal/keys/bindings.ts";
import { keyLabel, keyLabels, keysFor, listHints } from "../ui/hints.ts";
import { type Line, span } from "../ui/line.ts";
import { List } from "../ui/list.ts";
import { cycled, picker, sideways } from "../ui/navigation.ts";
import { Page } from "../ui/page.ts";
import { askForKey } from "../ui/prompt.ts";
import type { Cabinet, Start } from "./cabinet.ts";
import { chooseSound } from "./play/sound.ts";
import { openSharedKeys } from "./together/keys.ts";

type Row =
  & { label: string; note: string }
  & ({ choice: ChoiceName } | { action: Action } | { open: Start });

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
    note: "For terminals that report no key releases. Hop: a tap goes a short way. Glide: a tap " +
      "goes on until Down. Hold: a tap takes one step. In all three, a held key goes on.",
  },
  { choice: "autofire", label: "Autofire", note: "The cannon fires whenever its gun is ready." },
  {
    choice: "effects",
    label: "Effects",
    note: "Reduced leaves out sparks, twinkling and the moving preview.",
  },
  {
    choice: "sound",
    label: "Sound",
    note: "On plays the games' sounds, or over SSH rings the bell. Bell only rings, for a lost " +
      "life, an extra life and a warning.",
  },
  {
    choice: "mouse",
    label: "Mouse",
    note: "While it is on, hold Shift to select text. Off leaves the mouse to the terminal.",
  },
  ...ACTION_NAMES.map((action) => ({
    action,
    label: `Key: ${action}`,
    note: "Enter adds a key of your own, and Backspace takes it away.",
  })),
  { open: openSharedKeys, label: "Keys for two", note: "For two people at one keyboard." },
];

const WIDTH = 58;
const COLUMNS: Column[] = [{ width: 22, least: 15 }, { width: 34, least: 23 }];

export function openSettings(cabinet: Cabinet): void {
  const { settings } = cabinet;
  /** The action that the next key will be bound to. */
  let binding: Action | undefined;

  function keysOf(action: Action, look: Look): string {
    if (binding === action) return "press a key...";
    return keysFor(action, settings.keys).map((name) => keyLabel(name, look)).join("  ") || "none";
  }

  function rowLine(row: Row, look: Look, width: number): Line {
    if ("open" in row) return row.label;
    const value = "choice" in row
      ? picker(row.choice === "sound" ? soundOf(settings) : settings[row.choice], look.unicode)
      : keysOf(row.action, look);
    return columnSpans(COLUMNS, [row.label, span(value, Color.white)], width);
  }

  function bind(action: Action, name?: string): void {
    const others = Object.entries(settings.keys).filter(([other]) =>
      other !== action && boundKey(other as Action, settings.keys) !== name
    );
    cabinet.changeSettings({
      keys: Object.fromEntries(name ? [...others, [action, name]] : others),
    });
  }

  function takeBinding(action: Action, name = "escape"): void {
    binding = undefined;
    if (canBind(name)) bind(action, name);
    else if (name !== "escape") {
      cabinet.notify("The arrows, Enter, Esc and Ctrl keys keep their jobs.");
    }
  }

  function change(row: Row | undefined, step: number): void {
    if (!row || !("choice" in row)) return;
    const { choice } = row;
    if (choice === "sound") return chooseSound(cabinet, cycled(SOUNDS, soundOf(settings), step));
    cabinet.changeSettings({ [choice]: cycled<string>(CHOICES[choice], settings[choice], step) });
  }

  function pick(row: Row): void {
    if ("choice" in row) return change(row, 1);
    if ("open" in row) return row.open(cabinet);
    binding = row.action;
    askForKey(cabinet.screens, (name) => takeBinding(row.action, name));
  }

  function unbind(): void {
    if (list.selected && "action" in list.selected) bind(list.selected.action);
  }

  const screen = cabinet.screens.open({
    layout(panel): void {
      const noteOf = (row?: Row): Line[] => [[span(row?.note ?? "", Color.gray)]];
      new Page(panel, WIDTH).gap().widget(list, ROWS.length, 1).gap()
        .text(noteOf(list.selected), { left: 0, others: ROWS.map(noteOf) })
        .show("SETTINGS", Color.sky);
    },
    hints: (look) =>
      listHints([`${keyLabels(["left", "right"], look)}/Enter`, "change"], ["q", "back"])(look),
    keys: { ...sideways((step) => change(list.selected, step)), backspace: unbind, delete: unbind },
  });
  const list: List<Row> = new List(screen, ROWS, { line: rowLine, pick });
}
