// The levels in the home's `levels/` folder. Both of these take long, and run in the background.
import { dirname, join, relative, sep } from "node:path";
import { causeOf, sha256 } from "./files.ts";
import { changeStamp, levelPathsUnder, type LevelSet, loadLevelSet } from "./level-files.ts";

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
  const stamp = sha256(changeStamp(path));
  if (stamp === knownStamp) return undefined;
  try {
    const { game, ...set } = loadLevelSet(path).set;
    return { stamp, set: { ...set, gameId: game.about.id } };
  } catch (error) {
    return { stamp, error: causeOf(error).slice(0, LONGEST_ERROR).replaceAll(folder + sep, "") };
  }
}
