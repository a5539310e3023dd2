// Removing and renaming scores, which appends lines and changes none.
import { printable } from "../../graphics/text.ts";
import { FileError } from "../files.ts";
import { REMOVED, type Score } from "../scores.ts";
import type { Reading } from "./reading.ts";

/** Throws a FileError that names every id which no score has. */
export function scoresWithIds(reading: Reading, ids: readonly string[]): Score[] {
  const found = [...new Set(ids)].map((id) => reading.find(id) ?? id);
  const unknown = found.filter((each) => typeof each === "string");
  if (unknown.length === 0) return found.filter((each) => typeof each !== "string");
  throw new FileError(printable(
    `${unknown.join(", ")}: no score has this ID, so nothing was changed. ` +
      '"arcade scores --all" lists the IDs',
  ));
}

/** The whole score is stated again, so that its replay is known should that be imported. */
export function removal(score: Score): Score {
  return { ...score, removed: true };
}

/** Of a team, the first is renamed. */
export function renaming(score: Score, name: string): Score {
  const edit = Math.min((score.edit ?? 0) + 1, REMOVED - 1);
  return { ...score, name, team: score.team?.with(0, name), edit };
}
