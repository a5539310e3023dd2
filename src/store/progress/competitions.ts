// What tells one competition from another, and which ones the home's `levels/` has.
import { join } from "node:path";
import type { Terms } from "../../engine/competition.ts";
import type { Work } from "../../engine/work.ts";
import { quietly } from "../files.ts";
import { listLevelEntries } from "../levels/custom-levels.ts";
import { findInstalled } from "../levels/installed.ts";
import {
  levelPaths,
  type LevelSet,
  levelsStamp,
  loadLevelSet,
  termsOfSet,
} from "../levels/level-files.ts";
import { mayHaveTerms } from "../levels/terms.ts";
import { COMPETITION, type TableId } from "../scores.ts";
import { fingerprint } from "../tables.ts";

/** Plain data. */
export interface Competition {
  /** Its file or folder, by its path from the levels folder. */
  entry: string;
  key: string;
  terms: Terms;
  table: TableId;
}

/** By path, as of the last search, so that only what has changed is read again. */
let known = new Map<string, { stamp: string; found?: Competition }>();

/** Dates and the number of tries are no part of it, so a host may change those while it runs. */
export function competitionKey({ game, levels }: LevelSet, { difficulty, seed }: Terms): string {
  return `competition ${game.about.id} ${fingerprint(levels)} ${difficulty} ${seed ?? "-"}`;
}

function competitionAt(folder: string, entry: string): Competition | undefined {
  const path = join(folder, entry);
  const set = levelPaths(path).some(mayHaveTerms) ? loadLevelSet(path).set : undefined;
  const terms = set && termsOfSet(set);
  if (!set || !terms) return undefined;
  const { game: { about, revisions }, name: level, levels } = set;
  const { difficulty, seed } = terms;
  const table = { game: about.id, level, set: fingerprint(levels), difficulty, seed };
  return {
    entry,
    key: competitionKey(set, terms),
    terms,
    table: { ...table, rules: revisions.length, mode: COMPETITION },
  };
}

/** For the background. A set that cannot be played is left out. */
export function* findCompetitions(folder: string): Work<Competition[]> {
  const entries = quietly(() => listLevelEntries(folder)) ?? [];
  const seen: typeof known = new Map();
  for (const { name } of entries) {
    const path = join(folder, name);
    const [stamp, earlier] = [levelsStamp(path), known.get(path)];
    const isSame = earlier?.stamp === stamp;
    seen.set(path, isSame ? earlier : { stamp, found: quietly(() => competitionAt(folder, name)) });
    yield seen.size / entries.length;
  }
  known = seen;
  return [...seen.values()].flatMap(({ found }) => found ?? []);
}

/** The installed competition that `play` would find by this word. For the background. */
export function competitionNamed(folder: string, word: string): Competition | undefined {
  const [entry, another] = findInstalled(folder, word).matches;
  return entry && !another ? quietly(() => competitionAt(folder, entry)) : undefined;
}
