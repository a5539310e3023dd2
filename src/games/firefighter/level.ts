import { TICKS_PER_SECOND } from "../../engine/buttons.ts";
import type { Checked, Flaw, LevelText } from "../../engine/game.ts";
import { findGlyphs, sizeOf } from "../../engine/grid.ts";
import { isError } from "../../levels/problems.ts";
import { valueOf } from "../../levels/settings.ts";
import { type Column, FIRE_GLYPHS, type Land, readColumn, shapeLand } from "./rules/land.ts";
import { SETTINGS, type Supplies } from "./settings.ts";
import { TUNING } from "./tuning.ts";

/** The numbers are multipliers, and 0 leaves the thing out. */
export interface Level extends Land {
  growth: number;
  outbreaks: number;
  wind: number;
  dragon: number;
  kaiju: number;
  supplies: Supplies;
  /** Ticks, or null to leave it to the game. */
  timeLimit: number | null;
}

const EXAMPLE = "__TT2TTH_~~T2T";

/** The first thing in a column that is not where it can be seen and reached. */
function columnFlaws(rows: readonly string[], column: Column, x: number): Flaw[] {
  for (let y = column.row + 1; y < rows.length; y++) {
    const glyph = rows[y]?.charAt(x) ?? " ";
    if (!`${FIRE_GLYPHS}H`.includes(glyph)) continue;
    const [severity, thing] = glyph === "H"
      ? ["warning", "house is buried and is left out"] as const
      : ["error", "fire is buried where water cannot reach it"] as const;
    const message = `this ${thing}: move it to the top of its column`;
    return [{ severity, message, cell: { x, y } }];
  }
  if (rows[column.row + 1]?.charAt(x) !== " ") return [];
  const message = "this hangs in the air, so a hill is put under it: fill the gap with #";
  return [{ severity: "warning", message, cell: { x, y: column.row } }];
}

/** Whether some fire must reach its maximum even if every load hits and flying takes no time. */
function isHopeless(sizes: readonly number[], growth: number): boolean {
  const { max } = TUNING.fire;
  for (let loads = 1; loads < sizes.length * max; loads++) {
    const grown = growth * loads * TUNING.plane.reload / TICKS_PER_SECOND;
    const needed = sizes.map((size) => Math.ceil(Math.min(size, Math.max(0, size + grown - max))));
    if (needed.reduce((sum, hits) => sum + hits, 0) > loads) return true;
  }
  return false;
}

function fireFlaws(level: Level, drawn: number): Flaw[] {
  const sizes = level.plots.flatMap(({ fire }) => TUNING.fire.starts[fire - 1] ?? []);
  const growth = TUNING.fire.growth * level.growth;
  const flaws: Flaw[] = [];
  if (sizes.length < drawn) {
    const message = `fires this close merge, leaving ${sizes.length} of ${drawn}: space them out`;
    flaws.push({ severity: "warning", message });
  }
  const mend = "use fewer or smaller fires, or a lower growth";
  if (isHopeless(sizes, growth)) {
    flaws.push({ severity: "error", message: `no plane can put these fires out in time: ${mend}` });
  } else if (sizes.length * growth > TICKS_PER_SECOND / TUNING.plane.reload) {
    const message = `together these fires grow faster than water lowers them: ${mend}`;
    flaws.push({ severity: "warning", message });
  }
  return flaws;
}

export function readLevel(text: LevelText): Checked<Level> {
  const { rows } = text;
  const size = sizeOf(rows);
  if (size.width === 0) {
    const message = `there is no land: add a row such as ${EXAMPLE}`;
    return { flaws: [{ severity: "error", message }], size, counts: { fires: 0, houses: 0 } };
  }
  const columns = Array.from({ length: size.width }, (_, x) => readColumn(rows, x));
  const level: Level = {
    ...shapeLand(columns),
    growth: valueOf(text, SETTINGS.growth),
    outbreaks: valueOf(text, SETTINGS.outbreaks),
    wind: valueOf(text, SETTINGS.wind),
    dragon: valueOf(text, SETTINGS.dragon),
    kaiju: valueOf(text, SETTINGS.kaiju),
    supplies: valueOf(text, SETTINGS.supplies),
    timeLimit: valueOf(text, SETTINGS.timeLimit),
  };
  const flaws = [
    ...columns.flatMap((column, x) => columnFlaws(rows, column, x)),
    ...fireFlaws(level, columns.filter(({ fire }) => fire).length),
  ];
  const fires = findGlyphs(rows, FIRE_GLYPHS).length;
  if (fires === 0) {
    const message = `there is no fire to put out: add a 1, 2 or 3, as in ${EXAMPLE}`;
    flaws.push({ severity: "error", message });
  }
  const counts = { fires, houses: level.plots.filter(({ kind }) => kind === "house").length };
  return { level: flaws.some(isError) ? undefined : level, flaws, size, counts };
}
