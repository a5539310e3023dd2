// What a player has done in each game: runs, bests, medals, dailies and progress.
import { dayNumber, dayText, streakOf } from "../../engine/daily.ts";
import type { Work } from "../../engine/work.ts";
import { today } from "../calendar.ts";
import type { Score, TableId } from "../scores.ts";
import { tableKey } from "../tables.ts";
import { LONG_MEDALS, medalWorth, UNDATED } from "./entry.ts";
import { Loops } from "./loops.ts";
import type { Reading } from "./reading.ts";
import { isNamed, NO_ROW, type Rows } from "./rows.ts";

/** A table, or all the dailies that differ only in their day. Its scores can be compared. */
export interface Series {
  table: TableId;
  runs: number;
  /** How many of them have a date. */
  dated: number;
  best: Score;
  /** The runs with a date, oldest first, in at most so many steps. */
  progress(steps: number): Work<Step[]>;
}

/** Runs that follow each other. */
export interface Step {
  /** The times of the first and the last. */
  from: number;
  to: number;
  runs: number;
  best: number;
}

export interface GameStats {
  game: string;
  runs: number;
  ticks: number;
  /** How many levels have each as their best. */
  medals: { gold: number; silver: number; bronze: number };
  dailies: number;
  streak: number;
  longestStreak: number;
  /** In the order of a listing. */
  series: Series[];
}

interface GameTally {
  ticks: number;
  days: Set<string>;
  /** For each level set, the best `medalWorth` of each level. */
  medals: Map<string, number[]>;
  series: Map<string, SeriesTally>;
}

interface SeriesTally {
  table: TableId;
  runs: number;
  dated: number;
  bestRow: number;
}

/** Where a table's rows are counted. */
interface Counters {
  game: GameTally;
  series: SeriesTally;
  medals: number[];
  /** A daily's, until it has been counted. */
  day?: string;
}

const COST = { table: 64, player: 32, row: 4, fetch: 1024 };

function entryIn<Value>(map: Map<string, Value>, key: string, fresh: Value): Value {
  if (!map.has(key)) map.set(key, fresh);
  return map.get(key) ?? fresh;
}

function countersFor(games: Map<string, GameTally>, table: TableId): Counters {
  const fresh: GameTally = { ticks: 0, days: new Set(), medals: new Map(), series: new Map() };
  const game = entryIn(games, table.game, fresh);
  const dayless = { ...table, day: undefined };
  const series = { table: dayless, runs: 0, dated: 0, bestRow: NO_ROW };
  return {
    game,
    series: entryIn(game.series, tableKey(dayless), series),
    // A run from a later level has its own table, and plays the same levels.
    medals: entryIn(game.medals, table.set?.replace(/ from \d+$/, "") ?? "", []),
    day: table.day,
  };
}

/** Returns what it cost. */
function noteMedals(reading: Reading, row: number, best: number[]): number {
  const note = (worth: number, level: number): void => {
    best[level] = Math.max(best[level] ?? 0, worth);
  };
  let bits = reading.index.rows.medalsOf(row);
  if (bits === LONG_MEDALS) {
    [...reading.fetch([row])[0]?.medals ?? ""].map(medalWorth).forEach(note);
    return COST.fetch;
  }
  for (let level = 0; bits !== 0; level++, bits >>>= 2) note(bits & 3, level);
  return COST.row;
}

function longestStreak(days: ReadonlySet<string>): number {
  const ends = [...days].filter((day) => !days.has(dayText(dayNumber(day) + 1)));
  return ends.reduce((most, day) => Math.max(most, streakOf(days, day)), 0);
}

/** `runs` are the newest first. The oldest step is the one that may be short. */
function* stepsOf(rows: Rows, runs: Int32Array, most: number, loops: Loops): Work<Step[]> {
  const size = Math.ceil(runs.length / most);
  const steps: Step[] = [];
  yield* loops.each(runs.length, (at) => {
    const row = runs[at] ?? NO_ROW;
    const time = rows.timeOf(row);
    const step = steps[Math.floor(at / size)] ??= { from: time, to: time, runs: 0, best: 0 };
    step.from = time;
    step.runs++;
    step.best = Math.max(step.best, rows.pointsOf(row));
  });
  return steps.reverse();
}

/** For each game that `name` has a score in. Without a name, everyone's scores count as one's. */
export function* statsOf(reading: Reading, name?: string, game?: string): Work<GameStats[]> {
  const { rows } = reading.index;
  const { last } = rows;
  const loops = new Loops();
  const thisDay = today();
  const tables = [...reading.index.tables];
  const games = new Map<string, GameTally>();
  const byTable = new Array<Counters | undefined>(tables.length).fill(undefined);
  yield* loops.each(tables.length, (at) => {
    const table = tables[at];
    if (table && (game ?? table.game) === table.game) {
      byTable[table.number] = countersFor(games, table);
    }
    return COST.table;
  });
  const isTheirs: boolean[] = [];
  yield* loops.each(rows.players.length, (at) => {
    isTheirs.push(name === undefined || isNamed(rows.players[at] ?? { name: "" }, name));
    return COST.player;
  });
  const countersOf = (row: number): Counters | undefined =>
    isTheirs[rows.playerOf(row)] && rows.isLatest(row, last) && !rows.isRemoved(row)
      ? byTable[rows.tableOf(row)]
      : undefined;

  yield* loops.each(last + 1, (row) => {
    const counters = countersOf(row);
    if (!counters) return;
    const { game, series, day } = counters;
    // A day that is still to come was written under a wrong clock.
    if (day && day <= thisDay && !Number.isNaN(dayNumber(day))) game.days.add(day);
    counters.day = undefined;
    game.ticks += Math.max(0, rows.ticksOf(row));
    if (rows.pointsOf(row) === 0) return;
    series.runs++;
    if (rows.timeOf(row) !== UNDATED) series.dated++;
    if (series.bestRow === NO_ROW || rows.beats(row, series.bestRow)) series.bestRow = row;
    return noteMedals(reading, row, counters.medals);
  });

  function* progressOf(series: SeriesTally, most: number): Work<Step[]> {
    const runs = new Int32Array(series.dated);
    let found = 0;
    yield* loops.each(last + 1, (row) => {
      if (byTable[rows.tableOf(row)]?.series !== series || !countersOf(row)) return;
      if (rows.pointsOf(row) !== 0 && rows.timeOf(row) !== UNDATED) runs[found++] = row;
    });
    yield* loops.sort(runs, (row) => rows.timeOf(row), (a, b) => rows.beats(a, b));
    return yield* stepsOf(rows, runs, most, loops);
  }

  const stats: GameStats[] = [];
  for (const [game, { ticks, days, medals, series: tallies }] of games) {
    const played = [...tallies.values()].filter(({ runs }) => runs > 0);
    if (played.length === 0 && days.size === 0) continue;
    const series: Series[] = [];
    yield* loops.each(played.length, (at) => {
      const tally = played[at];
      const best = tally && reading.fetch([tally.bestRow])[0];
      if (best) series.push({ ...tally, best, progress: (steps) => progressOf(tally, steps) });
      return COST.fetch;
    });
    const worths = [...medals.values()].flat();
    const count = (letter: string): number =>
      worths.filter((worth) => worth === medalWorth(letter)).length;
    stats.push({
      game,
      runs: played.reduce((sum, { runs }) => sum + runs, 0),
      ticks,
      medals: { gold: count("g"), silver: count("s"), bronze: count("b") },
      dailies: days.size,
      streak: streakOf(days, thisDay),
      longestStreak: longestStreak(days),
      series,
    });
  }
  return stats;
}
