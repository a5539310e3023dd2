// The part of a maze that never moves: walls as joined outlines, doors and floor marks.
import { pointOf } from "../../../engine/grid.ts";
import { BOLD, Color, type Look } from "../../../graphics/color.ts";
import { fill, type Frame, put } from "../../../graphics/frame.ts";
import type { Point } from "../../../graphics/geometry.ts";
import { createViewport, toCell } from "../../../graphics/viewport.ts";
import { ARROWS, DOOR, NO_UPWARD_TURN, WALL } from "../rules/legend.ts";
import type { Maze } from "../rules/maze.ts";
import {
  beside,
  EAST,
  isOpen,
  isReached,
  NORTH,
  SOUTH,
  stepOf,
  tilesWith,
  type Way,
  WEST,
} from "../rules/tiles.ts";
import type { Theme, WallColor } from "../settings.ts";
import { darkWalls, PELLET_COLOR, wallColor, wallsOf } from "./art/themes.ts";
import { framingOf, type Layout, NARROW_SIZE, SMALL_SIZE, wallCell } from "./layout.ts";
import type { Outline } from "./outline.ts";

const DOORS = { unicode: ["━", "┃"], ascii: ["=", ":"] };
const UPRIGHT = 5;
const LEVEL = 10;
const UNICODE_ARROWS = "↑←↓→";
/** Filled walls tell themselves from corridors once the pellets are gone. Charcoal if not here. */
const FILLS: Partial<Record<WallColor, Color>> = {
  blue: Color.navy,
  sky: Color.navy,
  teal: Color.navy,
  purple: Color.navy,
  magenta: Color.navy,
  green: Color.pine,
};

/** The cells between a tile's own and its neighbour's. */
function cellsToward(layout: Layout, tile: Point, way: Way): Point[] {
  const step = stepOf(way);
  const from = wallCell(layout, tile);
  const to = wallCell(layout, { x: tile.x + step.x, y: tile.y + step.y });
  const length = Math.abs(to.x - from.x + to.y - from.y) - 1;
  return Array.from({ length }, (_, index) => ({
    x: from.x + step.x * (index + 1),
    y: from.y + step.y * (index + 1),
  }));
}

/** A "bright" maze is white, to celebrate. */
export type Shade = "dark" | "lit" | "bright";

interface WallStyle {
  color: WallColor;
  theme: Theme;
  shade: Shade;
  look: Look;
  outline: Outline;
}

/** Visits the tiles that may show on `frame`. A maze can be a hundred times the size of a window. */
function eachTileInSight(
  frame: Frame,
  maze: Maze,
  layout: Layout,
  visit: (x: number, y: number) => void,
): void {
  const [left, top] = [
    Math.floor(-layout.left / layout.across),
    Math.floor(-2 * layout.top / layout.down),
  ];
  const right = Math.min(maze.width, left + frame.width / layout.across + 3);
  const bottom = Math.min(maze.height, top + 2 * frame.height / layout.down + 3);
  for (let y = Math.max(0, top - 1); y < bottom; y++) {
    for (let x = Math.max(0, left - 1); x < right; x++) visit(x, y);
  }
}

/** Colours the space between every four solid tiles. */
function fillBlocks(
  frame: Frame,
  maze: Maze,
  layout: Layout,
  { isSolid }: Outline,
  paper: Color,
  grain: readonly string[],
): void {
  eachTileInSight(frame, maze, layout, (x, y) => {
    const isBlock = isSolid(x, y) && isSolid(x - 1, y) && isSolid(x, y - 1) &&
      isSolid(x - 1, y - 1);
    if (x === 0 || y === 0 || !isBlock) return;
    const from = wallCell(layout, { x: x - 1, y: y - 1 });
    const to = wallCell(layout, { x, y });
    const block = { x: from.x, y: from.y, width: to.x - from.x + 1, height: to.y - from.y + 1 };
    fill(frame, block, " ", paper, paper);
    for (let row = from.y; row <= to.y && grain.length > 0; row++) {
      const pattern = grain[(row - layout.top) % grain.length] ?? " ";
      for (let column = from.x; column <= to.x; column++) {
        const glyph = pattern.charAt((column - layout.left) % pattern.length);
        if (glyph !== " ") {
          put(frame, column, row, glyph, paper === Color.pine ? Color.forest : Color.slate);
        }
      }
    }
  });
}

