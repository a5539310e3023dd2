// What the editor can do besides painting. The menu and the keys both come from here.
import { padded } from "../../graphics/text.ts";
import { isError } from "../../levels/problems.ts";
import { startPlay } from "../play/play.ts";
import { checkDraft, type Verdict } from "./check.ts";
import { withCells } from "./draft.ts";
import { openHeader } from "./header.ts";
import { type Axis, mirrorHalf, paint, patchAround } from "./painting.ts";
import { ask, type Reaction } from "./question.ts";
import { openResize } from "./resize.ts";
import { save, saveAs } from "./saving.ts";
import { repeated } from "./shaping.ts";
import {
  changeCells,
  checkNow,
  type Editor,
  fileTitle,
  hasGrid,
  moveTo,
  paintAt,
  retrace,
} from "./state.ts";

interface Command {
  label: string;
  /** The letter that goes with Ctrl. Plain characters are all left for painting. */
  letter: string;
  applies?(editor: Editor): boolean;
  run(editor: Editor): void;
}

function play(editor: Editor, { text }: Verdict): void {
  if (!text) return;
  const { cabinet, game } = editor;
  const set = { game, name: text.name, isBuiltIn: false, levels: [text] };
  startPlay(cabinet, set, { first: 0, difficulty: "normal" }, { isPractice: true });
}

function playFromStart(editor: Editor): void {
  const verdict = checkNow(editor);
  if (verdict.text) return play(editor, verdict);
  editor.remark = "A level with errors cannot be played. Ctrl-N goes to the next one.";
}

function playFromCursor(editor: Editor): void {
  const { draft, cursor, brushes, game, file } = editor;
  if (!brushes.player) return;
  const moved = withCells(draft, paint(draft.cells, [cursor], brushes.player.own, brushes));
  const verdict = checkDraft(moved, game, fileTitle(file));
  const error = verdict.findings.find(isError);
  if (error) editor.remark = `Cannot play from here: ${error.message}.`;
  play(editor, verdict);
}

function visitNextProblem(editor: Editor): void {
  const { findings } = checkNow(editor);
  const last = findings.findIndex((finding) => finding === editor.visited);
  const next = editor.visited = findings[(last + 1) % findings.length];
  if (!next) editor.remark = "There are no problems.";
  else if (next.cell) moveTo(editor, next.cell);
  else if (next.line) openHeader(editor, next.line);
}

function askMirror(editor: Editor): void {
  const live = (label: string, axes: Axis[]): Reaction => (
    { label, result: () => editor.mirrors = axes }
  );
  const copy = (axis: Axis) => (): void =>
    changeCells(editor, mirrorHalf(editor.draft.cells, axis, editor.brushes));
  ask(editor, "MIRROR", [], [
    live("Paint left and right at once", ["x"]),
    live("Paint top and bottom at once", ["y"]),
    live("Paint all four quarters at once", ["x", "y"]),
    live("Paint without a mirror", []),
    { label: "Copy the left half to the right", result: copy("x") },
    { label: "Copy the top half to the bottom", result: copy("y") },
  ]);
}

function askSize(editor: Editor): void {
  const repeat = (axis: Axis, times: number) => (): void => {
    const cells = repeated(editor.draft.cells, axis, editor.cursor[axis], times);
    if (cells === editor.draft.cells) editor.remark = "The grid is at its limit that way.";
    changeCells(editor, cells);
  };
  ask(editor, "GRID SIZE", [], [
    { label: "Resize", result: () => openResize(editor) },
    { label: "Double this row", result: repeat("y", 2) },
    { label: "Double this column", result: repeat("x", 2) },
    { label: "Delete this row", result: repeat("y", 0) },
    { label: "Delete this column", result: repeat("x", 0) },
  ]);
}

/** `quit` is the editor's own, since it has a question to keep track of. */
export function commandsFor(editor: Editor, quit: () => void): Command[] {
  const commands: Command[] = [
    { label: "Play", letter: "p", run: playFromStart },
    {
      label: "Play from the cursor",
      letter: "t",
      applies: () => hasGrid(editor) && editor.brushes.player !== undefined,
      run: playFromCursor,
    },
    { label: "Next problem", letter: "n", run: visitNextProblem },
    { label: "Undo", letter: "u", run: () => retrace(editor, "undo") },
    { label: "Redo", letter: "r", run: () => retrace(editor, "redo") },
    {
      label: "Fill this patch",
      letter: "f",
      applies: hasGrid,
      run: () => paintAt(editor, patchAround(editor.draft.cells, editor.cursor, editor.brushes)),
    },
    { label: "Mirror", letter: "b", applies: hasGrid, run: askMirror },
    { label: "Grid size", letter: "g", applies: hasGrid, run: askSize },
    { label: "Settings and script", letter: "e", run: () => openHeader(editor) },
    { label: "Save", letter: "s", run: () => save(editor) },
    { label: "Save as", letter: "o", run: () => saveAs(editor) },
    { label: "Quit", letter: "q", run: quit },
  ];
  return commands.filter(({ applies }) => applies?.(editor) ?? true);
}

const ABOUT_PAINTING = [
  "Type a glyph to paint it, or Space for the brush.",
  "With the pen down (Enter), moving draws a line.",
  "Backspace erases. Home, End, PgUp and PgDn jump.",
  "Mouse: left paints, right erases, middle picks up.",
];

export function showMenu(editor: Editor, commands: readonly Command[]): void {
  const choices = commands.map(({ label, letter, run }) => ({
    label: `${padded(label, 39)}Ctrl-${letter.toUpperCase()}`,
    keys: [`ctrl-${letter}`],
    result: () => run(editor),
  }));
  ask(editor, "EDITOR", ABOUT_PAINTING, choices);
}
