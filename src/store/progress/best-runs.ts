// How the score of a player's best run on each table grew, to measure the next run against.
import type { Pace, Run } from "../../engine/field.ts";
import { scoreOf } from "../../engine/run.ts";
import { isCount, sha256 } from "../files.ts";
import type { TableId } from "../scores.ts";
import { type Ledger, putEntry, readLedger } from "./ledger.ts";

export interface PacedRun {
  score: number;
  pace: Pace;
  /** The run went on for longer than `pace` says. */
  isCut?: boolean;
}

type BestRun = PacedRun & { table: string };

/** 50 minutes of play. */
const MOST_MARKS = 600;

export function isPacedRun({ score, pace }: Record<string, unknown>): boolean {
  return isCount(score) && Array.isArray(pace) &&
    pace.every((leg) => Array.isArray(leg) && leg.every(isCount));
}

const BEST_RUNS: Ledger<BestRun> = {
  file: "pace.jsonl",
  maxBytes: 64 * 1024,
  isEntry: (fields) => typeof fields.table === "string" && isPacedRun(fields),
  keyOf: ({ table }) => table,
};

/** It is stored, so it must not follow `tableKey`, which is free to change. */
function keyOf(table: TableId): string {
  const { game, set, level, difficulty, rules, seed, mode } = table;
  const parts = [game, set ?? level, difficulty, rules, mode, seed];
  return sha256(JSON.stringify(parts.filter((part) => part !== undefined))).slice(0, 16);
}

export function pacedRun(run: Run): PacedRun {
  let marks = 0;
  const pace = run.pace.filter(({ length }) => (marks += length) <= MOST_MARKS);
  return { score: scoreOf(run), pace, ...marks > MOST_MARKS && { isCut: true } };
}

export function keepBestRun(playerFolder: string, tableId: TableId, run: PacedRun): void {
  const table = keyOf(tableId);
  const isAsGood = (best: BestRun): boolean => best.table === table && best.score >= run.score;
  putEntry(
    playerFolder,
    BEST_RUNS,
    (bests) => bests.some(isAsGood) ? undefined : { table, ...run },
  );
}

export function readBestRun(
  playerFolder: string | undefined,
  tableId: TableId,
): { best?: PacedRun; notice?: string } {
  const { entries, notice } = readLedger(playerFolder, BEST_RUNS);
  const table = entries.length > 0 && keyOf(tableId);
  return { best: entries.findLast((each) => each.table === table), notice };
}

/**
 * The points by which a run was ahead of `best` at its latest mark. A best run that had left the
 * stage by then counts with what it left it with, and one that was over with its final score.
 */
export function leadOver(best: PacedRun, pace: Pace): number | undefined {
  const leg = pace.length - 1;
  const marks = pace[leg] ?? [];
  const then = best.pace[leg]?.[marks.length - 1] ?? best.pace[leg + 1]?.[0];
  if (then === undefined && best.isCut) return undefined;
  return (marks.at(-1) ?? 0) - (then ?? best.score);
}
