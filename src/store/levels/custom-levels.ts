// The levels in the home's `levels/` folder. All of this takes long, and runs in the background.
import { basename, dirname, join, relative, sep } from "node:path";
import { type Terms, termsFields } from "../../engine/competition.ts";
import type { Work } from "../../engine/work.ts";
import { gameWithId } from "../../games/list.ts";
import { printable } from "../../graphics/text.ts";
import { isError } from "../../levels/problems.ts";
import { causeOf, sha256 } from "../files.ts";
import { isSealed } from "../progress/closing.ts";
import {
  builtInFolder,
  builtInSet,
  levelPaths,
  levelPathsUnder,
  type LevelSet,
  levelsStamp,
  loadLevelSet,
} from "./level-files.ts";
import { filesWithTerms } from "./terms.ts";

/** A file, or a folder that is a campaign, by its path from the levels folder. */
export interface LevelEntry {
  name: string;
  /** A folder's own level files. */
  files?: string[];
}

/** Plain data. It has either a set or an error. */
export interface CheckedLevels {
  stamp: string;
  set?: Omit<LevelSet, "game"> & { gameId: string };
  /** Names files from the levels folder on, since players on a server see this too. */
  error?: string;
}

const LONGEST_ERROR = 20_000;

/** Each file at the top, and each folder at any depth that has level files of its own. */
export function listLevelEntries(folder: string): LevelEntry[] {
  const entries = new Map<string, LevelEntry>();
  for (const file of levelPathsUnder(folder).map((path) => relative(folder, path))) {
    const name = dirname(file) === "." ? file : dirname(file);
    const entry = entries.get(name) ?? { name };
    if (name !== file) (entry.files ??= []).push(file);
    entries.set(name, entry);
  }
  return [...entries.values()];
}

/** Undefined if the entry is as it was when it had `knownStamp`. */
export function checkLevelEntry(
  folder: string,
  name: string,
  knownStamp?: string,
): CheckedLevels | undefined {
  const path = join(folder, name);
  const stamp = sha256(levelsStamp(path));
  if (stamp === knownStamp) return undefined;
  try {
    const { game, ...set } = loadLevelSet(path).set;
    return { stamp, set: { ...set, gameId: game.about.id } };
  } catch (error) {
    return { stamp, error: causeOf(error).slice(0, LONGEST_ERROR).replaceAll(folder + sep, "") };
  }
}

export interface ListedLevel {
  game: string;
  name: string;
  file: string;
  /** What `--level` takes, for a built-in level. */
  number: number | null;
  /** The terms of the competition that it belongs to. */
  competition?: ReturnType<typeof termsFields>;
}

/** The built-in levels of those games, and then the folder's. `errors` name those that are left out. */
export function* listLevels(
  folder: string,
  gameIds: readonly string[],
  told = (terms: Terms): Terms => terms,
): Work<{ listed: ListedLevel[]; errors: string[] }> {
  const listed = gameIds.flatMap((game): ListedLevel[] => {
    const files = levelPaths(builtInFolder(gameWithId(game)));
    return builtInSet(gameWithId(game)).levels
      .map(({ name }, index) => ({ game, name, file: files[index] ?? "", number: index + 1 }));
  });
  const errors: string[] = [];
  for (const { path: file, levels, terms } of filesWithTerms(folder, levelPathsUnder(folder))) {
    for (const { game, name, problems } of levels) {
      const error = problems.find(isError);
      if (!game || error) {
        errors.push(printable(`${file}:${error?.line}:${error?.column}: error: ${error?.message}`));
      } else if (gameIds.includes(game.about.id)) {
        listed.push({
          game: game.about.id,
          name,
          file,
          number: null,
          ...terms && { competition: termsFields(told(terms)) },
        });
      }
    }
    yield 1;
  }
  return { listed, errors };
}

/** Without the paths of this machine, and without secret seeds. */
export function* levelsForVisitors(
  folder: string,
  gameIds: readonly string[],
): Work<ListedLevel[]> {
  const told = (terms: Terms): Terms => isSealed(terms) ? { ...terms, seed: undefined } : terms;
  return (yield* listLevels(folder, gameIds, told)).listed.map((level) => ({
    ...level,
    file: level.number === null ? relative(folder, level.file) : basename(level.file),
  }));
}
