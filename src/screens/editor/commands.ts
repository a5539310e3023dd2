// What the editor can do besides painting. The menu and the keys both come from here.
import { padded } from "../../graphics/text.ts";
import { isError } from "../../levels/problems.ts";
import { newAttempt } from "../../store/attempt.ts";
import type { Choice } from "../dialog.ts";
import { playView } from "../play.ts";
import { checkDraft, type Verdict } from "./check.ts";
import {
  changeCells,
  checkNow,
  cover,
  type Desk,
  fileTitle,
  moveTo,
  paintAt,
  retrace,
} from "./desk.ts";
import { withCells } from "./draft.ts";
import { type Axis, mirrorHalf, paint, patchAround } from "./painting.ts";
import { ask } from "./question.ts";
import { resizeView } from "./resize.ts";
import { save, saveAs } from "./saving.ts";
import { settingsView } from "./settings.ts";
import { repeated } from "./shaping.ts";

interface Command {
  label: string;
  /** The letter that goes with Ctrl. Plain characters are all left for painting. */
  letter: string;
  applies?(desk: Desk): boolean;
  run(desk: Desk): void;
}

export const hasGrid = ({ draft }: Desk): boolean => draft.cells.length > 0;

function play(desk: Desk, { text }: Verdict): void {
  if (!text) return;
  const { cabinet, game } = desk;
  const set = { game, name: text.name, isBuiltIn: false, levels: [text] };
  const attempt = newAttempt(set, { first: 0, difficulty: "normal" });
  cover(desk, playView(cabinet, attempt, { isPractice: true }));
}

function playFromStart(desk: Desk): void {
  const verdict = checkNow(desk);
  if (verdict.text) return play(desk, verdict);
  desk.remark = "A level with errors cannot be played. Ctrl-N goes to the next one.";
}

function playFromCursor(desk: Desk): void {
  const { draft, cursor, brushes, game, file } = desk;
  if (!brushes.player) return;
  const moved = withCells(draft, paint(draft.cells, [cursor], brushes.player.own, brushes));
  const verdict = checkDraft(moved, game, fileTitle(file));
  const error = verdict.findings.find(isError);
  if (error) desk.remark = `Cannot play from here: ${error.message}.`;
  play(desk, verdict);
}

function visitNextProblem(desk: Desk): void {
  const { findings } = checkNow(desk);
  const last = findings.findIndex((finding) => finding === desk.visited);
  const next = desk.visited = findings[(last + 1) % findings.length];
  if (!next) desk.remark = "There are no problems.";
  else if (next.cell) moveTo(desk, next.cell);
  else if (next.line) cover(desk, settingsView(desk, next.line));
}

function askMirror(desk: Desk): void {
  const live = (label: string, axes: Axis[]): Choice => (
    { label, pick: () => desk.mirrors = axes }
  );
  const copy = (axis: Axis) => (): void =>
    changeCells(desk, mirrorHalf(desk.draft.cells, axis, desk.brushes));
  ask(desk, "MIRROR", [], [
    live("Paint left and right at once", ["x"]),
    live("Paint top and bottom at once", ["y"]),
    live("Paint all four quarters at once", ["x", "y"]),
    live("Paint without a mirror", []),
    { label: "Copy the left half to the right", pick: copy("x") },
    { label: "Copy the top half to the bottom", pick: copy("y") },
  ]);
}

function askSize(desk: Desk): void {
  const repeat = (axis: Axis, times: number) => (): void => {
    const cells = repeated(desk.draft.cells, axis, desk.cursor[axis], times);
    if (cells === desk.draft.cells) desk.remark = "The grid is at its limit that way.";
    changeCells(desk, cells);
  };
  ask(desk, "GRID SIZE", [], [
    { label: "Resize", pick: () => cover(desk, resizeView(desk)) },
    { label: "Double this row", pick: repeat("y", 2) },
    { label: "Double this column", pick: repeat("x", 2) },
    { label: "Delete this row", pick: repeat("y", 0) },
    { label: "Delete this column", pick: repeat("x", 0) },
  ]);
}

/** `quit` is the editor's own, since it has a question to keep track of. */
export function commandsFor(desk: Desk, quit: () => void): Command[] {
  const commands: Command[] = [
    { label: "Play", letter: "p", run: playFromStart },
    {
      label: "Play from the cursor",
      letter: "t",
      applies: () => hasGrid(desk) && desk.brushes.player !== undefined,
      run: playFromCursor,
    },
    { label: "Next problem", letter: "n", run: visitNextProblem },
    { label: "Undo", letter: "u", run: () => retrace(desk, "undo") },
    { label: "Redo", letter: "r", run: () => retrace(desk, "redo") },
    {
      label: "Fill this patch",
      letter: "f",
      applies: hasGrid,
      run: () => paintAt(desk, patchAround(desk.draft.cells, desk.cursor, desk.brushes)),
    },
    { label: "Mirror", letter: "b", applies: hasGrid, run: askMirror },
    { label: "Grid size", letter: "g", applies: hasGrid, run: askSize },
    { label: "Name and settings", letter: "e", run: () => cover(desk, settingsView(desk)) },
    { label: "Save", letter: "s", run: () => save(desk) },
    { label: "Save as", letter: "o", run: () => saveAs(desk) },
    { label: "Quit", letter: "q", run: quit },
  ];
  return commands.filter(({ applies }) => applies?.(desk) ?? true);
}

const ABOUT_PAINTING = [
  "Type a glyph to paint it, or Space for the brush.",
  "With the pen down (Enter), moving draws a line.",
  "Backspace erases. Home, End, PgUp and PgDn jump.",
];

export function showMenu(desk: Desk, commands: readonly Command[]): void {
  const choices = commands.map(({ label, letter, run }) => ({
    label: `${padded(label, 39)}Ctrl-${letter.toUpperCase()}`,
    keys: [`ctrl-${letter}`],
    pick: () => run(desk),
  }));
  ask(desk, "EDITOR", ABOUT_PAINTING, choices);
}
