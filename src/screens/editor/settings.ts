// The header of a level as a list to edit: every setting, and any other line that may need mending.
import type { Setting } from "../../engine/game.ts";
import { BOLD, Color } from "../../graphics/color.ts";
import { padded, printable, shorten } from "../../graphics/text.ts";
import { bareValue } from "../../levels/header.ts";
import { keyLabels } from "../hints.ts";
import { moveOf, stepDown } from "../navigation.ts";
import type { View } from "../view.ts";
import { type Line, span } from "../widgets.ts";
import type { Finding } from "./check.ts";
import { change, checkNow, type Desk } from "./desk.ts";
import { type Draft, entriesOf, withHeadLine, withSetting } from "./draft.ts";
import { findingInk } from "./draw-grid.ts";
import { FORM_WIDTH, promptView } from "./prompt.ts";

interface Field {
  label: string;
  value: string;
  help: string;
  /** In the header, from 1. */
  line?: number;
  objection?(value: string): string | undefined;
  apply(draft: Draft, value: string): Draft;
}

const COMMON: readonly (Pick<Setting<unknown>, "key" | "help"> & Partial<Setting<unknown>>)[] = [
  { key: "name", help: "what the level is called" },
  { key: "author", help: "who made it" },
  { key: "hint", help: "a line of advice, shown as the level starts" },
  { key: "legend", help: 'glyphs of your own and what they stand for, as in "X=# _=space"' },
];

const LABEL_WIDTH = 14;
const MOST_ROWS = 14;

function settingFields({ draft, game }: Desk): Field[] {
  const entries = entriesOf(draft);
  return [...COMMON, ...game.about.settings].map(({ key, help, expects, parse }) => {
    const entry = entries.find((each) => each.key === key);
    const sentence = `${help.charAt(0).toUpperCase()}${help.slice(1)}.`;
    return {
      label: key,
      value: entry?.value ?? "",
      help: expects ? `${sentence} Takes ${expects}.` : sentence,
      line: entry?.keyAt.line,
      objection: (value) =>
        value && parse && parse(bareValue(value)) === undefined
          ? `${key} must be ${expects}.`
          : undefined,
      apply: (old, value) => withSetting(old, key, value),
    };
  });
}

function fieldsOf(desk: Desk): Field[] {
  const settings = settingFields(desk);
  const faulty = new Set(checkNow(desk).findings.flatMap(({ line }) => line ?? []));
  const others = [...faulty].filter((line) => !settings.some((field) => field.line === line));
  return settings.concat(others.map((line) => ({
    label: `line ${line}`,
    value: desk.draft.head[line - 1] ?? "",
    help: "The whole line, as it is in the file.",
    line,
    apply: (old, text) => withHeadLine(old, line, text),
  })));
}

/** Opens at `line` of the header, if that is given. */
export function settingsView(desk: Desk, line?: number): View {
  const { cabinet } = desk;
  let fields = fieldsOf(desk);
  let selected = line ? Math.max(0, fields.findIndex((field) => field.line === line)) : 0;

  function findingOf({ line }: Field): Finding | undefined {
    return line ? desk.verdict.findings.find((finding) => finding.line === line) : undefined;
  }

  function item(field: Field): Line {
    const finding = findingOf(field);
    const value = shorten(printable(field.value), FORM_WIDTH - LABEL_WIDTH - 5);
    return [
      span(padded(field.label, LABEL_WIDTH), Color.cyan),
      finding ? span("! ", findingInk(finding) | BOLD) : span("  "),
      value ? span(value, Color.white) : span("(not set)", Color.slate),
    ];
  }

  function set(field: Field, value: string): void {
    change(desk, field.apply(desk.draft, value));
    fields = fieldsOf(desk);
    selected = Math.min(selected, fields.length - 1);
  }

  function edit(field: Field): void {
    cabinet.push(promptView(cabinet, {
      title: field.label,
      help: `${field.help} Leave it empty to remove it.`,
      text: field.value,
      objection: field.objection,
      accept: (value) => set(field, value),
    }));
  }

  return {
    isOverlay: true,
    layout(ui): void {
      const rows = Math.min(fields.length, MOST_ROWS + ui.size.height - 23);
      const title = `SETTINGS ${selected + 1}/${fields.length}`;
      const panel = ui.dialog(title, Color.cyan, { width: FORM_WIDTH, height: rows + 4 });
      const field = fields[selected];
      const finding = field && findingOf(field);
      const ink = finding ? findingInk(finding) : Color.silver;
      panel.list(0, rows, fields.map(item), selected);
      panel.paragraph(rows + 1, 3, finding?.message ?? field?.help ?? "", ink);
    },
    hints: (look) => [
      [keyLabels(["up", "down"], look), "choose"],
      ["Enter", "change"],
      ["Backspace", "remove"],
      ["Esc", "back"],
    ],
    key(key): void {
      const move = moveOf(key, cabinet);
      selected = stepDown(selected, move, fields.length);
      const field = fields[selected];
      if (move === "back") cabinet.pop();
      else if (field && move === "accept") edit(field);
      else if (field && ["backspace", "delete"].includes(key.name)) set(field, "");
    },
  };
}
