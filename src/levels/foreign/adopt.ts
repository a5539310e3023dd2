// Turns a foreign maze into an ordinary level that can be won, and says what that took.
import type { Game } from "../../engine/game.ts";
import { UNREACHED } from "../../engine/grid.ts";
import { plural } from "../../graphics/text.ts";
import { errorAt, type Place, type Problem, TOP_OF_FILE, warningAt } from "../problems.ts";
import { checkLevel, type LevelReport, refusal } from "../report.ts";
import {
  type Board,
  cellsWith,
  FLOOR,
  type ForeignMaze,
  inRows,
  PELLETS,
  POWER_PELLET,
  setGlyph,
  walksFrom,
} from "./board.ts";
import { chooseStart, markFruit, markGhosts, markPlayer, usableStart } from "./starts.ts";

const GHOSTS = "GHATS";

interface Adoption extends ForeignMaze {
  board: Board;
  settings: Record<string, string>;
}

function placeOf({ cells }: Board, at: number): Place {
  return cells[at] ?? TOP_OF_FILE;
}

function settlePlayer({ board, starts, problems }: Adoption): number | undefined {
  const [marked] = cellsWith(board, "P");
  if (marked !== undefined) return marked;
  const stated = starts && usableStart(board, starts.player);
  const start = stated ?? chooseStart(board, starts?.player);
  if (start === undefined) return undefined;
  markPlayer(board, start);
  if (stated !== undefined) return start;
  const why = starts ? "the player's start leads to no pellet" : "no start is marked";
  problems.push(warningAt(placeOf(board, start), `${why}, so the player starts here`));
  return start;
}

function settleGhosts(maze: Adoption, walks: readonly number[]): void {
  const { board, starts, ghosts, problems } = maze;
  if (!ghosts || cellsWith(board, GHOSTS).length) return;
  const lair = markGhosts(board, walks, ghosts, starts?.ghosts);
  if (lair === undefined) return;
  if (cellsWith(board, GHOSTS).length !== ghosts) maze.settings.ghosts = `${ghosts}`;
  if (starts) return;
  problems.push(warningAt(placeOf(board, lair), `no ghost is marked, so ${ghosts} start here`));
}

function dropUnreachable({ board, problems }: Adoption, walks: readonly number[]): void {
  const pellets = cellsWith(board, PELLETS + POWER_PELLET);
  const lost = pellets.filter((at) => walks[at] === UNREACHED);
  // With none left there would be nothing to play, so the game is left to refuse them.
  if (lost[0] === undefined || lost.length === pellets.length) return;
  for (const at of lost) setGlyph(board, at, FLOOR);
  const message = `dropped ${plural(lost.length, "unreachable pellet")}, starting here, ` +
    "so that the maze can be won";
  problems.push(warningAt(placeOf(board, lost[0]), message));
}

function settle(maze: Adoption): void {
  const start = settlePlayer(maze);
  if (start === undefined) return;
  const walks = walksFrom(maze.board, start);
  dropUnreachable(maze, walks);
  settleGhosts(maze, walks);
  if (maze.starts) markFruit(maze.board, walks, maze.starts.fruit);
}

function nothingToEat({ board, starts }: Adoption): Problem {
  const hasPlayer = starts !== undefined || cellsWith(board, "P").length > 0;
  const lacks = hasPlayer ? "no pellets" : "no player and no pellets";
  return errorAt(placeOf(board, 0), `the maze has ${lacks}: draw them in before playing it`);
}

/** The counts are those of the file, before any pellet is dropped. */
export function adopt(found: ForeignMaze, game: Game, format: string, name: string): LevelReport {
  const { board } = found;
  if (!board) return refusal(format, name, found.problems, game);
  const maze: Adoption = { ...found, board, problems: [...found.problems], settings: {} };
  const { width, height } = board;
  const pellets = cellsWith(board, PELLETS).length;
  const power = cellsWith(board, POWER_PELLET).length;
  if (pellets + power === 0) {
    const counts = { pellets, power, ghosts: cellsWith(board, GHOSTS).length };
    const report = refusal(format, name, [...maze.problems, nothingToEat(maze)], game);
    return { ...report, width, height, counts };
  }
  settle(maze);
  const rows = inRows(board.cells.map(({ glyph }) => glyph), width).map((row) => row.join(""));
  const report = checkLevel(game, { name, settings: maze.settings, rows }, {
    format,
    problems: maze.problems,
    placeOf: ({ cell }) => placeOf(board, cell ? cell.y * width + cell.x : 0),
  });
  return { ...report, counts: { ...report.counts, pellets, power } };
}
