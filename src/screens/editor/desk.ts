// Everything about one sitting at the editor, and the few ways in which it changes.
import { basename, extname } from "node:path";
import type { Game } from "../../engine/game.ts";
import { clamp, type Point } from "../../graphics/geometry.ts";
import { plural } from "../../graphics/text.ts";
import type { OpenFile } from "../../store/user-file.ts";
import type { Cabinet, View } from "../view.ts";
import { type Brush, type Brushes, brushesFor } from "./brushes.ts";
import { checkDraft, type Finding, type Verdict } from "./check.ts";
import { type Cells, type Draft, gridSize, withCells } from "./draft.ts";
import { type History, remember, travel } from "./history.ts";
import { type Axis, paint } from "./painting.ts";

export interface Desk {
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
  /** "drawing" once the line has changed a cell, since a whole line is one step of undo. */
  pen: "up" | "down" | "drawing";
  mirrors: readonly Axis[];
  /** May be that of an earlier draft, until the keys rest. */
  verdict: Verdict;
  /** The problem that was last jumped to. */
  visited?: Finding;
  /** An answer to the last key, shown until the next. */
  remark?: string;
  /** Whether a dialog or a trial run has the keys. */
  isCovered: boolean;
  checkMs: number;
  cancelCheck?(): void;
}

/** How long the keys must rest before a check: longer for a level that is slow to check. */
const REST_MS = { least: 80, most: 800, forEachMsOfCheck: 5 };

export function fileTitle({ path }: OpenFile): string {
  return basename(path, extname(path));
}

export function openDesk(cabinet: Cabinet, game: Game, file: OpenFile, draft: Draft): Desk {
  const brushes = brushesFor(draft, game.about);
  const { now } = cabinet.venue.clock.time;
  const start = now();
  return {
    cabinet,
    game,
    file,
    draft,
    saved: draft.lifted ? undefined : draft,
    remark: draft.lifted
      ? `Moved ${plural(draft.lifted, "line")} of text above the grid.`
      : undefined,
    history: { undo: [], redo: [] },
    brushes,
    brush: brushes.list[1],
    cursor: { x: 0, y: 0 },
    scroll: { x: 0, y: 0 },
    pen: "up",
    mirrors: [],
    isCovered: false,
    verdict: checkDraft(draft, game, fileTitle(file)),
    checkMs: now() - start,
  };
}

export function cover(desk: Desk, view: View): void {
  desk.isCovered = true;
  desk.cabinet.push(view);
}

export function hasUnsavedWork({ draft, saved }: Desk): boolean {
  return draft !== saved;
}

export function checkNow(desk: Desk): Verdict {
  if (desk.verdict.draft === desk.draft) return desk.verdict;
  const { now } = desk.cabinet.venue.clock.time;
  const start = now();
  desk.verdict = checkDraft(desk.draft, desk.game, fileTitle(desk.file));
  desk.checkMs = now() - start;
  return desk.verdict;
}

/** Checks once the keys rest, so that a slow check never comes between two of them. */
export function checkSoon(desk: Desk): void {
  desk.cancelCheck?.();
  if (desk.verdict.draft === desk.draft) return;
  const rest = clamp(desk.checkMs * REST_MS.forEachMsOfCheck, REST_MS.least, REST_MS.most);
  desk.cancelCheck = desk.cabinet.venue.clock.time.after(rest, () => {
    checkNow(desk);
    desk.cabinet.refresh();
  });
}

export function moveTo(desk: Desk, { x, y }: Point): void {
  const { width, height } = gridSize(desk.draft.cells);
  desk.cursor = { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
}

/** Puts `draft` on the desk without a step of undo. */
export function show(desk: Desk, draft: Draft): void {
  if (draft.head !== desk.draft.head) {
    desk.brushes = brushesFor(draft, desk.game.about);
    const { list } = desk.brushes;
    desk.brush = list.find(({ meaning }) => meaning === desk.brush?.meaning) ?? list[0];
  }
  desk.draft = draft;
  moveTo(desk, desk.cursor);
  checkSoon(desk);
}

export function change(desk: Desk, draft: Draft): void {
  if (draft === desk.draft) return;
  if (desk.pen !== "drawing") remember(desk.history, { draft: desk.draft, cursor: desk.cursor });
  if (desk.pen === "down") desk.pen = "drawing";
  show(desk, draft);
}

export function changeCells(desk: Desk, cells: Cells): void {
  change(desk, withCells(desk.draft, cells));
}

export function paintAt(desk: Desk, places: readonly Point[], own = desk.brush?.own): void {
  if (own) changeCells(desk, paint(desk.draft.cells, places, own, desk.brushes, desk.mirrors));
}

export function retrace(desk: Desk, way: keyof History): void {
  const moment = travel(desk.history, way, desk.draft);
  if (!moment) return void (desk.remark = `There is nothing to ${way}.`);
  desk.cursor = moment.cursor;
  show(desk, moment.draft);
}
