// Scores for other programs, with every field that `scores import` needs to make them whole again.
import { printable } from "../graphics/text.ts";
import { guardedText, keyCell, teamCell } from "../store/score-import/csv-cells.ts";
import type { Score } from "../store/scores.ts";

export type Exported = Record<string, string | number | boolean | string[] | null>;

/** Scripts count on these places, so a new column goes at the end. */
const COLUMNS = (
  "id,rank,game,name,score,level,difficulty,date,rules,seed,mode,players,guest," +
  "day,together,bots,team,set,ticks,medals,edit,key,order"
).split(",");

/** `level` is what the score's table is called. */
export function exported(score: Score, rank: number, level: string): Exported {
  return {
    id: score.id,
    rank,
    game: score.game,
    name: score.name,
    score: score.score,
    level,
    difficulty: score.difficulty,
    date: score.date,
    set: score.set ?? null,
    rules: score.rules,
    seed: score.seed ?? null,
    mode: score.mode ?? "campaign",
    players: score.players ?? 1,
    guest: score.guest ?? false,
    day: score.day ?? null,
    together: score.together ?? null,
    bots: score.bots ?? 0,
    team: score.team ?? null,
    ticks: score.ticks ?? null,
    medals: score.medals ?? null,
    edit: score.edit ?? 0,
    order: score.order ?? null,
  };
}

function csvCell(value: Exported[string] | undefined): string {
  if (Array.isArray(value)) return csvCell(teamCell(value));
  if (typeof value !== "string") return `${value ?? ""}`;
  const text = guardedText(printable(value));
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function* csvLines(all: Iterable<Exported>): Generator<string> {
  yield COLUMNS.join(",");
  for (const row of all) {
    // A spreadsheet rounds what it takes for a number, and leaves text after a # alone.
    const set = row.set ? `#${row.set}` : null;
    const safe: Exported = { set, key: keyCell(`${row.id}`, `${row.name}`) ?? null };
    yield COLUMNS.map((column) => csvCell(safe[column] ?? row[column])).join(",");
  }
}
