// Level files with the terms of the competition that each belongs to, for `levels check` and `list`.
import { dirname, resolve } from "node:path";
import { TERMS, type Terms, termsOf } from "../../engine/competition.ts";
import { decodeLines } from "../../levels/decode.ts";
import { MAX_FILE_BYTES } from "../../levels/limits.ts";
import { withClashes } from "../../levels/report.ts";
import { quietly, readPlain } from "../files.ts";
import { type LoadedFile, loadLevelFile } from "./level-files.ts";

const MENTIONS_TERM = new RegExp(
  `^(?!\\s*//).{0,40}?(${TERMS.map(({ key }) => key).join("|")})`,
  "i",
);

/** Checking a level in full takes long, and few are competitions. */
export function mayHaveTerms(file: string): boolean {
  const lines = quietly(() => decodeLines(readPlain(file, MAX_FILE_BYTES)));
  return lines?.some((line) => MENTIONS_TERM.test(line)) ?? false;
}

/** A level file, with what follows from the rest of its set. */
export interface FileInSet extends LoadedFile {
  terms?: Terms;
  /** On the last file of a set, the set's own path. */
  endsSet?: string;
}

/** Loads each in turn. A folder's files are one set, but in the home's `levels` each is its own. */
export function* filesWithTerms(levels: string, paths: readonly string[]): Generator<FileInSet> {
  const sets = new Map<string, string[]>();
  for (const path of paths.filter((each) => resolve(dirname(each)) !== levels)) {
    sets.get(dirname(path))?.push(path) ?? sets.set(dirname(path), [path]);
  }
  const waiting = new Map<string, FileInSet>();
  for (const path of paths) {
    const folder = dirname(path);
    const own = sets.get(folder) ?? [path];
    if (own[0] === path && (own.length === 1 || own.some(mayHaveTerms))) {
      const files = own.map(loadLevelFile);
      const reports = files.flatMap((file) => file.levels);
      const isOneSet = reports.every(({ game }) => !game || game === reports[0]?.game);
      for (const set of isOneSet ? [files] : files.map((file) => [file])) {
        const terms = termsOf(set.flatMap((file) => file.levels.flatMap(({ text }) => text ?? [])));
        withClashes(set).forEach((file, at) => {
          const endsSet = at < set.length - 1 ? undefined : at === 0 ? file.path : folder;
          waiting.set(file.path, { ...file, terms, endsSet });
        });
      }
    }
    yield waiting.get(path) ?? loadLevelFile(path);
    waiting.delete(path);
  }
}
