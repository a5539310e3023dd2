// High-score tables: one for each game, level set, difficulty, revision of the rules and chosen seed.
import { derived } from "../engine/derived.ts";
import { DIFFICULTIES, type Difficulty, type Game, type LevelText } from "../engine/game.ts";
import type { RunSetup } from "../engine/setup.ts";
import { GAME_IDS, GAMES } from "../games/list.ts";
import { plural, printable } from "../graphics/text.ts";
import { isDecoration, SAY } from "../levels/settings.ts";
import { sha256 } from "./files.ts";
import { BUILT_IN, type LevelSet, naturalOrder } from "./levels/level-files.ts";
import { COMPETITION, IMPORTED, type TableId } from "./scores.ts";

export const TABLE_LENGTH = 10;
/** How many of a competition's players are at hand for the screens. */
export const STANDINGS_LENGTH = 100;

/** The same for a renamed or re-saved level, and different for an edited one. */
export function fingerprint(levels: readonly LevelText[]): string {
  return digestOf(levels).hex;
}

/** All that decides how a level plays. */
function essenceOf({ settings, rows, script = [] }: LevelText): unknown[] {
  const rules = Object.entries(settings).filter(([key]) => !isDecoration(key));
  const deeds = script.filter(({ action }) => action !== SAY.key)
    .map(({ on, at, action, argument }) => [on, at, action, argument]);
  return [rules.sort(([a], [b]) => naturalOrder(a, b)), rows, ...deeds];
}

const digestOf = derived((levels: readonly LevelText[]): { hex: string } => {
  return { hex: sha256(JSON.stringify(levels.map(essenceOf))).slice(0, 16) };
});

export function tableOf(
  set: LevelSet,
  { first, difficulty, rules, mode, day, together, seats }: RunSetup,
  chosenSeed?: number,
  bots?: number,
): TableId {
  const from = first > 0 ? ` from ${first + 1}` : "";
  const seed = chosenSeed === undefined ? {} : { seed: chosenSeed };
  const table = {
    game: set.game.about.id,
    level: set.name + from,
    difficulty,
    rules,
    ...seed,
    ...mode && { mode },
    ...day && { day },
    ...together && { together, players: seats },
    // Only in co-op do bots add to a score.
    ...together === "coop" && !!bots && { bots },
  };
  return set.isBuiltIn ? table : { ...table, set: fingerprint(set.levels) + from };
}

/** A competition's table or score without its seed, if that is one of the `secrets`. */
export function withoutSecretSeed<Table extends TableId>(
  table: Table,
  secrets: readonly number[],
): Table {
  const isSecret = table.mode === COMPETITION && secrets.some((seed) => seed === table.seed);
  return isSecret ? { ...table, seed: undefined } : table;
}

export function builtInTable({ about, revisions }: Game, difficulty: Difficulty): TableId {
  return { game: about.id, level: BUILT_IN, difficulty, rules: revisions.length };
}

/**
 * Two versions of a custom level share a name, so there a piece of the fingerprint is added. Rules
 * are named where they are not today's.
 */
export function tableTitle(table: TableId, among: readonly TableId[]): string {
  const hasNamesake = among.some(({ game, level, set }) =>
    game === table.game && level === table.level && set !== table.set
  );
  const version = hasNamesake && table.set ? ` #${table.set.slice(0, 4)}` : "";
  const today = GAMES.find(({ about }) => about.id === table.game)?.revisions.length ?? 1;
  const rules = table.rules === today || table.level === IMPORTED ? "" : `, rules ${table.rules}`;
  const seed = table.seed === undefined ? "" : `, seed ${table.seed}`;
  const manner = mannerOf(table) && `, ${mannerOf(table)}`;
  return printable(`${table.level}${version}${manner}, ${table.difficulty}${rules}${seed}`);
}

/** How it was played, such as "rush, coop of 2". Empty for a campaign alone. */
function mannerOf({ mode, day, together, players, bots }: TableId): string {
  const company = together && `${together} of ${players}${bots ? ` (${plural(bots, "bot")})` : ""}`;
  return [day ? `${mode} ${day}` : mode, company].filter(Boolean).join(", ");
}

export function tableKey(table: TableId): string {
  const { game, level, set, difficulty, rules, seed } = table;
  return `${game}\n${difficulty}\n${rules}\n${seed ?? ""}\n${mannerOf(table)}\n${
    set === undefined ? `=${level}` : set
  }`;
}

/** Whether two have the same `tableKey`. */
export function isSameTable(a: TableId, b: TableId): boolean {
  return a.game === b.game && a.difficulty === b.difficulty && a.rules === b.rules &&
    a.seed === b.seed && a.set === b.set && (a.set !== undefined || a.level === b.level) &&
    a.mode === b.mode && a.day === b.day && a.together === b.together && a.players === b.players &&
    a.bots === b.bots;
}

/** Those in `known` come first, in its order. */
function wordOrder(a: string, b: string, known: readonly string[] = []): number {
  return a === b ? 0 : (known.indexOf(a) >>> 0) - (known.indexOf(b) >>> 0) || naturalOrder(a, b);
}

function isCustom({ set, level }: TableId): boolean {
  return !!set || !level.startsWith(BUILT_IN);
}

function mannerOrder(a: TableId, b: TableId): number {
  const order = (first = "", second = ""): number => first < second ? -1 : Number(first > second);
  return order(a.mode, b.mode) || order(a.day, b.day) || order(a.together, b.together) ||
    (a.players ?? 1) - (b.players ?? 1) || (a.bots ?? 0) - (b.bots ?? 0);
}

function tableOrder(a: TableId, b: TableId): number {
  return wordOrder(a.game, b.game, GAME_IDS) || Number(isCustom(a)) - Number(isCustom(b)) ||
    b.rules - a.rules || wordOrder(a.level, b.level) || wordOrder(a.set ?? "", b.set ?? "") ||
    mannerOrder(a, b) || wordOrder(a.difficulty, b.difficulty, DIFFICULTIES) ||
    (a.seed === b.seed ? 0 : (a.seed ?? -Infinity) - (b.seed ?? -Infinity));
}

/** Where `table` stands, or would stand, among tables that are in the order of a listing. */
export function placeAmong(tables: readonly TableId[], table: TableId): number {
  return firstWhere(tables, (each) => tableOrder(each, table) >= 0);
}

/** The first place that passes, or the length, in a list where all that fail come first. */
export function firstWhere<T>(list: ArrayLike<T>, passes: (item: T) => boolean): number {
  let low = 0;
  for (let high = list.length; low < high;) {
    const middle = (low + high) >> 1;
    if (passes(list[middle] as T)) high = middle;
    else low = middle + 1;
  }
  return low;
}
