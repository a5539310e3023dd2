// What `arcade stats` prints: a page for each game, with two names side by side, or JSON.
import { TICKS_PER_SECOND } from "../engine/buttons.ts";
import type { Work } from "../engine/work.ts";
import { GAME_IDS } from "../games/list.ts";
import { padded, plural, printable, shorten, textWidth } from "../graphics/text.ts";
import { type Scoreboard, wholeReading } from "../store/scoreboard/board.ts";
import { type GameStats, type Series, statsOf, type Step } from "../store/scoreboard/stats.ts";
import type { TableId } from "../store/scores.ts";
import { tableKey, withoutSecretSeed } from "../store/tables.ts";
import { jsonLines } from "./json-lines.ts";
import { folded } from "./narrow.ts";
import { gameNamed } from "./options.ts";
import type { StatsOptions } from "./score-options.ts";
import type { ScoreReport } from "./score-report.ts";
import { briefTitle, gameTitle, titlesOf } from "./score-tables.ts";
import { chartLines, SCALE_WIDTH } from "./stats-chart.ts";
import { ownLines } from "./stats-own.ts";

interface StatsQuery {
  game?: string;
  /** Without any, everyone's scores count as one player's. */
  names: string[];
  isJson: boolean;
  /** See `narrowWidth`. Names then stand one under the other. */
  narrow?: number;
}

/** One name's side of a game's page. */
interface Column {
  label: string;
  stats?: GameStats;
}

/** A series that any of a page's columns has, with each one's part in it. */
interface Shared {
  title: string;
  own: (Series | undefined)[];
}

const WIDTH = { page: 80, label: 40, figure: 19 };
const NARROW_FIGURE = 13;
const SIDE_BY_SIDE = 2;
const BESTS_SHOWN = 6;
const JSON_STEPS = 60;

export function statsRequest(game: string | undefined, options: StatsOptions): StatsQuery {
  const names = new Set(options.name?.map((name) => name.toUpperCase().normalize()));
  return { game: game && gameNamed(game).about.id, names: [...names], isJson: !!options.json };
}

