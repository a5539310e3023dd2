// The grid in its box, with the cursor, its mirror images and the problems.
import { BOLD, Color, type Ink, INVERSE, type Look } from "../../graphics/color.ts";
import { fill, type Frame, put } from "../../graphics/frame.ts";
import { contains, type Point, type Rect, type Size } from "../../graphics/geometry.ts";
import { printable, textWidth } from "../../graphics/text.ts";
import { isError } from "../../levels/problems.ts";
import type { Brushes } from "./brushes.ts";
import type { Finding } from "./check.ts";
import { gridSize } from "./draft.ts";
import { areaOfCell, type GridView } from "./layout.ts";
import { opposite } from "./painting.ts";
import type { Editor } from "./state.ts";

/** The glyph that every game uses for something solid. */
const SOLID = "#";

const UNICODE_BOX = { corners: "┌┐└┘", across: "─", down: "│", more: "╌╎", pointers: "▼►" };
const ASCII_BOX = { corners: "++++", across: "-", down: "|", more: ".:", pointers: "v>" };

export function findingInk(finding: Finding): Color {
  return isError(finding) ? Color.red : Color.gold;
}

/** A file's glyph if it fits in a cell of this terminal, else the game's, else a question mark. */
export function shownGlyph(own: string, { byOwn }: Brushes, look: Look): string {
  const fits = look.unicode ? printable(own) === own && textWidth(own) === 1 : /[ -~]/.test(own);
  return fits ? own : byOwn.get(own)?.glyph ?? "?";
}

/** A side is dashed where the grid goes on beyond it. */
function drawBox(frame: Frame, inside: Rect, visible: Rect, grid: Size, look: Look): void {
  const { corners, across, down, more } = look.unicode ? UNICODE_BOX : ASCII_BOX;
  const { x, y, width, height } = inside;
  const side = (area: Rect, glyph: string, goesOn: boolean): void => {
    const shown = goesOn ? more.charAt(glyph === across ? 0 : 1) : glyph;
    fill(frame, area, shown, goesOn ? Color.white : Color.slate, Color.black);
  };
  side({ x, y: y - 1, width, height: 1 }, across, visible.y > 0);
  side({ x, y: y + height, width, height: 1 }, across, visible.y + visible.height < grid.height);
  side({ x: x - 1, y, width: 1, height }, down, visible.x > 0);
  side({ x: x + width, y, width: 1, height }, down, visible.x + visible.width < grid.width);
  [...corners].forEach((corner, index) =>
    put(frame, index & 1 ? x + width : x - 1, index & 2 ? y + height : y - 1, corner, Color.slate)
  );
}

/** Draws the cell at `place` in the grid over `area`, in `ink` if that is given. */
function drawCell(
  frame: Frame,
  area: Rect,
  editor: Editor,
  place: Point,
  look: Look,
  ink?: Ink,
): void {
  const own = editor.draft.cells[place.y]?.[place.x] ?? " ";
  const brush = editor.brushes.byOwn.get(own);
  const glyph = shownGlyph(own, editor.brushes, look);
  const color = brush?.color ?? Color.red;
  const paper = (place.x + place.y) % 2 && ink === undefined ? Color.night : Color.black;
  if (brush?.glyph === SOLID) {
    const solid = look.unicode && ink === undefined ? "▒" : SOLID;
    return fill(frame, area, solid, ink ?? color, paper);
  }
  fill(frame, area, " ", ink ?? color, paper);
  const bold = /[\p{L}\p{N}]/u.test(glyph) ? BOLD : 0;
  const [x, y] = [area.x + ((area.width - 1) >> 1), area.y + ((area.height - 1) >> 1)];
  put(frame, x, y, glyph, (ink ?? color) | bold);
}

export function drawGrid(frame: Frame, view: GridView, editor: Editor, look: Look): void {
  const { cursor, draft: { cells } } = editor;
  const { inside, cell, visible } = view;
  const areaOf = (place: Point): Rect => areaOfCell(view, place);
  const isInView = (place: Point): boolean => contains(visible, place);
  const draw = (place: Point, ink?: Ink): void => {
    if (isInView(place)) drawCell(frame, areaOf(place), editor, place, look, ink);
  };
  const mark = (place: Point, ink: Ink): void => {
    const { x, y } = areaOf(place);
    if (isInView(place)) put(frame, x + cell.width - 1, y, "!", ink | BOLD | INVERSE);
  };

  drawBox(frame, inside, visible, gridSize(cells), look);
  for (let y = 0; y < visible.height; y++) {
    for (let x = 0; x < visible.width; x++) draw({ x: visible.x + x, y: visible.y + y });
  }
  const twins = editor.mirrors.reduce(
    (places, axis) => [...places, ...places.map((place) => opposite(cells, place, axis))],
    [cursor],
  );
  // Without colour, a twin would look like the cursor.
  if (look.color) twins.forEach((twin) => draw(twin, Color.slate | INVERSE));
  for (const finding of editor.verdict.findings.toReversed()) {
    if (!finding.cell) continue;
    draw(finding.cell, findingInk(finding) | INVERSE);
    mark(finding.cell, findingInk(finding));
  }
  const ink = editor.pen === "up" ? Color.white : Color.lime;
  const { pointers } = look.unicode ? UNICODE_BOX : ASCII_BOX;
  const { x, y } = areaOf(cursor);
  draw(cursor, ink | INVERSE);
  put(frame, x + ((cell.width - 1) >> 1), inside.y - 1, pointers.charAt(0), ink | BOLD);
  put(frame, inside.x - 1, y + ((cell.height - 1) >> 1), pointers.charAt(1), ink | BOLD);
}
