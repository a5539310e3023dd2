// The header of a level as a list to edit: every setting, the script, and any other line that may need mending.
import type { Setting } from "../../engine/game.ts";
import { GAMES } from "../../games/list.ts";
import { BOLD, Color } from "../../graphics/color.ts";
import { oneOf, padded, printable, shorten } from "../../graphics/text.ts";
import { bareValue } from "../../levels/header.ts";
import { isCue } from "../../levels/line-kinds.ts";
import { readCue } from "../../levels/script/cues.ts";
import { sampleMoments } from "../../levels/script/moments.ts";
import { actionsOf, TRIMMINGS } from "../../levels/settings.ts";
import { listHints } from "../../ui/hints.ts";
import { type Line, span } from "../../ui/line.ts";
import { List } from "../../ui/list.ts";
import { FORM_WIDTH, openPrompt } from "../../ui/prompt.ts";
import type { Finding } from "./check.ts";
import { type Draft, entriesOf, withHeadLine, withNewLine, withSetting } from "./draft.ts";
import { findingInk } from "./draw-grid.ts";
import { change, checkNow, type Editor } from "./state.ts";

interface Field {
  label: string;
  value: string;
  help: string;
  /** In the header, from 1. */
  line?: number;
  /** What an empty one says, and what its prompt starts with. */
  blank?: { shown: string; start: string };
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

function settingFields({ draft, game }: Editor): Field[] {
  const entries = entriesOf(draft);
  return [...COMMON, ...game.about.settings, ...TRIMMINGS].map(({ key, help, expects, parse }) => {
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

/** One for each line of the script, and one to add another. */
function scriptFields({ draft, game: { about } }: Editor): Field[] {
  const example = `"at ${sampleMoments(about)[0]}: say Hello"`;
  const actions = oneOf(actionsOf(about).map(({ key }) => key));
  const basics = {
    label: "script",
    help: `As in ${example}${
      about.counted ? ' or "at 10 left: ..."' : ""
    }. The action is ${actions}.`,
    objection(text: string): string | undefined {
      if (text === "") return undefined;
      if (!isCue(text)) return `A script line starts with "at" and a time: ${example}.`;
      const read = readCue(text, about, GAMES.map((game) => game.about));
      return Array.isArray(read) ? read[0]?.message : undefined;
    },
  };
  const lines = draft.head.flatMap((text, index): Field | [] => {
    const line = index + 1;
    const apply: Field["apply"] = (old, value) => withHeadLine(old, line, value);
    return isCue(text) ? { ...basics, value: text.trim(), line, apply } : [];
  });
  const blank = { shown: "(add a line)", start: "at " };
  return [...lines, { ...basics, value: "", blank, apply: withNewLine }];
}

function fieldsOf(editor: Editor): Field[] {
  const settings = [...settingFields(editor), ...scriptFields(editor)];
  const faulty = new Set(checkNow(editor).findings.flatMap(({ line }) => line ?? []));
  const others = [...faulty].filter((line) => !settings.some((field) => field.line === line));
  return settings.concat(others.map((line) => ({
    label: `line ${line}`,
    value: editor.draft.head[line - 1] ?? "",
    help: "The whole line, as it is in the file.",
    line,
    apply: (old, text) => withHeadLine(old, line, text),
  })));
}

/** Opens at `line` of the header, if that is given. */
export function openHeader(editor: Editor, line?: number): void {
  const { cabinet } = editor;
  let fields = fieldsOf(editor);

  function findingOf({ line }: Field): Finding | undefined {
    return line ? editor.verdict.findings.find((finding) => finding.line === line) : undefined;
  }

  function item(field: Field): Line {
    const finding = findingOf(field);
    const value = shorten(printable(field.value), FORM_WIDTH - LABEL_WIDTH - 5);
    return [
      span(padded(field.label, LABEL_WIDTH), Color.cyan),
      finding ? span("! ", findingInk(finding) | BOLD) : span("  "),
      value ? span(value, Color.white) : span(field.blank?.shown ?? "(not set)", Color.slate),
    ];
  }

  function set(field: Field, value: string): void {
    change(editor, field.apply(editor.draft, value));
    list.setItems(fields = fieldsOf(editor));
  }

  function edit(field: Field): void {
    openPrompt(cabinet.screens, {
      title: field.label,
      help: `${field.help} Leave it empty to remove it.`,
      text: field.blank?.start ?? field.value,
      objection: field.objection,
    }, (value) => set(field, value));
  }

  const remove = (): void => list.selected && set(list.selected, "");
  const screen = cabinet.screens.open({
    isOverlay: true,
    layout(panel): void {
      const rows = Math.min(fields.length, MOST_ROWS + panel.window.height - 23);
      const title = `SETTINGS ${list.index + 1}/${fields.length}`;
      const field = list.selected;
      const finding = field && findingOf(field);
      const color = finding ? findingInk(finding) : Color.silver;
      panel.dialog(title, Color.cyan, { width: FORM_WIDTH, height: rows + 4 });
      panel.place(list, 0, rows);
      panel.paragraph(rows + 1, 3, finding?.message ?? field?.help ?? "", color);
    },
    hints: listHints(["Enter", "change"], ["Backspace", "remove"], ["Esc", "back"]),
    keys: { backspace: remove, delete: remove },
  });
  const list: List<Field> = new List(screen, fields, { line: item, pick: edit });
  if (line) list.setItems(fields, Math.max(0, fields.findIndex((field) => field.line === line)));
}