function drawWalls(
  frame: Frame,
  maze: Maze,
  layout: Layout,
  { color, theme, shade, look, outline }: WallStyle,
): void {
  const { isSolid, joins, outer } = outline;
  const isDark = shade === "dark";
  const lines = isDark ? darkWalls(look) : wallsOf(theme, look, layout.size === NARROW_SIZE);
  // ASCII's broken lines have less ink, so they need a lighter one.
  const dark = look.unicode ? Color.slate : look.effects ? Color.gray : PELLET_COLOR;
  const ink = { dark, lit: wallColor(color, look), bright: Color.white | BOLD }[shade];
  const paper = isDark ? Color.black : FILLS[color] ?? Color.charcoal;
  if (!isDark) fillBlocks(frame, maze, layout, outline, paper, lines.grain);
  eachTileInSight(frame, maze, layout, (column, row) => {
    if (!isSolid(column, row)) return;
    const tile = row * maze.width + column;
    const join = joins[tile] ?? 0;
    const isBuried = join === 0 && isSolid(column - 1, row) && isSolid(column + 1, row) &&
      isSolid(column, row - 1) && isSolid(column, row + 1);
    if (isBuried) return;
    const cell = wallCell(layout, { x: column, y: row });
    const glyphs = isReached(outer, tile) ? lines.outer : lines.inner;
    put(frame, cell.x, cell.y, glyphs.charAt(join), ink, paper);
    const next = wallCell(layout, { x: column + 1, y: row + 1 });
    for (let x = cell.x + 1; x < next.x && isOpen(joins, tile, EAST); x++) {
      const isGap = isDark && !look.unicode && (x - cell.x) % 2 === 1;
      put(frame, x, cell.y, isGap ? " " : glyphs.charAt(LEVEL), ink, paper);
    }
    for (let y = cell.y + 1; y < next.y && isOpen(joins, tile, SOUTH); y++) {
      put(frame, cell.x, y, glyphs.charAt(UPRIGHT), ink, paper);
    }
  });
}

/** Whether a door or a gate has its posts above and below it. */
export function isUprightBar(maze: Maze, tile: number): boolean {
  const posts = (ways: Way[]): number =>
    ways.filter((way) => (WALL + DOOR).includes(maze.glyphs.charAt(beside(maze, tile, way))))
      .length;
  return posts([NORTH, SOUTH]) > posts([WEST, EAST]);
}

/** A door is a bar from wall to wall. */
function drawDoors(frame: Frame, maze: Maze, layout: Layout, look: Look): void {
  const [level = "", upright = ""] = DOORS[look.unicode ? "unicode" : "ascii"];
  for (const door of tilesWith(maze, DOOR).filter((tile) => isReached(maze.outward, tile))) {
    const isUpright = isUprightBar(maze, door);
    const at = pointOf(maze, door);
    const bar = (isUpright ? [NORTH, SOUTH] : [WEST, EAST]).flatMap((way) =>
      cellsToward(layout, at, way)
    );
    for (const { x, y } of [wallCell(layout, at), ...bar]) {
      put(frame, x, y, isUpright ? upright : level, Color.pink | BOLD);
    }
  }
}

/** `left` is the column at which the maze begins. */
function drawMarks(
  frame: Frame,
  left: number,
  maze: Maze,
  layout: Layout,
  { look, shade }: WallStyle,
): void {
  const arrows = look.unicode ? UNICODE_ARROWS : ARROWS;
  const viewport = createViewport(framingOf(layout));
  const mark = (tile: number, glyph: string, ink: number, shifts: readonly number[]): void => {
    const { x, y } = toCell(viewport, pointOf(maze, tile));
    if (!isReached(maze.fromStart, tile)) return;
    for (const shift of shifts) {
      if (x + shift >= left && x + shift < left + layout.width) {
        put(frame, x + shift, y, glyph, ink);
      }
    }
  };
  if (shade !== "dark" || !look.effects) {
    // Either side of the middle, which leaves room for a pellet.
    const sides = layout.size === NARROW_SIZE ? [0] : [-1, 1];
    for (const tile of maze.slowTiles) mark(tile, "~", Color.teal, sides);
    for (const tile of tilesWith(maze, NO_UPWARD_TURN)) mark(tile, "_", Color.slate, sides);
  }
  for (const tile of tilesWith(maze, ARROWS)) {
    const arrow = arrows.charAt(ARROWS.indexOf(maze.glyphs.charAt(tile)));
    mark(tile, arrow, Color.lime | BOLD, layout.size > SMALL_SIZE ? [-1, 0, 1] : [0]);
  }
}

/** On a blank frame, with the maze's top left cell at `corner`. */
export function drawBackdrop(
  frame: Frame,
  corner: Point,
  maze: Maze,
  whole: Layout,
  style: WallStyle,
): Frame {
  const layout = { ...whole, left: whole.left + corner.x, top: whole.top + corner.y };
  drawMarks(frame, corner.x, maze, layout, style);
  drawWalls(frame, maze, layout, style);
  drawDoors(frame, maze, layout, style.look);
  return frame;
}
