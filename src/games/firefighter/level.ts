import { TICKS_PER_SECOND } from "../../engine/buttons.ts";
import type { Checked, Cue, Flaw, LevelText } from "../../engine/game.ts";
import { findGlyphs, sizeOf } from "../../engine/grid.ts";
import { argumentOf, hasEncore } from "../../engine/script.ts";
import { isError } from "../../levels/problems.ts";
import { valueOf } from "../../levels/settings.ts";
import { ACTIONS } from "./actions.ts";
import {
  type Column,
  FIRE_GLYPHS,
  lakesOf,
  type Land,
  readColumn,
  shapeLand,
} from "./rules/land.ts";
import { SETTINGS, type Supplies, type ThemeName } from "./settings.ts";
import { TUNING } from "./tuning.ts";

/** The numbers are multipliers, and 0 leaves the thing out. */
export interface Level extends Land {
  growth: number;
  outbreaks: number;
  wind: number;
  dragon: number;
  kaiju: number;
  supplies: Supplies;
  spread: number;
  firebreaks: number;
  titan: number;
  /** Loads, or 0 for a tank that refills by itself. */
  tank: number;
  /** The percent that must be saved, or null where the forest is not counted. */
  forest: number | null;
  streaks: boolean;
  theme: ThemeName;
  lives: number | null;
  /** Whether it comes at all, by a setting or by the script. */
  hasWind: boolean;
  hasDragon: boolean;
  /** Whether the script has a line for when no fire is left, which the stage must wait for. */
  hasEncore: boolean;
  /** The sizes of all the script's fires, as the glyphs 1, 2 and 3. */
  laterFires: number[];
  /** Ticks, or null to leave it to the game. */
  timeLimit: number | null;
}

const EXAMPLE = "__TT2TTH_~~T2T";

/** The first thing in a column that is not where it can be seen and reached. */
function columnFlaws(rows: readonly string[], column: Column, x: number): Flaw[] {
  for (let y = column.row + 1; y < rows.length; y++) {
    const glyph = rows[y]?.charAt(x) ?? " ";
    if (!`${FIRE_GLYPHS}HV`.includes(glyph)) continue;
    const [severity, thing] = "HV".includes(glyph)
      ? ["warning", `${glyph === "H" ? "house" : "vent"} is buried and is left out`] as const
      : ["error", "fire is buried where water cannot reach it"] as const;
    const message = `this ${thing}: move it to the top of its column`;
    return [{ severity, message, cell: { x, y } }];
  }
  if (rows[column.row + 1]?.charAt(x) !== " ") return [];
  const message = "this hangs in the air, so a hill is put under it: fill the gap with #";
  return [{ severity: "warning", message, cell: { x, y: column.row } }];
}

/** Whether some fire must reach its maximum even if every load hits and flying takes no time. */
function isHopeless(sizes: readonly number[], growth: number, heft: number): boolean {
  const { max } = TUNING.fire;
  for (let loads = 1; loads < sizes.length * max; loads++) {
    const grown = growth * loads * TUNING.plane.reload / TICKS_PER_SECOND;
    const needed = sizes.map((size) =>
      Math.ceil(Math.min(size, Math.max(0, size + grown - max)) / heft)
    );
    if (needed.reduce((sum, hits) => sum + hits, 0) > loads) return true;
  }
  return false;
}

function fireFlaws(level: Level, drawn: number): Flaw[] {
  const sizes = level.plots.flatMap(({ fire }) => TUNING.fire.starts[fire - 1] ?? []);
  const growth = TUNING.fire.growth * level.growth;
  const heft = level.tank ? TUNING.tank.heft : 1;
  const flaws: Flaw[] = [];
  if (sizes.length < drawn) {
    const message = `fires this close merge, leaving ${sizes.length} of ${drawn}: space them out`;
    flaws.push({ severity: "warning", message });
  }
  const mend = "use fewer or smaller fires, or a lower growth";
  if (isHopeless(sizes, growth, heft)) {
    flaws.push({ severity: "error", message: `no plane can put these fires out in time: ${mend}` });
  } else if (sizes.length * growth > heft * TICKS_PER_SECOND / TUNING.plane.reload) {
    const message = `together these fires grow faster than water lowers them: ${mend}`;
    flaws.push({ severity: "warning", message });
  }
  return flaws;
}

