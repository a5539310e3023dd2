// The editor's main screen: the keys that move and paint, and what it hands on to the mouse.
import { STEP } from "../../engine/grid.ts";
import type { Look } from "../../graphics/color.ts";
import { type Point, wrap } from "../../graphics/geometry.ts";
import type { Key } from "../../terminal/keys/input.ts";
import type { Hint } from "../../ui/hints.ts";
import type { Screen } from "../../ui/screen.ts";
import { HintRow } from "../../ui/widgets/hint-row.ts";
import { brushOfGlyph, typedBrush } from "./brushes.ts";
import { commandsFor, showMenu } from "./commands.ts";
import { withFirstGrid } from "./draft.ts";
import { arrowsLabel, drawEditor, MESSAGE_ROWS } from "./draw.ts";
import { arrange } from "./layout.ts";
import { EditorMouse } from "./mouse.ts";
import { lineBetween } from "./painting.ts";
import { askToLeave, rescue } from "./saving.ts";
import {
  brushIndex,
  change,
  checkSoon,
  type Editor,
  hasGrid,
  hasUnsavedWork,
  moveTo,
  paintAt,
} from "./state.ts";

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

function gridHints({ pen }: Editor, look: Look): Hint[] {
  return [
    [arrowsLabel(look), pen === "up" ? "move" : "draw"],
    ["Space", "paint"],
    ["Enter", pen === "up" ? "pen down" : "pen up"],
    ["Tab [ ]", "brush"],
    ["Backspace", "erase"],
  ];
}

/** The row that counts them, and the message under it. */
function isOnProblems(editor: Editor, { y }: Point): boolean {
  const { body } = arrange(editor, editor.cabinet.terminal.size());
  const row = y - body.y - body.height;
  return editor.verdict.findings.length > 0 && row >= 0 && row <= MESSAGE_ROWS;
}

function move(editor: Editor, step: Point): void {
  const from = editor.cursor;
  editor.isMouseInUse = false;
  moveTo(editor, { x: from.x + step.x, y: from.y + step.y });
  if (editor.pen !== "up") paintAt(editor, lineBetween(from, editor.cursor).slice(1));
}

function togglePen(editor: Editor): void {
  editor.pen = editor.pen === "up" ? "down" : "up";
  if (editor.pen === "down") paintAt(editor, [editor.cursor]);
}

function stepBrush(editor: Editor, step: number): void {
  const { list } = editor.brushes;
  editor.isMouseInUse = false;
  editor.brush = list[wrap(brushIndex(editor) + step, list.length)];
}

/** Says whether the key was one for the grid. */
function gridKey(editor: Editor, { name, text }: Key): boolean {
  const typed = text === undefined ? undefined : typedBrush(editor.brushes, text);
  if (typed) editor.brush = typed;
  if (typed || name === "space") paintAt(editor, [editor.cursor]);
  else if (MOVES[name]) move(editor, MOVES[name]);
  else if (BRUSH_STEPS[name]) stepBrush(editor, BRUSH_STEPS[name]);
  else if (name === "enter" || (name === "escape" && editor.pen !== "up")) togglePen(editor);
  else if (name === "backspace" || name === "delete") {
    paintAt(editor, [editor.cursor], editor.brushes.empty);
  } else return false;
  // There is only one player, and dragging it would wipe out all that it passed over.
  if (editor.brush === editor.brushes.player) editor.pen = "up";
  return true;
}

function giveGrid(editor: Editor): void {
  const { brushes, game, verdict } = editor;
  const { rows } = game.generate(1, verdict.width ? verdict : undefined);
  const cells = rows.map((row) =>
    [...row].map((glyph) => brushOfGlyph(brushes, glyph)?.own ?? brushes.empty)
  );
  change(editor, withFirstGrid(editor.draft, cells));
}

export function openEditorScreen(editor: Editor): void {
  const { cabinet } = editor;
  const mouse = new EditorMouse(editor);
  const upperHints = new HintRow();
  let isAsking = false;

  function quit(): void {
    if (!hasUnsavedWork(editor)) return cabinet.quit();
    askToLeave(editor, () => isAsking = false);
    isAsking = true;
  }

  function commandKey({ name, text }: Key): void {
    editor.pen = "up";
    const commands = commandsFor(editor, quit);
    const command = commands.find(({ letter }) => name === `ctrl-${letter}`);
    if (command) command.run(editor);
    else if (name === "q" || name === "ctrl-c") quit();
    else if (name === "escape" || name === "?") showMenu(editor, commands);
    else if (name === "enter") giveGrid(editor);
    else if (text) editor.remark = `"${text}" is none of the brushes. Esc lists the commands.`;
  }

  const screen: Screen = cabinet.screens.open({
    smallestWindow: () => ({ width: 80, height: 23 }),
    draw(frame, look): void {
      drawEditor(frame, editor, look);
      if (!screen.isActive || !hasGrid(editor)) return upperHints.hide();
      upperHints.draw(frame, gridHints(editor, look), frame.height - 2);
    },
    hints: () => COMMAND_HINTS,
    mouseReports: () => "drags",
    mouse(report): void {
      if (hasGrid(editor) && mouse.follow(report)) cabinet.screens.display.refresh();
    },
    keyAt(point): string | undefined {
      return upperHints.keyAt(point) ?? (isOnProblems(editor, point) ? "ctrl-n" : undefined);
    },
    key(key): boolean {
      mouse.letGo();
      editor.remark = undefined;
      if (hasGrid(editor) && gridKey(editor, key)) checkSoon(editor);
      else commandKey(key);
      return true;
    },
    // A second Ctrl-C does leave, and the work goes to a recovery file.
    keepsCtrlC: () => hasUnsavedWork(editor) && !isAsking,
    closing(): void {
      editor.cancelCheck?.();
      if (hasUnsavedWork(editor)) rescue(editor);
    },
  });
}
