// The score file, read once and then followed, without ever holding up the games that share it.
import { type Stats, statSync } from "node:fs";
import type { Work } from "../../engine/work.ts";
import { causeOf, isMissing } from "../files.ts";
import type { Score, TableId } from "../scores.ts";
import { TABLE_LENGTH } from "../tables.ts";
import { Reading } from "./reading.ts";
import type { TableSummary } from "./score-index.ts";

/**
 * Nothing here throws, since an unreadable file must not stop a game. A question reads on for a
 * moment, and is answered from what has been read so far.
 */
export interface Scoreboard {
  /** Those that have scores, in the order of a listing. */
  tables(): Readonly<TableSummary>[];
  /** The top ten, best first. Of a competition it has each player's best, and `most` may be more. */
  scoresIn(table: TableId, most?: number): Score[];
  /** Also a score that is in no table, or has been removed. */
  find(id: string): Score | undefined;
  /** Whether there is nothing more to read. */
  isCurrent(): boolean;
  /** Why the file cannot be read. A missing one has no scores, and no problem. */
  problem(): string | undefined;
  catchUp(): Work<void>;
  /** For work that needs more than the top tens. `wholeReading` gives a finished one. */
  reading(): Reading;
}

const STEPS_IN_A_MOMENT = 4;
/** Asking the system about the file costs as much as reading thirty lines. */
const TURNS_A_LOOK = 8;

function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
}

export function openScoreboard(path: string): Scoreboard {
  let reading = new Reading(path);
  let problem: string | undefined;

  function look(): void {
    const stats = statsOf(path);
    reading.look(stats);
    if (reading.isOutdated) (reading = new Reading(path)).look(stats);
  }

  function advance(steps: number, mayHaveChanged = true): void {
    try {
      if (mayHaveChanged) look();
      for (let step = 0; step < steps && !reading.isDone; step++) reading.step();
      problem = undefined;
    } catch (error) {
      problem = causeOf(error);
    }
  }

  const isSettled = (): boolean => reading.isDone || problem !== undefined;

  /** Fetching a line may reveal an edit, and then the question is put to a new reading. */
  function answer<T>(question: () => T, mayRetry = true): T | undefined {
    advance(STEPS_IN_A_MOMENT);
    try {
      return question();
    } catch {
      return mayRetry && reading.isOutdated ? answer(question, false) : undefined;
    }
  }

  return {
    tables: () => answer(() => reading.index.tables.filter(({ count }) => count > 0)) ?? [],
    scoresIn: (wanted, most = TABLE_LENGTH) =>
      answer(() => {
        const table = reading.index.tableFor(wanted);
        return table && (table.shown ??= reading.fetch(table.top)).slice(0, most);
      }) ?? [],
    find: (id) => answer(() => reading.find(id)),
    isCurrent: () => answer(isSettled) ?? false,
    problem: () => answer(() => problem),
    *catchUp(): Work<void> {
      advance(2);
      for (let turn = 1; !isSettled(); turn++) {
        yield reading.progress;
        advance(2, turn % TURNS_A_LOOK === 0);
        if (isSettled()) advance(0);
      }
    },
    reading: () => reading,
  };
}

/** Reads to the end, for a command that would mislead with less. Throws if it cannot. */
export function* wholeReading(board: Scoreboard): Work<Reading> {
  for (;;) {
    yield* board.catchUp();
    const problem = board.problem();
    if (problem !== undefined) throw new Error(problem);
    if (board.reading().isDone) return board.reading();
  }
}
