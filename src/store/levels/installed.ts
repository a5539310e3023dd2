// Finds a set in the home's `levels/` by what a player calls it. The word is only ever compared.
import { basename, extname, join } from "node:path";
import { GAMES } from "../../games/list.ts";
import { oneOf, printable } from "../../graphics/text.ts";
import { suggest } from "../../levels/suggest.ts";
import { quietly } from "../files.ts";
import {
  type CheckedLevels,
  checkLevelEntry,
  type LevelEntry,
  listLevelEntries,
} from "./custom-levels.ts";
import { loadLevelSet, unchecked } from "./level-files.ts";

/** Plain data. */
interface Found {
  /** The paths, from the levels folder, of the sets that fit best. */
  matches: string[];
  /** The name of a set that the word is a near miss for. */
  likely?: string;
}

const MOST_NAMED = 5;

function looseName(name: string): string {
  return name.normalize().toLowerCase().replace(/[\s_-]+/g, "");
}

/** An entry's name without its ending. */
function stemOf({ name, files }: LevelEntry): string {
  return files ? name : name.slice(0, name.length - extname(name).length);
}

/** A file's name wins over a title, which takes reading every set. */
export function findInstalled(folder: string, word: string): Found {
  const entries = quietly(() => listLevelEntries(folder)) ?? [];
  const games = GAMES.map(unchecked);
  const titleOf = ({ name }: LevelEntry): string | undefined =>
    quietly(() => loadLevelSet(join(folder, name), games).set.name);
  const shortName = (entry: LevelEntry): string => basename(stemOf(entry));
  const exact = entries.find(({ name }) => name === word);
  if (exact) return { matches: [exact.name] };
  const known = new Map<string, string>();
  for (const nameOf of [({ name }: LevelEntry): string => name, stemOf, shortName, titleOf]) {
    const matches = entries.filter((entry) => {
      const name = nameOf(entry);
      if (name && !known.has(looseName(name))) known.set(looseName(name), name);
      return name && looseName(name) === looseName(word);
    });
    if (matches.length > 0) return { matches: matches.map(({ name }) => name) };
  }
  return { matches: [], likely: known.get(suggest(looseName(word), [...known.keys()]) ?? "") };
}

export function ambiguity(word: string, { matches }: Found): string {
  const names = oneOf(matches.slice(0, MOST_NAMED).map((name) => `"${name}"`));
  return printable(`${matches.length} installed sets are called "${word}". Choose ${names}.`);
}

/** With the set itself, if just one fits. For the background. */
export function loadInstalled(folder: string, word: string): Found & { checked?: CheckedLevels } {
  const found = findInstalled(folder, word);
  const [name, another] = found.matches;
  return name && !another ? { ...found, checked: checkLevelEntry(folder, name) } : found;
}
