// How the high-score screen sorts its tables: by game, and then by kind.
import { dailyOf, dayNumber } from "../../engine/daily.ts";
import type { Game } from "../../engine/game.ts";
import { GAMES } from "../../games/list.ts";
import { printable } from "../../graphics/text.ts";
import { wallClock } from "../../store/calendar.ts";
import { BUILT_IN } from "../../store/levels/level-files.ts";
import type { TableSummary } from "../../store/scoreboard/score-index.ts";
import { COMPETITION, type TableId } from "../../store/scores.ts";
import { builtInTable, isSameTable, placeAmong, tableTitle } from "../../store/tables.ts";
import type { Cabinet } from "../cabinet.ts";

export const KINDS = ["Campaign", "Rush", "Daily", "Competition", "Together", "Custom"] as const;
export type Kind = (typeof KINDS)[number];

export function kindOf({ together, mode, set, level }: TableId): Kind {
  if (mode === COMPETITION) return "Competition";
  if (together) return "Together";
  if (set !== undefined || !level.startsWith(BUILT_IN)) return "Custom";
  return mode === "daily" ? "Daily" : mode ? "Rush" : "Campaign";
}

/** Undefined for a game that this arcade does not have. */
export function gameOf({ game }: TableId): Game | undefined {
  return GAMES.find(({ about }) => about.id === game);
}

/** A daily is known by its day and its twist. A competition's seed may be a secret. */
export function titleOf(table: TableId, among: readonly TableId[]): string {
  const { day = "" } = table;
  const game = gameOf(table);
  if (!game) return `${printable(table.game)}: ${tableTitle(table, among)}`;
  if (table.mode === COMPETITION) return tableTitle({ ...table, seed: undefined }, among);
  const isPlainDaily = kindOf(table) === "Daily" && table.rules === game.revisions.length;
  const twist = isPlainDaily && !Number.isNaN(dayNumber(day)) && dailyOf(game, day).twist;
  return twist ? `daily ${day}, ${twist.name}` : tableTitle(table, among);
}

/** Every table that has scores, and each game's own at the chosen difficulty even if it has none. */
export function tablesOnShow({ context, settings }: Cabinet): TableSummary[] {
  const tables = context.board.tables();
  for (const game of GAMES) {
    const own = { ...builtInTable(game, settings.difficulty), count: 0, latest: 0 };
    const place = placeAmong(tables, own);
    const there = tables[place];
    if (!there || !isSameTable(there, own)) tables.splice(place, 0, own);
  }
  return tables;
}

/** The tables of the game that `table` belongs to. */
export function shelvesOf(
  tables: readonly TableSummary[],
  table: TableId,
): Map<Kind, TableSummary[]> {
  const game = gameOf(table);
  const shelves = new Map<Kind, TableSummary[]>();
  for (const each of tables.filter((other) => gameOf(other) === game)) {
    const shelf = shelves.get(kindOf(each)) ?? [];
    shelves.set(kindOf(each), shelf);
    shelf.push(each);
  }
  return shelves;
}

/** A date that is still to come was set by a wrong clock, and says nothing. */
export function freshness({ latest, count }: TableSummary): number {
  return latest > 0 && latest <= wallClock.now() ? latest : Math.min(count, 1);
}

/** The one that was just played for, or else the one with the newest score. There must be one. */
export function likeliestTable(tables: readonly TableSummary[], played?: TableId): TableSummary {
  return tables.find((each) => played && each.count > 0 && isSameTable(each, played)) ??
    tables.reduce((a, b) => freshness(b) > freshness(a) ? b : a);
}