function timeText(ticks: number): string {
  const seconds = Math.round(ticks / TICKS_PER_SECOND);
  const minutes = Math.floor(seconds / 60);
  if (minutes === 0) return `${seconds} s`;
  return minutes < 60
    ? `${minutes} min ${seconds % 60} s`
    : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

const FIGURES: [label: string, figure: (stats: GameStats) => string][] = [
  ["Runs", ({ runs }) => `${runs}`],
  ["Time played", ({ ticks }) => ticks ? timeText(ticks) : "-"],
  ["Gold, silver, bronze in those runs", ({ medals }) => Object.values(medals).join(", ")],
  ["Dailies scored in this game", ({ dailies }) => `${dailies}`],
  [
    "Streak of those dailies (longest)",
    ({ streak, longestStreak }) => `${streak} (${longestStreak})`,
  ],
];

function rowLines(label: string, figures: readonly string[], narrow?: number): string[] {
  const width = narrow ? NARROW_FIGURE : WIDTH.figure;
  const room = narrow ? narrow - width : WIDTH.label;
  const cells = figures.map((text) => padded("", width - textWidth(text)) + text);
  const labels = narrow ? folded([label], room) : [shorten(label, room)];
  return labels.with(-1, padded(labels.at(-1) ?? "", room) + cells.join(""));
}

/** Those that more of the columns have come first, and then those with more dated runs. */
function* sharedSeries(columns: readonly Column[]): Work<Shared[]> {
  const byKey = new Map<string, { table: TableId; own: Shared["own"] }>();
  for (const [at, { stats }] of columns.entries()) {
    for (const series of stats?.series ?? []) {
      const key = tableKey(series.table);
      const found = byKey.get(key) ?? { table: series.table, own: columns.map(() => undefined) };
      found.own[at] = series;
      if (byKey.set(key, found).size % 250 === 0) yield 1;
    }
  }
  const all = [...byKey.values()];
  const titles = yield* titlesOf(all.map(({ table }) => table));
  return all.map(({ own }, at) => ({
    title: briefTitle(titles[at] ?? ""),
    own,
    takers: own.filter((series) => series?.dated).length,
    dated: own.reduce((sum, series) => sum + (series?.dated ?? 0), 0),
  })).sort((a, b) => b.takers - a.takers || b.dated - a.dated);
}

function* charts(
  columns: readonly Column[],
  { title, own }: Shared,
  pageWidth = WIDTH.page,
): Work<string[]> {
  const half = Math.floor(pageWidth / columns.length);
  const width = half - SCALE_WIDTH - 2;
  const progress: Step[][] = [];
  for (const series of own) progress.push(series ? yield* series.progress(width) : []);
  if (progress.every((steps) => steps.length < 2)) return [];
  const highest = Math.max(1, ...progress.flat().map(({ best }) => best));
  const blocks = progress.map((steps, at) => {
    const runs = steps.at(-1)?.runs;
    const bar = runs === 1 ? "one run" : `the best of ${runs} runs`;
    const caption = `  ${columns[at]?.label}: ${runs ? `a bar is ${bar}` : "no runs to show"}`;
    return [caption, ...runs ? chartLines(steps, highest, width) : []];
  });
  const rows = Array.from(
    { length: Math.max(...blocks.map(({ length }) => length)) },
    (_, row) => blocks.map((block) => padded(shorten(block[row] ?? "", half), half)).join(""),
  );
  return ["", shorten(`  Progress in ${title}`, WIDTH.page), ...rows.map((row) => row.trimEnd())];
}

function* page(game: string, columns: readonly Column[], narrow?: number): Work<string[]> {
  const all = yield* sharedSeries(columns);
  const row = (label: string, figures: string[]): string[] => rowLines(label, figures, narrow);
  const more = all.length - BESTS_SHOWN;
  return [
    ...row(gameTitle(game), columns.map(({ label }) => label)),
    ...FIGURES.flatMap(([label, figure]) =>
      row(`  ${label}`, columns.map(({ stats }) => stats ? figure(stats) : "-"))
    ),
    ...all.slice(0, BESTS_SHOWN).flatMap(({ title, own }) =>
      row(`  Best in ${title}`, own.map((series) => `${series?.best.score ?? "-"}`))
    ),
    ...more > 0 ? [`  And ${plural(more, "more table")}, which --json lists.`] : [],
    ...all[0] ? yield* charts(columns, all[0], narrow) : [],
  ];
}

function* pages({ names, narrow }: StatsQuery, all: readonly GameStats[][]): Work<string[]> {
  const abreast = narrow ? 1 : SIDE_BY_SIDE;
  const lines: string[] = [];
  for (const game of new Set([...GAME_IDS, ...all.flat().map(({ game }) => game)])) {
    const columns = all.map((own, at) => ({
      label: shorten(printable(names[at] ?? "Everyone"), 10),
      stats: own.find((each) => each.game === game),
    }));
    for (let first = 0; first < columns.length; first += abreast) {
      const pair = columns.slice(first, first + abreast);
      if (pair.some(({ stats }) => stats)) lines.push("", ...yield* page(game, pair, narrow));
    }
  }
  return lines.slice(1);
}

function tableFields(table: TableId): Record<string, unknown> {
  const { level, difficulty, rules, set = null, seed = null, mode = "campaign" } = table;
  const { players = 1, together = null, bots = 0 } = table;
  return { level, difficulty, rules, set, seed, mode, players, together, bots };
}

function* element(name: string | null, stats: GameStats): Work<unknown> {
  const { game, runs, ticks, medals, dailies, streak, longestStreak, series } = stats;
  const main = (yield* sharedSeries([{ label: "", stats }]))[0]?.own[0];
  const steps = main ? yield* main.progress(JSON_STEPS) : [];
  return {
    name,
    game,
    runs,
    seconds: Math.round(ticks / TICKS_PER_SECOND),
    best: series.reduce((most, { best }) => Math.max(most, best.score), 0),
    medals,
    dailies,
    streak,
    longestStreak,
    bests: series.map(({ table, runs, best: { id, name, score, date } }) => (
      { id, name, score, date, runs, ...tableFields(table) }
    )),
    progressIn: main && steps.length > 0 ? tableFields(main.table) : null,
    progress: steps.map(({ to, runs, best }) => ({ date: new Date(to).toISOString(), runs, best })),
  };
}

function nothingYet({ game, names }: StatsQuery): string {
  const whose = names.length > 0 ? ` for ${printable(names.join(" or "))}` : "";
  return `No scores${whose}${game ? ` in ${game}` : ""} yet. ` +
    "Finish a game, and your progress will show here.";
}

/** Throws if the file is there but cannot be read. A guest has no `playerFolder`. */
export function* statsReport(
  board: Scoreboard,
  query: StatsQuery,
  playerFolder?: string,
  secrets: readonly number[] = [],
): Work<ScoreReport> {
  const { game, names, isJson } = query;
  const reading = yield* wholeReading(board);
  const { skipped } = reading;
  const all: GameStats[][] = [];
  for (const name of names.length > 0 ? names : [undefined]) {
    const own = yield* statsOf(reading, name, game);
    for (const series of own.flatMap((each) => each.series)) {
      series.table = withoutSecretSeed(series.table, secrets);
    }
    all.push(own);
  }
  if (!isJson) {
    const lines = yield* pages(query, all);
    const own = playerFolder && names.length === 0 ? yield* ownLines(playerFolder, game) : [];
    if (lines.length === 0) lines.push(nothingYet(query));
    return {
      lines: folded(own.length > 0 ? [...own, "", ...lines] : lines, query.narrow),
      skipped,
    };
  }
  const elements: unknown[] = [];
  for (const [at, own] of all.entries()) {
    for (const stats of own) elements.push(yield* element(names[at] ?? null, stats));
  }
  return { lines: jsonLines(elements), skipped };
}
