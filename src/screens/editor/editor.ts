// The editor's main screen: the keys that move and paint.
import { STEP } from "../../engine/grid.ts";
import { type Point, wrap } from "../../graphics/geometry.ts";
import type { Key } from "../../terminal/input.ts";
import type { Hint, View } from "../view.ts";
import { brushOfGlyph, typedBrush } from "./brushes.ts";
import { commandsFor, hasGrid, showMenu } from "./commands.ts";
import { change, checkSoon, cover, type Desk, hasUnsavedWork, moveTo, paintAt } from "./desk.ts";
import { withFirstGrid } from "./draft.ts";
import { arrowsLabel, drawDesk, drawUpperHints } from "./draw.ts";
import { lineBetween } from "./painting.ts";
import { leavingView, rescue } from "./saving.ts";

const PAGE_ROWS = 15;
const MOVES: Record<string, Point> = {
  ...STEP,
  home: { x: -Infinity, y: 0 },
  end: { x: Infinity, y: 0 },
  pageup: { x: 0, y: -PAGE_ROWS },
  pagedown: { x: 0, y: PAGE_ROWS },
};
const BRUSH_STEPS: Record<string, number> = { "tab": 1, "]": 1, "[": -1 };

const COMMAND_HINTS: readonly Hint[] = [
  ["Esc", "menu"],
  ["Ctrl-S", "save"],
  ["Ctrl-P", "play"],
  ["Ctrl-U", "undo"],
  ["Ctrl-R", "redo"],
  ["Ctrl-Q", "quit"],
];

function move(desk: Desk, step: Point): void {
  const from = desk.cursor;
  moveTo(desk, { x: from.x + step.x, y: from.y + step.y });
  if (desk.pen !== "up") paintAt(desk, lineBetween(from, desk.cursor).slice(1));
}

function togglePen(desk: Desk): void {
  desk.pen = desk.pen === "up" ? "down" : "up";
  if (desk.pen === "down") paintAt(desk, [desk.cursor]);
}

function stepBrush(desk: Desk, step: number): void {
  const { list } = desk.brushes;
  const index = list.findIndex(({ meaning }) => meaning === desk.brush?.meaning);
  desk.brush = list[wrap(index + step, list.length)];
}

/** Says whether the key was one for the grid. */
function gridKey(desk: Desk, { name, text }: Key): boolean {
  const typed = text === undefined ? undefined : typedBrush(desk.brushes, text);
  if (typed) desk.brush = typed;
  if (typed || name === "space") paintAt(desk, [desk.cursor]);
  else if (MOVES[name]) move(desk, MOVES[name]);
  else if (BRUSH_STEPS[name]) stepBrush(desk, BRUSH_STEPS[name]);
  else if (name === "enter" || (name === "escape" && desk.pen !== "up")) togglePen(desk);
  else if (name === "backspace" || name === "delete") {
    paintAt(desk, [desk.cursor], desk.brushes.empty);
  } else return false;
  // There is only one player, and dragging it would wipe out all that it passed over.
  if (desk.brush === desk.brushes.player) desk.pen = "up";
  return true;
}

function giveGrid(desk: Desk): void {
  const { brushes, game, verdict } = desk;
  const { rows } = game.generate(1, verdict.width ? verdict : undefined);
  const cells = rows.map((row) =>
    [...row].map((glyph) => brushOfGlyph(brushes, glyph)?.own ?? brushes.empty)
  );
  change(desk, withFirstGrid(desk.draft, cells));
}

export function editorView(desk: Desk): View {
  const { cabinet } = desk;
  let isAsking = false;

  function quit(): void {
    if (!hasUnsavedWork(desk)) return cabinet.quit();
    cover(desk, { ...leavingView(desk), close: (): void => void (isAsking = false) });
    isAsking = true;
  }

  function commandKey({ name, text }: Key): void {
    const commands = commandsFor(desk, quit);
    const command = commands.find(({ letter }) => name === `ctrl-${letter}`);
    if (command) command.run(desk);
    else if (name === "q" || name === "ctrl-c") quit();
    else if (name === "escape" || name === "?") showMenu(desk, commands);
    else if (name === "enter") giveGrid(desk);
    else if (text) desk.remark = `"${text}" is none of the brushes. Esc lists the commands.`;
  }

  return {
    draw(frame, look): void {
      drawDesk(frame, desk, look);
      if (desk.isCovered || !hasGrid(desk)) return;
      drawUpperHints(frame, [
        [arrowsLabel(look), desk.pen === "up" ? "move" : "draw"],
        ["Space", "paint"],
        ["Enter", desk.pen === "up" ? "pen down" : "pen up"],
        ["Tab [ ]", "brush"],
        ["Backspace", "erase"],
      ]);
    },
    hints: () => COMMAND_HINTS,
    uncovered: () => desk.isCovered = false,
    key(key): void {
      desk.remark = undefined;
      const isForGrid = hasGrid(desk) && gridKey(desk, key);
      if (isForGrid) return checkSoon(desk);
      desk.pen = "up";
      commandKey(key);
    },
    // A second Ctrl-C does leave, and the work goes to a recovery file.
    keepsCtrlC: () => hasUnsavedWork(desk) && !isAsking,
    close(): void {
      desk.cancelCheck?.();
      if (hasUnsavedWork(desk)) rescue(desk);
    },
  };
}
