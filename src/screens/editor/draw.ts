// The editor's picture: a title, the grid beside the brushes, and the state of the level.
import { basename } from "node:path";
import { BOLD, Color, INVERSE, type Look } from "../../graphics/color.ts";
import {
  fill,
  type Frame,
  type Span,
  spansWidth,
  write,
  writeCentred,
  writeSpans,
} from "../../graphics/frame.ts";
import type { Rect } from "../../graphics/geometry.ts";
import { padded, plural, printable, shorten } from "../../graphics/text.ts";
import { isError } from "../../levels/problems.ts";
import { hintSpans, keyLabels } from "../../ui/hints.ts";
import { span, wrapped } from "../../ui/line.ts";
import type { Finding } from "./check.ts";
import { gridSize, placeInFile } from "./draft.ts";
import { drawGrid, findingInk, shownGlyph } from "./draw-grid.ts";
import { arrange, BRUSH_MARGINS } from "./layout.ts";
import { brushIndex, type Editor, hasGrid, hasUnsavedWork } from "./state.ts";

export const MESSAGE_ROWS = 2;
const MIRROR_NAMES: Record<string, string> = { x: "left-right", y: "top-bottom", xy: "four ways" };

function drawBar(frame: Frame, y: number, left: readonly Span[], right: readonly Span[]): void {
  fill(frame, { x: 0, y, width: frame.width, height: 1 }, " ", Color.gray, Color.night);
  const end = writeSpans(frame, 1, y, left);
  const x = frame.width - 1 - spansWidth(right);
  if (x > end) writeSpans(frame, x, y, right);
}

function drawTitle(frame: Frame, editor: Editor): void {
  const { title, color } = editor.game.about;
  const { width, height } = gridSize(editor.draft.cells);
  const counts = Object.entries(editor.verdict.counts).map(([what, count]) => `${what} ${count}`);
  const place = placeInFile(editor.draft);
  const state = hasUnsavedWork(editor) ? "unsaved" : editor.file.bytes ? "" : "new";
  drawBar(frame, 0, [
    span(`${title}  `, color | BOLD),
    span(shorten(printable(basename(editor.file.path)), frame.width >> 1), Color.white | BOLD),
    span(place && `  ${place}`, Color.white),
    span(height ? `  ${width}x${height}` : "", Color.silver),
    span(state && `  ${state}`, Color.orange),
  ], [span(counts.join("  "), Color.gray)]);
}

function drawBrushes(frame: Frame, area: Rect, editor: Editor, look: Look): void {
  const { list } = editor.brushes;
  const [chosen, first] = [brushIndex(editor), editor.firstBrush];
  const { y: top, height: rows } = area;
  const room = area.width - BRUSH_MARGINS;
  write(frame, area.x + 2, top - 1, "Type one to paint", Color.gray);
  list.slice(first, first + rows).forEach(({ own, meaning, color }, index) => {
    const isChosen = first + index === chosen;
    const name = own === editor.brushes.empty ? `${meaning} (erase)` : meaning;
    const label = padded(shorten(name, room), room);
    writeSpans(frame, area.x, top + index, [
      span(isChosen ? (look.unicode ? "▸ " : "> ") : "  ", Color.white | BOLD),
      span(`${shownGlyph(own, editor.brushes, look)} `, color | BOLD),
      span(label, isChosen ? Color.white | INVERSE : Color.silver),
    ]);
  });
  if (rows === list.length) return;
  write(frame, area.x + 2, top + rows, `Tab: ${list.length - rows} more`, Color.gray);
}

function drawNoGrid(frame: Frame, { y, height }: Rect): void {
  const [x, middle] = [frame.width / 2, y + (height >> 1)];
  writeCentred(frame, x, middle - 1, "This level has no grid.", Color.white | BOLD);
  writeCentred(frame, x, middle + 1, "Enter gives it one to paint on.", Color.silver);
  writeCentred(frame, x, middle + 2, "Ctrl-E changes its settings.", Color.silver);
}

function cursorSpans(editor: Editor, look: Look): Span[] {
  const { cursor: { x, y }, brushes, draft, pen, mirrors } = editor;
  const own = draft.cells[y]?.[x];
  if (own === undefined) return [];
  const meaning = brushes.byOwn.get(own)?.meaning ?? `unknown ${shownGlyph(own, brushes, look)}`;
  const mirror = MIRROR_NAMES[mirrors.join("")];
  return [
    ...(pen === "up" ? [] : [span(" PEN DOWN ", Color.lime | INVERSE), span(" ")]),
    span(mirror ? `mirror ${mirror}  ` : "", Color.cyan),
    span(`${x + 1},${y + 1} `, Color.white),
    span(shorten(meaning, mirror || pen !== "up" ? 14 : 32), Color.silver),
  ];
}

function problemSpans({ verdict: { findings } }: Editor): Span[] {
  if (findings.length === 0) return [span("No problems", Color.green)];
  const errors = findings.filter(isError).length;
  const warnings = findings.length - errors;
  return [
    span(errors ? `${plural(errors, "error")} ` : "", Color.red | BOLD),
    span(warnings ? `${plural(warnings, "warning")} ` : "", Color.gold),
  ];
}

/** The one last jumped to, unless the cursor has come to rest on another. */
function findingToShow({ verdict: { findings }, visited, cursor }: Editor): Finding | undefined {
  const isHere = ({ cell }: Finding): boolean => cell?.x === cursor.x && cell.y === cursor.y;
  const last = findings.find((finding) => finding === visited);
  if (last && (!last.cell || isHere(last))) return last;
  return findings.find(isHere) ?? last ?? findings[0];
}

function message(editor: Editor, banner: string | undefined): Span {
  const text = banner ?? editor.remark;
  if (text) return span(text, Color.cyan);
  const finding = findingToShow(editor);
  if (!finding) return span("");
  const { cell, line, severity } = finding;
  const where = cell ? ` at ${cell.x + 1},${cell.y + 1}` : line ? ` in line ${line}` : "";
  return span(`${severity}${where}: ${finding.message}`, findingInk(finding));
}

function drawMessage(frame: Frame, y: number, rows: number, { text, ink }: Span): void {
  const width = frame.width - 2;
  const lines = wrapped(text, width);
  const shown = [...lines.slice(0, rows - 1), lines.slice(rows - 1).join(" ")];
  shown.forEach((line, index) => write(frame, 1, y + index, shorten(line, width), ink));
}

export function arrowsLabel(look: Look): string {
  return keyLabels(["left", "right", "up", "down"], look);
}

/** `banner` takes the place of any message. */
export function drawEditor(frame: Frame, editor: Editor, look: Look, banner?: string): void {
  const { body, grid, brushes } = arrange(editor, frame);
  const foot = body.y + body.height;
  drawTitle(frame, editor);
  if (hasGrid(editor)) {
    drawGrid(frame, grid, editor, look);
    drawBrushes(frame, brushes, editor, look);
  } else drawNoGrid(frame, body);
  const jump = editor.verdict.findings.length ? hintSpans([[" Ctrl-N", "next problem"]], 0) : [];
  const cursor = cursorSpans(editor, look);
  const problems = problemSpans(editor);
  const isRoomy = spansWidth([...problems, ...jump, ...cursor]) < frame.width - 2;
  drawBar(frame, foot, isRoomy ? [...problems, ...jump] : problems, cursor);
  drawMessage(frame, foot + 1, MESSAGE_ROWS, message(editor, banner));
}
