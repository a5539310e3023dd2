// Mazes that are only a grid: Berkeley's `.lay`, and bare grids in our own legend.
import type { About } from "../../engine/game.ts";
import { UNREACHED } from "../../engine/grid.ts";
import { oversize, readGlyphs } from "../glyphs.ts";
import type { Layout } from "../layout.ts";
import { cutTitle } from "../native.ts";
import {
  type Board,
  boardOf,
  cellsWith,
  DOOR,
  FLOOR,
  type ForeignMaze,
  glyphAt,
  isFloor,
  patches,
  setGlyph,
  USUAL_GHOSTS,
  walksFrom,
} from "./board.ts";

/** A grid with a few slips is still taken for a maze, so that the slips can be pointed out. */
const KNOWN_SHARE = 0.9;

function knownShare(text: string, known: string): number {
  const drawn = [...text.replaceAll(" ", "")];
  return drawn.filter((glyph) => known.includes(glyph)).length / drawn.length;
}

function readGrid(layout: Layout, legend: Map<string, string>, about: About): ForeignMaze {
  const tooLarge = oversize(layout);
  if (tooLarge) return { problems: [tooLarge] };
  const { rows, problems } = readGlyphs(layout, legend, about);
  const { line, column } = layout.gridAt;
  const cells = rows.map((row, y) =>
    [...row].map((glyph, x) => ({ glyph, line: line + y, column: column + x }))
  );
  return {
    board: boardOf(cells),
    problems: [...layout.problems, ...cutTitle(layout), ...problems],
  };
}

export function readBerkeley(layout: Layout, about: About): ForeignMaze[] | undefined {
  const text = layout.rows.join("");
  const own = "%.oPG0123456789";
  if (!/^%{2}/.test(text) || knownShare(text, own) < KNOWN_SHARE) return undefined;
  const legend = new Map([..."0123456789"].map((digit) => [digit, "G"])).set("%", "#");
  if (!text.includes("P")) legend.set("1", "P");
  // A letter that only we know must not take on our meaning.
  const shared = about.legend.filter(({ glyph }) => " #.oPG".includes(glyph));
  return [readGrid(layout, legend, { ...about, legend: shared })];
}

/** Some games fill the whole house with ghost marks, and mean the usual four. */
function thinCrowds(board: Board): void {
  const [start] = cellsWith(board, "P");
  const walks = start === undefined ? [] : walksFrom(board, start);
  const isGhost = (at: number): boolean => glyphAt(board, at) === "G";
  const isIndoors = (at: number): boolean => isFloor(board, at) && walks[at] === UNREACHED;
  for (const crowd of patches(board, (at) => isGhost(at) || isIndoors(at))) {
    const extras = [...crowd].filter(isGhost).sort((a, b) => a - b).slice(USUAL_GHOSTS);
    for (const at of extras) setGlyph(board, at, FLOOR);
  }
}

export function readBareGrid(layout: Layout, about: About): ForeignMaze[] | undefined {
  const text = layout.rows.join("");
  const own = about.legend.map(({ glyph }) => glyph).join("");
  const isMaze = text.includes("#") && /[.oX*]/.test(text) &&
    knownShare(text, `${own}X*`) >= KNOWN_SHARE;
  if (!isMaze) return undefined;
  const legend = new Map(text.includes("o") ? [] : [["X", "o"], ["*", "o"]]);
  const maze = readGrid(layout, legend, about);
  if (maze.board) thinCrowds(maze.board);
  const wantsGhosts = text.includes(DOOR) || !text.includes("P");
  return [{ ...maze, ghosts: wantsGhosts ? USUAL_GHOSTS : 0 }];
}
