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
import type { Choice } from "../dialog.ts";
import type { View } from "../view.ts";
import { change, checkNow, cover, type Desk } from "./desk.ts";
import { bytesOf, readDraft } from "./draft.ts";
import { promptView } from "./prompt.ts";
import { ask, questionView } from "./question.ts";

/** What to do once the work is safe. */
type Next = () => void;

const STAY: Next = () => {};
const KEEP_EDITING: Choice = { label: "Keep editing", pick: STAY };

function dropRecovery(desk: Desk, path: string): void {
  try {
    rmSync(path, { force: true });
  } catch (error) {
    desk.cabinet.notify(`${path} was not removed: ${causeOf(error)}.`);
  }
}

function write(desk: Desk, path: string, next: Next): void {
  try {
    desk.file = saveFile(path, bytesOf(desk.draft));
  } catch (error) {
    return admitFailure(desk, path, error, next);
  }
  desk.saved = desk.draft;
  if (desk.recovery && resolve(desk.recovery) !== resolve(path)) dropRecovery(desk, desk.recovery);
  desk.recovery = undefined;
  const errors = checkNow(desk).findings.filter(isError).length;
  desk.remark = `Saved ${path}${errors ? `, with ${plural(errors, "error")} still to mend` : ""}.`;
  next();
}

function elsewhere(desk: Desk, next: Next): Choice {
  return { label: "Save under another name", pick: () => saveAs(desk, next) };
}

function admitFailure(desk: Desk, path: string, error: unknown, next: Next): void {
  const lines = [
    `Cannot write ${basename(path)}:`,
    `${causeOf(error)}.`,
    "Your work is still here.",
  ];
  ask(desk, "NOT SAVED", lines, [KEEP_EDITING, elsewhere(desk, next)]);
}

function saveTo(desk: Desk, file: OpenFile, next: Next): void {
  try {
    if (!hasChanged(file)) return write(desk, file.path, next);
  } catch (error) {
    return admitFailure(desk, file.path, error, next);
  }
  const news = file.bytes ? "has changed on disk since you opened it" : "exists already";
  ask(desk, "OVERWRITE?", [basename(file.path), `${news}.`], [
    KEEP_EDITING,
    elsewhere(desk, next),
    { label: "Overwrite it", pick: () => write(desk, file.path, next) },
  ]);
}

export function save(desk: Desk, next = STAY): void {
  saveTo(desk, desk.file, next);
}

export function saveAs(desk: Desk, next = STAY): void {
  cover(
    desk,
    promptView(desk.cabinet, {
      title: "SAVE AS",
      help: "The path of the file to write. Editing goes on in that file.",
      text: desk.file.path,
      objection: (path) => path ? undefined : "Type a path, such as my-level.txt.",
      accept: (path) => saveTo(desk, path === desk.file.path ? desk.file : { path }, next),
    }),
  );
}

export function leavingView(desk: Desk): View {
  const { cabinet, file } = desk;
  const discard = (): void => {
    desk.saved = desk.draft;
    cabinet.quit();
  };
  return questionView(cabinet, "UNSAVED WORK", [`Save your changes to ${basename(file.path)}?`], [
    { label: "Yes, save and quit (y)", keys: ["y"], pick: () => save(desk, cabinet.quit) },
    { label: "No, discard them (n)", keys: ["n"], pick: discard },
    KEEP_EDITING,
  ]);
}

/** For when there is nobody to ask. The arcade's own folder serves if the file's is read-only. */
export function rescue({ cabinet, file, draft }: Desk): void {
  let cause = "";
  for (const beside of [file.path, join(cabinet.venue.home.folder, basename(file.path))]) {
    try {
      const path = writeRecovery(beside, bytesOf(draft));
      return cabinet.notify(printable(`Your unsaved work is kept in ${path}`));
    } catch (error) {
      cause ||= causeOf(error);
    }
  }
  cabinet.notify(printable(`Your unsaved work could not be kept: ${cause}.`));
}

function takeUp(desk: Desk, path: string): void {
  try {
    const { bytes } = openFile(path);
    if (!bytes) throw new Error("it has gone");
    change(desk, readDraft(bytes));
    desk.recovery = path;
    desk.remark = "The unsaved work is back. Ctrl-S saves it, and Ctrl-U undoes this.";
  } catch (error) {
    desk.remark = `Cannot read ${path}: ${causeOf(error)}.`;
  }
}

/** After a hang-up nobody could read where the work went, so the next sitting says. */
export function offerRecovery(desk: Desk): void {
  const path = latestRecovery(desk.file.path);
  if (!path) return;
  ask(desk, "RECOVER?", ["Unsaved work from an earlier time is kept in", basename(path)], [
    { label: "Go on with that work", pick: () => takeUp(desk, path) },
    { label: "Not now", pick: STAY },
    { label: "Delete it", pick: () => dropRecovery(desk, path) },
  ]);
}
