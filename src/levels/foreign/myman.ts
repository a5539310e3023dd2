// MyMan: a header `N WxH KEY=value ...`, then N mazes whose walls are any drawing at all.
import { DIRECTIONS, OPPOSITE } from "../../engine/grid.ts";
import type { Point, Size } from "../../graphics/geometry.ts";
import { plural } from "../../graphics/text.ts";
import { sizeProblem } from "../glyphs.ts";
import { quoted } from "../header.ts";
import { MAX_CHASERS, MAX_GRID_SIDE, MAX_LEVELS } from "../limits.ts";
import { errorAt, type Place, type Problem, TOP_OF_FILE, warningAt } from "../problems.ts";
import {
  around,
  ARROWS,
  beside,
  type Board,
  type Cell,
  cellsWith,
  FLOOR,
  type ForeignMaze,
  glyphAt,
  inRows,
  isFloor,
  setGlyph,
  TELEPORTS,
  USUAL_GHOSTS,
  WALL,
} from "./board.ts";
import { tokensOf } from "./tokens.ts";

const HEADER = /^\s*(\d+)\s+(\d+)x(\d+)(?:~\d+)?(?=\s|\\|$)/i;
/** Quoted text is matched whole, so that nothing inside it is taken for a setting. */
const WORD = /(?:"(?:\\.|[^"\\])*"?|'[^']*'?|[^\s"'])+/g;
const MAX_HEADER_LENGTH = 20_000;
const KEYS = ["RHERO", "CHERO", "RFRUIT", "CFRUIT", "RGHOST", "CGHOST", "GHOSTS"];
const MARKS = Object.values(ARROWS).join("");

const GLYPHS: [RegExp, string][] = [
  [/[.·・]/, "."],
  [/[o■●]/, "o"],
  [/[=:≡\u00a0]/, "-"],
  [/[ \u2007\u202f\u3000!l~A-Z]/, FLOOR],
  [/[<«]/, "<"],
  [/[>»]/, ">"],
  [/\^/, "^"],
  [/v/, "v"],
];

/** One number for each maze, going round again if there are too few. */
type Lists = Map<string, number[]>;

