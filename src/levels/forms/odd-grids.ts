// Grids that can be read as they stand, but are unlikely to be what their author meant.
import type { About } from "../../engine/game.ts";
import { type Place, type Problem, warningAt } from "../problems.ts";

/** Whether each row has the next number, and they stand under each other. */
function isCounting(rows: readonly string[], pattern: RegExp): boolean {
  const found = rows.map((row) => pattern.exec(row));
  const first = Number(found[0]?.[0]);
  const starts = new Set(found.map((match) => match?.index));
  const ends = new Set(found.map((match) => match && match.index + match[0].length));
  return rows.length > 1 && first <= 1 && (starts.size === 1 || ends.size === 1) &&
    found.every((match, y) => Number(match?.[0]) === first + y);
}

/** `rows` are as written. In an open maze, counting digits may be teleports. */
export function numberedRows(rows: readonly string[], at: Place): Problem | undefined {
  const isNumbered = [/(?<=^ *)\d+/, /\d+$/].some((side) => isCounting(rows, side));
  const isOpenMaze = rows.some((row) => row.includes("P")) && !rows[0]?.includes("###");
  if (!isNumbered || isOpenMaze) return undefined;
  return warningAt(at, "the rows are numbered, and the numbers are read as cells: remove them");
}

/** `rows` are in the game's glyphs. Only walls show where a grid ends and how it is spaced. */
export function oddities(rows: readonly string[], at: Place, about: About): Problem[] {
  if (rows.length < 3 || !about.legend.some(({ meaning }) => meaning === "wall")) return [];
  const problems: Problem[] = [];
  const warn = (y: number, message: string): void =>
    void problems.push(warningAt({ ...at, line: at.line + y }, message));
  const filled = [...rows.keys()].filter((y) => rows[y]?.trim());
  for (const [outer = 0, inner = 0] of [filled, filled.toReversed()]) {
    // A teleport or a wormhole out there is a way in.
    const isCutOff = /^ *#{3,} *$/.test(rows[inner] ?? "") && !/#.*#|[\dO]/.test(rows[outer] ?? "");
    if (isCutOff && filled.length > 3) {
      warn(outer, "this line is outside the walls, but is read as a row: remove it if it is none");
    }
  }
  const [top = ""] = rows;
  if (top.includes("###") && rows.length > 3 && filled.every((y, nth) => y === 2 * nth)) {
    warn(1, "every second line is blank, and is read as a row of floor: remove the blank lines");
  }
  if (top.includes("# # #") && rows.every((row) => /^(. )*.?$/.test(row))) {
    warn(0, "every second column is blank, and is read as floor: remove the spaces between cells");
  }
  return problems;
}
