// What `arcade sim` says about its runs.
import type { Outcome } from "../engine/field.ts";
import { clockTime } from "../engine/replay.ts";
import type { Mode } from "../engine/setup.ts";
import { padded, plural, printable, shorten, textWidth } from "../graphics/text.ts";

export interface SimResult {
  game: string;
  seed: number;
  ticks: number;
  outcome: Outcome;
  score: number;
  stagesCleared: number;
  checksum: string;
  rules: number;
  /** One for each seat. */
  scores: number[];
  mode: Mode;
  /** In a race or a versus: the seats that are first, from 1. */
  winners?: number[];
  /** Of a daily. */
  day?: string;
  twist?: string;
  /** Null unless the run was lost. */
  cause: string | null;
}

interface LevelResult {
  level: number;
  name: string;
  runs: number;
  cleared: number;
  /** Of the runs that cleared it. Null if none did. */
  medianTicks: number | null;
  /** The commonest. Null if every run cleared it. */
  cause: string | null;
}

const NAME_WIDTH = 24;

export function resultLine(result: SimResult): string {
  const { game, seed, outcome, score, stagesCleared, ticks, checksum, cause } = result;
  const stages = `${plural(stagesCleared, "stage")} cleared in ${clockTime(ticks)}`;
  const why = cause ? ` (${cause})` : "";
  const which = result.day
    ? `daily ${[result.day, result.twist].join(" ").trim()}`
    : `seed ${seed}`;
  const points = `${score}${result.scores.length > 1 ? ` (${result.scores.join(" + ")})` : ""}`;
  const facts = [
    outcome,
    ...result.winners ? [winnersText(result.winners, outcome)] : [],
    `score ${points}`,
    stages + why,
    `checksum ${checksum}`,
  ];
  return `${game} ${which}: ${facts.join(", ")}`;
}

export function winnersText(winners: readonly number[], outcome: Outcome): string {
  if (winners.length > 1) return `seats ${winners.join(" and ")} tie`;
  return `seat ${winners[0]} ${outcome === "playing" ? "leads" : "wins"}`;
}

/** How often each seat was first by itself. */
function winsText(results: readonly SimResult[]): string {
  const [{ winners, scores = [] } = {}] = results;
  if (!winners) return "";
  const sole = results.flatMap(({ winners = [] }) => winners.length === 1 ? winners : []);
  const wins = scores.map((_, index) => sole.filter((seat) => seat === index + 1).length);
  return `; wins by seat ${wins.join(", ")}, and ${plural(results.length - sole.length, "tie")}`;
}

export function summaryLine(results: readonly SimResult[]): string {
  const count = (outcome: Outcome): number =>
    results.filter((each) => each.outcome === outcome).length;
  const mean = (field: "score" | "ticks"): number =>
    Math.round(results.reduce((sum, each) => sum + each[field], 0) / results.length);
  return `${results.length} runs: ${count("won")} won, ${count("lost")} lost, ` +
    `${count("playing")} unfinished; ` +
    `mean score ${mean("score")}, mean time ${clockTime(mean("ticks"))}${winsText(results)}`;
}

export function levelResult(level: number, name: string, runs: readonly SimResult[]): LevelResult {
  const times = runs.filter(({ stagesCleared }) => stagesCleared > 0).map(({ ticks }) => ticks)
    .sort((a, b) => a - b);
  const losses = new Map<string, number>();
  for (const run of runs) {
    const cause = run.stagesCleared > 0 ? null : run.cause ?? "unfinished";
    if (cause) losses.set(cause, (losses.get(cause) ?? 0) + 1);
  }
  return {
    level,
    name,
    runs: runs.length,
    cleared: times.length,
    medianTicks: times[times.length >> 1] ?? null,
    cause: [...losses].sort(([, a], [, b]) => b - a)[0]?.[0] ?? null,
  };
}

export function levelTable(levels: readonly LevelResult[]): string[] {
  const heading = ["LEVEL", "NAME", "CLEARED", "MEDIAN", "COMMONEST LOSS"];
  const rows = levels.map(({ level, name, runs, cleared, medianTicks, cause }) => [
    `${level}`,
    shorten(printable(name), NAME_WIDTH),
    `${cleared} of ${runs}`,
    medianTicks === null ? "-" : clockTime(medianTicks),
    cause ?? "-",
  ]);
  const widths = heading.map((word, column) =>
    rows.reduce((most, row) => Math.max(most, textWidth(row[column] ?? "")), word.length)
  );
  return [heading, ...rows].map((row) =>
    row.map((cell, column) => padded(cell, widths[column] ?? 0)).join("  ").trimEnd()
  );
}