function readLists(header: readonly string[], at: Place, problems: Problem[]): Lists {
  const lists: Lists = new Map();
  const text = header.map((line) => line.replace(/\\\s*$/, "")).join("");
  if (text.length > MAX_HEADER_LENGTH) {
    problems.push(
      errorAt(at, `the header is longer than the limit of ${MAX_HEADER_LENGTH} characters`),
    );
  }
  for (const [word] of text.slice(0, MAX_HEADER_LENGTH).matchAll(WORD)) {
    const [key = "", value = ""] = word.replace(/["']/g, "").split("=");
    if (!KEYS.includes(key)) continue;
    const numbers = value.split(",").filter((each) => each.trim() !== "").map(Number);
    const isCount = (count: number): boolean => count >= 0 && count <= MAX_CHASERS;
    if (numbers.length === 0 || !numbers.every(Number.isFinite)) {
      problems.push(errorAt(at, `${key} must be numbers split by commas, not ${quoted(value)}`));
    } else if (key === "GHOSTS" && !numbers.every(isCount)) {
      problems.push(errorAt(at, `GHOSTS must be from 0 to the limit of ${MAX_CHASERS}`));
    } else lists.set(key, numbers);
  }
  return lists;
}

function startsOf(lists: Lists, index: number, { width }: Size): Omit<ForeignMaze, "problems"> {
  const value = (key: string, fallback: number): number => {
    const list = lists.get(key) ?? [];
    return list[index % list.length] ?? fallback;
  };
  const cell = (x: number, y: number): Point => ({ x: Math.floor(x), y: Math.floor(y) });
  const column = value("CHERO", width / 2);
  const fruitRow = value("RFRUIT", 17.5);
  return {
    ghosts: Math.floor(value("GHOSTS", USUAL_GHOSTS)),
    starts: {
      player: cell(column, value("RHERO", 23.5)),
      fruit: cell(value("CFRUIT", column), fruitRow),
      ghosts: cell(value("CGHOST", column), value("RGHOST", fruitRow - 3)),
    },
  };
}

function withoutPadding(line: string): string {
  return line.slice(0, Math.max(line.trimEnd().length, line.lastIndexOf("\u00a0") + 1));
}

/** Line breaks mean nothing here, unless an editor has stripped or added spaces at the ends. */
function readCells(body: readonly string[], firstLine: number, all: Size): Cell[] {
  const asSaved = tokensOf(body, /[^\f\v]/gu, firstLine);
  const rows = body.map((line) => [...withoutPadding(line)]);
  const isRowALine = rows.length >= all.height &&
    rows.every((row, y) => row.length <= (y < all.height ? all.width : 0));
  if (asSaved.length === all.width * all.height || !isRowALine) return asSaved;
  return rows.slice(0, all.height).flatMap((row, y) =>
    Array.from(
      { length: all.width },
      (_, x) => ({ glyph: row[x] ?? FLOOR, line: firstLine + y, column: x + 1 }),
    )
  );
}

/** The opposite mark that this one jumps to, provided that it jumps back here. */
function twinOf(board: Board, at: number): number | undefined {
  const way = DIRECTIONS.find((direction) => ARROWS[direction] === glyphAt(board, at));
  if (!way) return undefined;
  for (let next = beside(board, at, way);; next = beside(board, next, way)) {
    if (glyphAt(board, next) === ARROWS[OPPOSITE[way]]) return next;
    if (glyphAt(board, next) === ARROWS[way]) return undefined;
  }
}

/** Marks that jump to each other become a numbered pair of teleports, and the others floor. */
function pairTeleports(board: Board): Problem[] {
  const marks = new Set(cellsWith(board, MARKS));
  const digits = [...TELEPORTS];
  const hasWayOff = (at: number): boolean =>
    around(board, at).some((next) => isFloor(board, next) && !marks.has(next));
  const pairs = [...marks].map((at) => [at, twinOf(board, at) ?? at] as const)
    .filter(([at, twin]) => at < twin);
  const unpaired = new Set([...marks].filter(hasWayOff));
  for (const at of marks) setGlyph(board, at, FLOOR);
  for (const pair of pairs) {
    // Facing edges are a tunnel already.
    const isTunnel = around(board, pair[0]).includes(pair[1]);
    const glyph = isTunnel ? FLOOR : pair.every(hasWayOff) ? digits.shift() : undefined;
    if (glyph === undefined) continue;
    for (const at of pair) {
      setGlyph(board, at, glyph);
      unpaired.delete(at);
    }
  }
  const message = `read ${plural(unpaired.size, "teleport")} as floor, starting here: ` +
    `a maze takes ${TELEPORTS.length} pairs that lead to each other`;
  return [...unpaired].slice(0, 1).map((at) => warningAt(board.cells[at] ?? TOP_OF_FILE, message));
}

function headerProblem(count: number, size: Size, at: Place): Problem | undefined {
  if (count * size.width * size.height === 0) {
    return errorAt(at, 'the header asks for no cells: write it as in "1 28x31"');
  }
  if (Math.max(size.width, size.height) > MAX_GRID_SIDE) return sizeProblem(size, at);
  if (count <= MAX_LEVELS) return undefined;
  return errorAt(at, `the file has ${count} mazes, and the limit is ${MAX_LEVELS}`);
}

/** The first line of the header, if the lines start with one. */
export function myManHeader(lines: readonly string[]): string | undefined {
  const header = lines.find((line) => line.trim() !== "") ?? "";
  return HEADER.test(header) ? header : undefined;
}

export function readMyMan(lines: readonly string[]): ForeignMaze[] | undefined {
  const top = lines.findIndex((line) => line.trim() !== "");
  const match = HEADER.exec(lines[top] ?? "");
  if (!match) return undefined;
  const [count = 0, width = 0, height = 0] = match.slice(1).map(Number);
  const at = { line: top + 1, column: 1 };
  const unusable = headerProblem(count, { width, height }, at);
  if (unusable) return [{ problems: [unusable] }];
  const last = lines.findIndex((line, index) => index >= top && !line.trimEnd().endsWith("\\"));
  const end = last < 0 ? lines.length : last + 1;
  const problems: Problem[] = [];
  const lists = readLists(lines.slice(top, end), at, problems);
  const cells = readCells(lines.slice(end), end + 1, { width, height: height * count });
  const needed = count * width * height;
  const promise = `${plural(count, "maze")} of ${width}x${height}`;
  if (cells.length < needed) {
    const message = `the file ends after ${cells.length} cells, but ${promise} take ${needed}`;
    problems.push(errorAt(cells.at(-1) ?? at, `${message}: mend the header or the rows`));
  }
  if (problems.length) return [{ problems }];
  const extra = cells.slice(needed).filter(({ glyph }) => glyph.trim() !== "").slice(0, 1)
    .map((cell) => warningAt(cell, `the header asks for ${promise}, so the rest is ignored`));
  for (const cell of cells) {
    cell.glyph = GLYPHS.find(([pattern]) => pattern.test(cell.glyph))?.[1] ?? WALL;
  }
  return inRows(cells.slice(0, needed), width * height).map((own, index) => {
    const board = { width, height, cells: own };
    const warnings = [...pairTeleports(board), ...(index === count - 1 ? extra : [])];
    return { board, problems: warnings, ...startsOf(lists, index, board) };
  });
}
