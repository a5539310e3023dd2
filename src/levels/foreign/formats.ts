// Tells other games' maze files apart by what is in them.
import type { About, Game } from "../../engine/game.ts";
import { withPlainSpaces } from "../decode.ts";
import { forBareGrids } from "../glyphs.ts";
import { hasHeader, type Layout } from "../layout.ts";
import { levelName } from "../native.ts";
import type { LevelReport } from "../report.ts";
import { adopt } from "./adopt.ts";
import type { ForeignMaze } from "./board.ts";
import { readConsole } from "./console.ts";
import { readBareGrid, readBerkeley } from "./grids.ts";
import { myManHeader, readMyMan } from "./myman.ts";
import { isPmap, readPmap } from "./pmap.ts";

interface Source {
  /** With a title and comments at the top blanked out. */
  lines: readonly string[];
  layout: Layout;
  about: About;
}

interface Format {
  id: string;
  title: string;
  /** Undefined when the file is not in this format. */
  read(source: Source): ForeignMaze[] | undefined;
}

function gridOnly(read: typeof readBareGrid): Format["read"] {
  return ({ layout, about }) => hasHeader(layout) ? undefined : read(layout, about);
}

const FORMATS: readonly Format[] = [
  { id: "pmap", title: ".pmap", read: ({ lines }) => readPmap(lines) },
  { id: "pacman4console", title: "pacman4console .dat", read: ({ lines }) => readConsole(lines) },
  { id: "myman", title: "MyMan", read: ({ lines }) => readMyMan(lines) },
  { id: "berkeley", title: "Berkeley .lay", read: gridOnly(readBerkeley) },
  { id: "grid", title: 'bare grids of "#" and "."', read: gridOnly(readBareGrid) },
];

export const FOREIGN_TITLES: string[] = FORMATS.map(({ title }) => title);

function readAs(source: Source, game: Game, name: string): LevelReport[] | undefined {
  for (const { id, read } of FORMATS) {
    const mazes = read(source);
    const nameOf = (index: number): string =>
      levelName(mazes?.length === 1 ? name : `${name} ${index + 1}`);
    if (mazes) return mazes.map((maze, index) => adopt(maze, game, id, nameOf(index)));
  }
  return undefined;
}

function topOf(lines: readonly string[]): number {
  return lines.findIndex((line) => !/^\s*(\/\/|$)/.test(line));
}

const isNumbers = (line: string): boolean => !/[^\s\d,;-]/.test(line);

/** The file's lines, if it is in a format that gives commas, tabs or quotes meanings of its own. */
export function foreignLines(saved: readonly string[]): readonly string[] | undefined {
  const top = topOf(saved);
  // The second passes over a title.
  const bodies = [saved.slice(top), saved.slice(top + 1)];
  const header = bodies.map(myManHeader).find(Boolean);
  // A no-break space is MyMan's door, unless one in the header shows that spaces were replaced.
  if (header && !header.includes("\u00a0")) return saved;
  const isTable = (body: readonly string[]): boolean =>
    /\d/.test(body.join("")) && body.every(isNumbers);
  return header || bodies.some(isPmap) || bodies.some(isTable)
    ? saved.map(withPlainSpaces)
    : undefined;
}

/** The file's mazes as levels of `game`, or undefined if it is in no format that we know. */
export function readForeign(
  lines: readonly string[],
  layout: Layout,
  game: Game,
  fileName: string,
): LevelReport[] | undefined {
  const about = forBareGrids(game.about);
  const from = (first: number): string[] => lines.map((line, index) => index < first ? "" : line);
  const top = topOf(lines);
  // What looks like a title may be a format's own header, so the file is first tried whole.
  const whole = { lines: from(top), layout: { ...layout, rows: [] }, about };
  return readAs(whole, game, fileName) ?? readAs(
    { lines: layout.title === undefined ? [] : from(top + 1), layout, about },
    game,
    layout.title?.text ?? fileName,
  );
}
