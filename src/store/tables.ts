// High-score tables: one for each game, level set, difficulty and revision of the rules.
import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { DIFFICULTIES, type Difficulty, type Game, type LevelText } from "../engine/game.ts";
import type { RunSetup } from "../engine/run.ts";
import { GAMES } from "../games/list.ts";
import { printable } from "../graphics/text.ts";
import { BUILT_IN, type LevelSet, naturalOrder } from "./level-files.ts";
import { IMPORTED, newBookmark, readScores, type Score, type TableId } from "./scores.ts";

export const TABLE_LENGTH = 10;

export interface Table extends TableId {
  /** Best first. Of equal scores, the earlier one ranks higher. */
  scores: Score[];
}

/** The same for a renamed or re-saved level, and different for an edited one. */
function fingerprint(levels: readonly LevelText[]): string {
  const content = levels.map(({ settings: { author: _author, hint: _hint, ...rules }, rows }) => [
    Object.entries(rules).sort(([a], [b]) => naturalOrder(a, b)),
    rows,
  ]);
  return createHash("sha256").update(JSON.stringify(content)).digest("hex").slice(0, 16);
}

export function tableOf(set: LevelSet, { first, difficulty, rules }: RunSetup): TableId {
  const from = first > 0 ? ` from ${first + 1}` : "";
  const table = { game: set.game.about.id, level: set.name + from, difficulty, rules };
  return set.isBuiltIn ? table : { ...table, set: fingerprint(set.levels) + from };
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
  return printable(`${table.level}${version}, ${table.difficulty}${rules}`);
}

export function tableKey({ game, level, set, difficulty, rules }: TableId): string {
  return `${game}\n${difficulty}\n${rules}\n${set === undefined ? `=${level}` : set}`;
}

/** Gathers scores into tables, keeping only the best `length` of each. */
export function collectTables(length: number): { add(score: Score): void; tables(): Table[] } {
  const tables = new Map<string, Table & { worst: number }>();

  function trim(table: Table & { worst: number }): void {
    table.scores.sort((a, b) => b.score - a.score).splice(length);
    table.worst = table.scores[length - 1]?.score ?? -Infinity;
  }

  return {
    add(score: Score): void {
      const key = tableKey(score);
      let table = tables.get(key);
      if (!table) {
        const { game, level, set, difficulty, rules } = score;
        tables.set(
          key,
          table = { game, level, set, difficulty, rules, scores: [], worst: -Infinity },
        );
      }
      // A renamed level keeps its table, which takes the latest name.
      table.level = score.level;
      if (score.score > table.worst && table.scores.push(score) >= 2 * length) trim(table);
    },
    tables(): Table[] {
      tables.forEach(trim);
      return [...tables.values()].sort(tableOrder);
    },
  };
}

export function tableOrder(a: TableId, b: TableId): number {
  const ids = GAMES.map(({ about }) => about.id);
  const by = (list: readonly string[], first: string, second: string): number =>
    (list.indexOf(first) >>> 0) - (list.indexOf(second) >>> 0) || naturalOrder(first, second);
  const isCustom = (table: TableId): number =>
    Number(!!table.set || !table.level.startsWith(BUILT_IN));
  return by(ids, a.game, b.game) || isCustom(a) - isCustom(b) || b.rules - a.rules ||
    naturalOrder(a.level, b.level) ||
    naturalOrder(a.set ?? "", b.set ?? "") || by(DIFFICULTIES, a.difficulty, b.difficulty);
}

/** The top of every table, kept current by reading only what was appended since the last look. */
export interface Scoreboard {
  tables(): Table[];
  scoresIn(table: TableId): Score[];
}

export function openScoreboard(path: string): Scoreboard {
  let collector = collectTables(TABLE_LENGTH);
  let bookmark = newBookmark();
  let seen = { ino: 0, size: 0 };
  let lastId: string | undefined;

  function catchUp(): void {
    const { ino, size } = statSync(path, { throwIfNoEntry: false }) ?? { ino: 0, size: 0 };
    if (ino === seen.ino && size === seen.size) return;
    if (ino !== seen.ino || size < seen.size) {
      collector = collectTables(TABLE_LENGTH);
      bookmark = newBookmark();
      lastId = undefined;
    }
    seen = { ino, size };
    readScores(path, {
      score(score: Score): void {
        // A last line without its newline is read twice.
        if (score.id !== lastId) collector.add(score);
        lastId = score.id;
      },
    }, bookmark);
  }

  function tables(): Table[] {
    try {
      catchUp();
    } catch {
      // An unreadable file must not stop a game. Saving a score reports the cause.
    }
    return collector.tables();
  }

  return {
    tables,
    scoresIn: (wanted) =>
      tables().find((table) => tableKey(table) === tableKey(wanted))?.scores ?? [],
  };
}
