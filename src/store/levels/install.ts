// Puts a checked set into the home's `levels/`, so that no reader ever sees a part of it.
import { Buffer } from "node:buffer";
import { lstatSync, renameSync, rmdirSync, rmSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { MAX_FILE_BYTES } from "../../levels/limits.ts";
import { exists, namesIn, newId, quietly, readPlain, syncFolder, writeWhole } from "../files.ts";
import { isFolder, isLevelFile, isLevelName, levelPaths } from "./level-files.ts";

/** What is to be installed under `name`: one file's bytes, or a folder's files by their names. */
export interface Parcel {
  name: string;
  content: Uint8Array | Map<string, Uint8Array>;
}

const stem = (name: string, isFile: boolean): string =>
  (isFile ? basename(name, extname(name)) : name).toLowerCase();

/** The files and folders in `folder` that a player would call by the parcel's name. */
export function namesakes(folder: string, { name, content }: Parcel): string[] {
  const wanted = stem(name, content instanceof Uint8Array);
  return namesIn(folder).filter((each) =>
    isFolder(join(folder, each))
      ? stem(each, false) === wanted
      : each === name || (isLevelName(each) && stem(each, true) === wanted)
  );
}

export function holdsParcel(path: string, { content }: Parcel): boolean {
  const holds = (file: string, bytes?: Uint8Array): boolean =>
    !!bytes && Buffer.compare(readPlain(file, MAX_FILE_BYTES), bytes) === 0;
  return quietly(() => {
    if (content instanceof Uint8Array) return holds(path, content);
    const files = isFolder(path) ? levelPaths(path) : [];
    return files.length === content.size &&
      files.every((file) => holds(file, content.get(basename(file))));
  }) ?? false;
}

/** Of a folder, only its own level files go: its notes and subfolders are no part of the set. */
function removeSet(path: string): void {
  if (isLink(path) || !isFolder(path)) return rmSync(path);
  const files = namesIn(path).map((name) => join(path, name));
  for (const file of files.filter(isLevelFile)) rmSync(file);
  quietly(() => rmdirSync(path));
}

const isLink = (path: string): boolean =>
  lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;

function placeFolder(folder: string, name: string, files: Map<string, Uint8Array>): void {
  // A hidden folder is in no list of levels.
  const [fresh, old] = [join(folder, `.${newId()}.tmp`), join(folder, `.${newId()}.old`)];
  const path = join(folder, name);
  const isTaken = exists(path) || isLink(path);
  try {
    for (const [file, bytes] of files) writeWhole(join(fresh, file), bytes);
    if (isTaken) renameSync(path, old);
    renameSync(fresh, path);
  } catch (error) {
    quietly(() => renameSync(old, path));
    quietly(() => rmSync(fresh, { recursive: true }));
    throw error;
  }
  if (!isTaken) return;
  removeSet(old);
  for (const kept of namesIn(old)) renameSync(join(old, kept), join(path, kept));
  quietly(() => rmdirSync(old));
}

/** Takes the place of any namesake. */
export function installParcel(folder: string, parcel: Parcel): void {
  const { name, content } = parcel;
  if (content instanceof Uint8Array) writeWhole(join(folder, name), content);
  else placeFolder(folder, name, content);
  // Where letter case makes no difference, another spelling may be the new set itself.
  const { ino } = lstatSync(join(folder, name));
  const others = namesakes(folder, parcel).map((each) => join(folder, each));
  others.filter((path) => lstatSync(path).ino !== ino).forEach(removeSet);
  syncFolder(folder);
}
