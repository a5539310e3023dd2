// The mouse on the editor's main screen: strokes on the grid, the brushes, and the wheel.
import { type Direction, STEP } from "../../engine/grid.ts";
import { clamp, contains, type Point } from "../../graphics/geometry.ts";
import type { Mouse } from "../../terminal/keys/mouse.ts";
import { isPlayer } from "./brushes.ts";
import { type Draft, gridSize, withCells } from "./draft.ts";
import { arrange, cellAt, type GridView, type Layout } from "./layout.ts";
import { lineBetween, paint } from "./painting.ts";
import { brushIndex, change, type Editor, moveTo, showDraft } from "./state.ts";

/** From the press of a button to its release. */
interface Stroke {
  own: string;
  last: Point;
  /** What undoing it goes back to. */
  before: Draft;
}

const CELLS_A_NOTCH = 3;

/** The cursor is pushed along, since the view never leaves it. */
function scrollGrid(editor: Editor, { visible }: GridView, way: Direction): void {
  const { width, height } = gridSize(editor.draft.cells);
  const x = clamp(visible.x + STEP[way].x * CELLS_A_NOTCH, 0, width - visible.width);
  const y = clamp(visible.y + STEP[way].y * CELLS_A_NOTCH, 0, height - visible.height);
  editor.scroll = { x, y };
  moveTo(editor, {
    x: clamp(editor.cursor.x, x, x + visible.width - 1),
    y: clamp(editor.cursor.y, y, y + visible.height - 1),
  });
}

function turnWheel(editor: Editor, layout: Layout, point: Point, way: Direction): void {
  if (point.x < layout.brushes.x) return scrollGrid(editor, layout.grid, way);
  editor.brush = editor.brushes.list[brushIndex(editor) + STEP[way].y] ?? editor.brush;
}

function paintStroke(editor: Editor, { own, before }: Stroke, places: readonly Point[]): void {
  const { brushes, mirrors, draft } = editor;
  // The player is carried, and leaves what it passes over as it was.
  const cells = (isPlayer(brushes, own) ? before : draft).cells;
  const painted = paint(cells, places, own, brushes, mirrors);
  if (painted === draft.cells) return;
  // Only the stroke's first change is a step of undo.
  (draft === before ? change : showDraft)(editor, withCells(draft, painted));
}

export class EditorMouse {
  private stroke: Stroke | undefined;

  constructor(private readonly editor: Editor) {}

  /** Says whether anything may have changed. */
  follow(mouse: Mouse): boolean {
    const { editor, stroke } = this;
    const layout = (): Layout => arrange(editor, editor.cabinet.terminal.size());
    if (mouse.action === "move") return !!stroke && this.drag(stroke, layout().grid, mouse);
    if (mouse.action !== "wheel") this.letGo();
    if (mouse.action === "release") return false;
    Object.assign(editor, { isMouseInUse: true, pen: "up", remark: undefined });
    if (mouse.way) turnWheel(editor, layout(), mouse, mouse.way);
    else this.press(layout(), mouse);
    return true;
  }

  letGo(): void {
    this.stroke = undefined;
  }

  private press({ grid, brushes: rows }: Layout, mouse: Mouse): void {
    const { editor, editor: { brushes, draft } } = this;
    // The count of the brushes that are out of view leads on to the next of them.
    const hasCount = rows.height < brushes.list.length;
    if (contains({ ...rows, height: rows.height + Number(hasCount) }, mouse)) {
      editor.brush = brushes.list[editor.firstBrush + mouse.y - rows.y] ?? brushes.list[0];
    }
    if (!contains(grid.inside, mouse)) return;
    const cell = cellAt(grid, mouse);
    const own = mouse.button === "left" ? editor.brush?.own : brushes.empty;
    moveTo(editor, cell);
    if (mouse.button === "middle") {
      editor.brush = brushes.byOwn.get(draft.cells[cell.y]?.[cell.x] ?? "") ?? editor.brush;
    } else if (own) {
      this.stroke = { own, last: cell, before: draft };
      paintStroke(editor, this.stroke, [cell]);
    }
  }

  /** A fast drag skips cells, so each report is joined to the one before. */
  private drag(stroke: Stroke, grid: GridView, point: Point): boolean {
    const cell = cellAt(grid, point);
    const places = lineBetween(stroke.last, cell).slice(1).filter((place) =>
      contains(grid.visible, place)
    );
    const end = places.at(-1);
    stroke.last = cell;
    if (!end) return false;
    moveTo(this.editor, end);
    paintStroke(this.editor, stroke, places);
    return true;
  }
}
