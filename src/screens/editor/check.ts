// Reads a draft as its saved file would be read, and says where in the editor each problem is.
import type { Flaw, Game } from "../../engine/game.ts";
import { clamp, type Point } from "../../graphics/geometry.ts";
import { readLayout } from "../../levels/layout.ts";
import { readNative } from "../../levels/native.ts";
import { isError, type Problem } from "../../levels/problems.ts";
import type { LevelReport } from "../../levels/report.ts";
import { type Draft, gridSize, linesOf } from "./draft.ts";

/** With neither `cell` nor `line`, it is about the level as a whole. */
export interface Finding extends Pick<Problem, "severity" | "message"> {
  cell?: Point;
  /** A line of the header, from 1. */
  line?: number;
}

export interface Verdict extends Pick<LevelReport, "text" | "counts" | "width" | "height"> {
  draft: Draft;
  /** Errors first. */
  findings: Finding[];
}

export function checkDraft(draft: Draft, game: Game, fileName: string): Verdict {
  const { lines, top } = linesOf(draft);
  const { width, height } = gridSize(draft.cells);
  // A report puts a flaw that has no cell at the first cell, so the game's answer is kept too.
  let flaws: Flaw[] = [];
  const readLevel: Game["readLevel"] = (level) => {
    const checked = game.readLevel(level);
    flaws = checked.flaws;
    return checked;
  };
  const layout = readLayout(lines);
  const { problems, ...report } = readNative(layout, [{ ...game, readLevel }], fileName);
  const findings = problems.map(({ severity, message, line, column }): Finding => {
    const isAtGrid = line === layout.gridAt.line && column === layout.gridAt.column;
    const isGeneral = isAtGrid && flaws.some((flaw) => !flaw.cell && flaw.message === message);
    if (isGeneral) return { severity, message };
    if (line <= draft.head.length) return { severity, message, line };
    if (height === 0) return { severity, message };
    const x = clamp(column - 1 - draft.indent.length, 0, width - 1);
    return { severity, message, cell: { x, y: clamp(line - 1 - top, 0, height - 1) } };
  });
  findings.sort((a, b) => Number(isError(b)) - Number(isError(a)));
  return { ...report, draft, findings };
}
