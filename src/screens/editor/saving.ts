// Saving, leaving and recovering: every way by which work could be lost has a question.
import { rmSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { plural, printable } from "../../graphics/text.ts";
import { isError } from "../../levels/problems.ts";
import { causeOf } from "../../store/files.ts";
import {
  hasChanged,
  latestRecovery,
  type OpenFile,
  openFile,
  saveFile,
  writeRecovery,
} from "../../store/user-file.ts";
import { openPrompt } from "../../ui/prompt.ts";
import { bytesOf, harmsOthers, readDraft } from "./draft.ts";
import { ask, type Reaction } from "./question.ts";
import { change, checkNow, type Editor } from "./state.ts";

/** What to do once the work is safe. */
type Next = () => void;

const STAY: Next = () => {};
const KEEP_EDITING: Reaction = { label: "Keep editing" };

function dropRecovery(editor: Editor, path: string): void {
  try {
    rmSync(path, { force: true });
  } catch (error) {
    editor.cabinet.notify(`${path} was not removed: ${causeOf(error)}.`);
  }
}

function write(editor: Editor, path: string, next: Next): void {
  try {
    if (harmsOthers(editor.draft)) {
      throw new Error('it needs one "game" line, to stay apart from the other levels');
    }
    editor.file = saveFile(path, bytesOf(editor.draft));
  } catch (error) {
    return admitFailure(editor, path, error, next);
  }
  editor.saved = editor.draft;
  if (editor.recovery && resolve(editor.recovery) !== resolve(path)) {
    dropRecovery(editor, editor.recovery);
  }
  editor.recovery = undefined;
  const errors = checkNow(editor).findings.filter(isError).length;
  editor.remark = `Saved ${path}${
    errors ? `, with ${plural(errors, "error")} still to mend` : ""
  }.`;
  next();
}

function elsewhere(editor: Editor, next: Next): Reaction {
  return { label: "Save under another name", result: () => saveAs(editor, next) };
}

function admitFailure(editor: Editor, path: string, error: unknown, next: Next): void {
  const lines = [
    `Cannot write ${basename(path)}:`,
    `${causeOf(error)}.`,
    "Your work is still here.",
  ];
  ask(editor, "NOT SAVED", lines, [KEEP_EDITING, elsewhere(editor, next)]);
}

function saveTo(editor: Editor, file: OpenFile, next: Next): void {
  try {
    if (!hasChanged(file)) return write(editor, file.path, next);
  } catch (error) {
    return admitFailure(editor, file.path, error, next);
  }
  const news = file.bytes ? "has changed on disk since you opened it" : "exists already";
  ask(editor, "OVERWRITE?", [basename(file.path), `${news}.`], [
    KEEP_EDITING,
    elsewhere(editor, next),
    { label: "Overwrite it", result: () => write(editor, file.path, next) },
  ]);
}

export function save(editor: Editor, next = STAY): void {
  saveTo(editor, editor.file, next);
}

export function saveAs(editor: Editor, next = STAY): void {
  openPrompt(editor.cabinet.screens, {
    title: "SAVE AS",
    help: "The path of the file to write. Editing goes on in that file.",
    text: editor.file.path,
    objection: (path) => path ? undefined : "Type a path, such as my-level.txt.",
  }, (path) => saveTo(editor, path === editor.file.path ? editor.file : { path }, next));
}

export function askToLeave(editor: Editor, onClose: () => void): void {
  const { cabinet, file } = editor;
  const discard = (): void => {
    editor.saved = editor.draft;
    cabinet.quit();
  };
  ask(editor, "UNSAVED WORK", [`Save your changes to ${basename(file.path)}?`], [
    {
      label: "Yes, save and quit (y)",
      keys: ["y"],
      result: () => save(editor, () => cabinet.quit()),
    },
    { label: "No, discard them (n)", keys: ["n"], result: discard },
    KEEP_EDITING,
  ], onClose);
}

/** For when there is nobody to ask. The arcade's own folder serves if the file's is read-only. */
export function rescue({ cabinet, file, draft }: Editor): void {
  let cause = "";
  for (const beside of [file.path, join(cabinet.context.home.folder, basename(file.path))]) {
    try {
      const path = writeRecovery(beside, bytesOf(draft));
      return cabinet.notify(printable(`Your unsaved work is kept in ${path}`));
    } catch (error) {
      cause ||= causeOf(error);
    }
  }
  cabinet.notify(printable(`Your unsaved work could not be kept: ${cause}.`));
}

function takeUp(editor: Editor, path: string): void {
  try {
    const { bytes } = openFile(path);
    if (!bytes) throw new Error("it has gone");
    change(editor, readDraft(bytes, editor.draft.before.length));
    editor.recovery = path;
    editor.remark = "The unsaved work is back. Ctrl-S saves it, and Ctrl-U undoes this.";
  } catch (error) {
    editor.remark = `Cannot read ${path}: ${causeOf(error)}.`;
  }
}

/** After a hang-up nobody could read where the work went, so the next sitting says. */
export function offerRecovery(editor: Editor): void {
  const path = latestRecovery(editor.file.path);
  if (!path) return;
  ask(editor, "RECOVER?", ["Unsaved work from an earlier time is kept in", basename(path)], [
    { label: "Go on with that work", result: () => takeUp(editor, path) },
    { label: "Not now" },
    { label: "Delete it", result: () => dropRecovery(editor, path) },
  ]);
}
