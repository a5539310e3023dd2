// Everything about one sitting at the editor, and the few ways in which it changes.
import { basename, extname } from "node:path";
import type { Game } from "../../engine/game.ts";
import { clamp, type Point } from "../../graphics/geometry.ts";
import { plural } from "../../graphics/text.ts";
import type { OpenFile } from "../../store/user-file.ts";
import type { Cabinet } from "../cabinet.ts";
import { type Brush, type Brushes, brushesFor } from "./brushes.ts";
import { checkDraft, type Finding, type Verdict } from "./check.ts";
import { type Cells, type Draft, gridSize, placeInFile, withCells } from "./draft.ts";
import { type History, noteStep, travel } from "./history.ts";
import { type Axis, paint } from "./painting.ts";

export interface Editor {
  cabinet: Cabinet;
  game: Game;
  file: OpenFile;
  draft: Draft;
  /** The draft that it costs nothing to drop, if there is one. */
  saved?: Draft;
  /** A recovery file that has been taken up, and that the next save makes needless. */
  recovery?: string;
  history: History;
  brushes: Brushes;
  brush?: Brush;
  cursor: Point;
  /** The first cell in view. */
  scroll: Point;
  /** The first brush in view. */
  firstBrush: number;
  /** Until the keys move the cursor or the brush, nothing scrolls ahead of them, from under the pointer. */
  isMouseInUse: boolean;
  /** "drawing" once the line has changed a cell, since a whole line is one step of undo. */
  pen: "up" | "down" | "drawing";
  mirrors: readonly Axis[];
  /** May be that of an earlier draft, until the keys rest. */
  verdict: Verdict;
  /** The problem that was last jumped to. */
  visited?: Finding;
  /** An answer to the last key, shown until the next. */
  remark?: string;
  checkMs: number;
  cancelCheck?(): void;
}

/** How long the keys must rest before a check: longer for a level that is slow to check. */
const REST_MS = { least: 80, most: 800, forEachMsOfCheck: 5 };

export function fileTitle({ path }: OpenFile): string {
  return basename(path, extname(path));
}

export function createEditor(cabinet: Cabinet, game: Game, file: OpenFile, draft: Draft): Editor {
  const brushes = brushesFor(draft, game.about);
  const place = placeInFile(draft);
  const { now } = cabinet.context.clock.time;
  const start = now();
  return {
    cabinet,
    game,
    file,
    draft,
    saved: draft.lifted ? undefined : draft,
    remark: draft.lifted
      ? `Moved ${plural(draft.lifted, "line")} of text above the grid.`
      : place
      ? `This is ${place} in the file. To edit another, start with --level.`
      : undefined,
    history: { undo: [], redo: [] },
    brushes,
    brush: brushes.list[1],
    cursor: { x: 0, y: 0 },
    scroll: { x: 0, y: 0 },
    firstBrush: 0,
    isMouseInUse: false,
    pen: "up",
    mirrors: [],
    verdict: checkDraft(draft, game, fileTitle(file)),
    checkMs: now() - start,
  };
}

export function hasUnsavedWork({ draft, saved }: Editor): boolean {
  return draft !== saved;
}

export function hasGrid({ draft }: Editor): boolean {
  return draft.cells.length > 0;
}

export function brushIndex({ brushes, brush }: Editor): number {
  return brushes.list.findIndex(({ meaning }) => meaning === brush?.meaning);
}

export function checkNow(editor: Editor): Verdict {
  if (editor.verdict.draft === editor.draft) return editor.verdict;
  const { now } = editor.cabinet.context.clock.time;
  const start = now();
  editor.verdict = checkDraft(editor.draft, editor.game, fileTitle(editor.file));
  editor.checkMs = now() - start;
  return editor.verdict;
}

/** Checks once the keys rest, so that a slow check never comes between two of them. */
export function checkSoon(editor: Editor): void {
  editor.cancelCheck?.();
  if (editor.verdict.draft === editor.draft) return;
  const rest = clamp(editor.checkMs * REST_MS.forEachMsOfCheck, REST_MS.least, REST_MS.most);
  editor.cancelCheck = editor.cabinet.context.clock.time.after(
    rest,
    () =>
      editor.cabinet.screens.guarded(() => {
        checkNow(editor);
        editor.cabinet.screens.display.refresh();
      }),
  );
}

export function moveTo(editor: Editor, { x, y }: Point): void {
  const { width, height } = gridSize(editor.draft.cells);
  editor.cursor = { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
}

/** Puts `draft` in the editor without a step of undo. */
export function showDraft(editor: Editor, draft: Draft): void {
  if (draft.head !== editor.draft.head) {
    editor.brushes = brushesFor(draft, editor.game.about);
    const { list } = editor.brushes;
    editor.brush = list.find(({ meaning }) => meaning === editor.brush?.meaning) ?? list[0];
  }
  editor.draft = draft;
  moveTo(editor, editor.cursor);
  checkSoon(editor);
}

export function change(editor: Editor, draft: Draft): void {
  if (draft === editor.draft) return;
  if (editor.pen !== "drawing") {
    noteStep(editor.history, { draft: editor.draft, cursor: editor.cursor });
  }
  if (editor.pen === "down") editor.pen = "drawing";
  showDraft(editor, draft);
}

export function changeCells(editor: Editor, cells: Cells): void {
  change(editor, withCells(editor.draft, cells));
}

export function paintAt(editor: Editor, places: readonly Point[], own = editor.brush?.own): void {
  if (own) {
    changeCells(editor, paint(editor.draft.cells, places, own, editor.brushes, editor.mirrors));
  }
}

export function retrace(editor: Editor, way: keyof History): void {
  const moment = travel(editor.history, way, editor.draft);
  if (!moment) return void (editor.remark = `There is nothing to ${way}.`);
  editor.cursor = moment.cursor;
  showDraft(editor, moment.draft);
}
