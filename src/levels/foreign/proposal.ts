// For a grid in glyphs that we do not know: the lines to paste above it.
import type { Game } from "../../engine/game.ts";
import { ownGlyphs } from "../forms/own-glyphs.ts";
import { forBareGrids, oversize } from "../glyphs.ts";
import type { Layout } from "../layout.ts";
import { isError, type Problem } from "../problems.ts";
import type { LevelReport } from "../report.ts";
import { guessLegend } from "./guess.ts";

/** So few strange cells are slips of the finger, and need no legend. */
const MOST_SLIPS = 2;

/** The last block of lines, from the first that is as wide as most of them. */
function findGrid(lines: readonly string[], { entries }: Layout): { top: number; rows: string[] } {
  const all = lines.map((line) => line.trimEnd());
  const end = all.findLastIndex((line) => line !== "") + 1;
  const header = entries.findLast(({ key }) => /^(game|name|author|hint)$/.test(key));
  const from = Math.max(all.lastIndexOf("", end - 1) + 1, header?.keyAt.line ?? 0);
  const width = [...all[end - 1] ?? ""].length;
  const isBorder = (line: string): boolean =>
    [...line].length === width && !/^\s*\/\/|\w\w: |^---$/.test(line);
  const top = all.findIndex((line, y) => y >= from && isBorder(line));
  return { top, rows: top < 0 ? [] : all.slice(top, end) };
}

/**
 * The best guess of any of `games`, tried out with `read`. There is none if the grid has no border,
 * if the fault lies outside it, or if no guess leaves at most one error to mend by hand. `faultLine`
 * is that of the unknown glyph, if one was named.
 */
export function proposeLegend(
  lines: readonly string[],
  layout: Layout,
  games: readonly Game[],
  faultLine: number | undefined,
  read: (lines: readonly string[]) => LevelReport,
): Pick<Problem, "message" | "paste"> | undefined {
  const { top, rows } = findGrid(lines, layout);
  if (oversize({ rows, gridAt: layout.gridAt })) return undefined;
  const own = ownGlyphs(lines);
  const drawn = rows.map((row) => row.replace(/./gu, (glyph) => own.get(glyph) ?? glyph));
  const glyphs = [...new Set(drawn.join(""))];
  const knowsAll = ({ about }: Game): boolean =>
    glyphs.every((glyph) => forBareGrids(about).legend.some((entry) => entry.glyph === glyph));
  if (faultLine === undefined ? games.some(knowsAll) : faultLine <= top) return undefined;
  const hasGame = layout.entries.some(({ key }) => key === "game");
  const [best] = games.flatMap(({ about }) => {
    const legend = guessLegend(drawn, hasGame ? about : forBareGrids(about));
    if (!legend) return [];
    const cells = [...drawn.join("")].filter((glyph) => legend.has(glyph));
    if (cells.length <= MOST_SLIPS && ![...legend.values()].includes("P")) return [];
    const pairs = [...legend].map(([glyph, ours]) => `${glyph}=${ours === " " ? "space" : ours}`);
    const paste = [...hasGame ? [] : [`game: ${about.id}`], `legend: ${pairs.join(" ")}`];
    const errors = read(lines.toSpliced(top, 0, ...paste)).problems.filter(isError);
    return errors.length > 1 ? [] : [{ paste, errors, guesses: legend.size }];
  }).sort((a, b) => a.errors.length - b.errors.length || a.guesses - b.guesses);
  if (!best) return undefined;
  const { paste, errors: [left] } = best;
  const message = `Going by the grid, paste ${paste.map((line) => `"${line}"`).join(" and ")} ` +
    `above line ${top + 1}${left ? `. That leaves one error: ${left.message}` : ""}`;
  return { message, paste };
}
