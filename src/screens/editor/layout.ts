// Where the editor's parts are in the window, for drawing them and for finding them with the mouse.
import { clamp, type Point, type Rect, type Size } from "../../graphics/geometry.ts";
import { gridSize } from "./draft.ts";
import { brushIndex, type Editor } from "./state.ts";

export interface GridView {
  /** The inside of the grid's box, in the window. */
  inside: Rect;
  /** What one cell of the grid takes there. */
  cell: Size;
  /** The part of the grid that is in view. */
  visible: Rect;
}

export interface Layout {
  /** Between the title and the foot. */
  body: Rect;
  grid: GridView;
  /** One row for each brush in view. */
  brushes: Rect;
}

/** Under the grid: a row of state, two of messages and two of keys. */
const FOOT_ROWS = 5;
/** Columns of a brush's row that come before its meaning, and one after. */
export const BRUSH_MARGINS = 5;
const NARROWEST_BRUSHES = 22;
const NARROW: Size = { width: 1, height: 1 };
const SQUARE: Size = { width: 2, height: 1 };
const LARGER: readonly Size[] = [{ width: 6, height: 3 }, { width: 4, height: 2 }];
/** How many cells or brushes the keys keep in view ahead. */
const LOOK_AHEAD = 3;

function cellSize(grid: Size, room: Size): Size {
  const fitsAcross = ({ width }: Size): boolean => grid.width * width <= room.width;
  return LARGER.find((cell) => fitsAcross(cell) && grid.height * cell.height <= room.height) ??
    (fitsAcross(SQUARE) ? SQUARE : NARROW);
}

/** The first of `length` things to show, so that `chosen` is among the `shown`. */
function follow(
  editor: Editor,
  first: number,
  chosen: number,
  shown: number,
  length: number,
): number {
  const ahead = editor.isMouseInUse ? 0 : Math.min(LOOK_AHEAD, (shown - 1) >> 1);
  return clamp(clamp(first, chosen + ahead + 1 - shown, chosen - ahead), 0, length - shown);
}

function gridView(editor: Editor, box: Rect): GridView {
  const { cursor, scroll } = editor;
  const grid = gridSize(editor.draft.cells);
  const cell = cellSize(grid, { width: box.width - 2, height: box.height - 2 });
  const width = Math.min(grid.width, Math.floor((box.width - 2) / cell.width));
  const height = Math.min(grid.height, Math.floor((box.height - 2) / cell.height));
  scroll.x = follow(editor, scroll.x, cursor.x, width, grid.width);
  scroll.y = follow(editor, scroll.y, cursor.y, height, grid.height);
  const inside = {
    x: box.x + ((box.width - width * cell.width) >> 1),
    y: box.y + ((box.height - height * cell.height) >> 1),
    width: width * cell.width,
    height: height * cell.height,
  };
  return { inside, cell, visible: { ...scroll, width, height } };
}

/** A heading goes above the rows, and below them a count of those that do not fit. */
function brushRows(editor: Editor, box: Rect): Rect {
  const { length } = editor.brushes.list;
  const height = length < box.height ? length : box.height - 2;
  editor.firstBrush = follow(editor, editor.firstBrush, brushIndex(editor), height, length);
  return { ...box, y: box.y + ((box.height - height - 1) >> 1) + 1, height };
}

/** Also scrolls after the cursor and the brush, since only here is it known how much is in view. */
export function arrange(editor: Editor, window: Size): Layout {
  const body = { x: 0, y: 1, width: window.width, height: window.height - 1 - FOOT_ROWS };
  const longest = Math.max(0, ...editor.brushes.list.map(({ meaning }) => meaning.length));
  const spare = window.width - 2 * gridSize(editor.draft.cells).width - 2;
  const width = clamp(spare, NARROWEST_BRUSHES, longest + BRUSH_MARGINS);
  return {
    body,
    grid: gridView(editor, { ...body, width: body.width - width }),
    brushes: brushRows(editor, { ...body, x: body.width - width, width }),
  };
}

/** Where a cell of the grid is in the window. */
export function areaOfCell({ inside, cell, visible }: GridView, { x, y }: Point): Rect {
  return {
    x: inside.x + (x - visible.x) * cell.width,
    y: inside.y + (y - visible.y) * cell.height,
    ...cell,
  };
}

/** The cell at a point of the window. It may be out of view, or off the grid. */
export function cellAt({ inside, cell, visible }: GridView, { x, y }: Point): Point {
  return {
    x: visible.x + Math.floor((x - inside.x) / cell.width),
    y: visible.y + Math.floor((y - inside.y) / cell.height),
  };
}