/** Settings that ask for something which the land does not have. */
function settingFlaws(level: Level, text: LevelText): Flaw[] {
  const { cover, forest, plots, tank, vents } = level;
  const flaws: Flaw[] = [];
  if (tank && lakesOf(level).length === 0) {
    const message = cover.includes("~")
      ? "the plane turns before it reaches water so near the edge: widen the lake to fill the tank"
      : "there is no water to fill the tank from: add a lake such as ~~~~ to the surface";
    flaws.push({ severity: "error", message, key: SETTINGS.tank.key });
  }
  if (forest !== null && !plots.some(({ kind }) => kind === "tree")) {
    const message = "there is no forest to save: add some T";
    flaws.push({ severity: "warning", message, key: SETTINGS.forest.key });
  }
  if (text.settings[SETTINGS.titan.key] && vents.length === 0) {
    const message = "the titan has no vent to rise from: add a V to the surface";
    flaws.push({ severity: "warning", message, key: SETTINGS.titan.key });
  }
  return flaws;
}

function ventFlaws({ vents }: Level): Flaw[] {
  const { length } = TUNING.titan.phases;
  if (vents.length <= length) return [];
  const message = `the titan uses only the first ${length} of these ${vents.length} vents: ` +
    "remove the others";
  return [{ severity: "warning", message }];
}

/** What the stage must know of its script before any line is due. */
function foresee(
  text: LevelText,
): Pick<Level, "hasWind" | "hasDragon" | "hasEncore" | "laterFires"> {
  const { script = [] } = text;
  const cuesOf = (key: string): Cue[] => script.filter(({ action }) => action === key);
  return {
    hasWind: valueOf(text, SETTINGS.wind) > 0 || cuesOf(ACTIONS.wind.key).length > 0,
    hasDragon: valueOf(text, SETTINGS.dragon) > 0 || cuesOf(ACTIONS.dragon.key).length > 0,
    hasEncore: hasEncore(script),
    laterFires: cuesOf(ACTIONS.fire.key).flatMap((cue) => {
      const { size, places } = argumentOf(cue, ACTIONS.fire);
      return places.map(() => size);
    }),
  };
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
    spread: valueOf(text, SETTINGS.spread),
    firebreaks: valueOf(text, SETTINGS.firebreaks),
    titan: valueOf(text, SETTINGS.titan),
    tank: valueOf(text, SETTINGS.tank),
    forest: valueOf(text, SETTINGS.forest),
    streaks: valueOf(text, SETTINGS.streaks),
    theme: valueOf(text, SETTINGS.theme),
    lives: valueOf(text, SETTINGS.lives),
    ...foresee(text),
    timeLimit: valueOf(text, SETTINGS.timeLimit),
  };
  const flaws = [
    ...columns.flatMap((column, x) => columnFlaws(rows, column, x)),
    ...fireFlaws(level, columns.filter(({ fire }) => fire).length),
    ...ventFlaws(level),
    ...settingFlaws(level, text),
  ];
  const fires = findGlyphs(rows, FIRE_GLYPHS).length;
  if (fires === 0 && level.vents.length === 0) {
    const message = `there is no fire to put out: add a 1, 2 or 3, as in ${EXAMPLE}`;
    flaws.push({ severity: "error", message });
  }
  const counts = { fires, houses: level.plots.filter(({ kind }) => kind === "house").length };
  const left = level.plots.filter(({ fire }) => fire).length + Math.sign(level.vents.length);
  return { level: flaws.some(isError) ? undefined : level, flaws, size, counts, left };
}
