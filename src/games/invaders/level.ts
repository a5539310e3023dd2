import type { Checked, Flaw, LevelText } from "../../engine/game.ts";
import { findGlyphs, sizeOf } from "../../engine/grid.ts";
import type { Point, Size } from "../../graphics/geometry.ts";
import { MAX_ALIENS } from "../../levels/limits.ts";
import { valueOf } from "../../levels/settings.ts";
import { CANNON_ROW, LEFT_WALL, RIGHT_WALL, TOP_ROW } from "./rules/field.ts";
import { type Kind, KINDS, SETTINGS, type Theme } from "./settings.ts";

export interface Level {
  /** Cells of the grid, without its empty margins. */
  aliens: (Point & { kind: Kind })[];
  grid: Size;
  /** World units from one alien to the next. */
  pitch: Point;
  /** An alien's hit box. */
  body: Size;
  theme: Theme;
  shields: number;
  speed: number;
  fireRate: number;
  chargeRate: number;
  saucerRate: number;
  /** In ticks, or 0 where only the march sets a limit. */
  timeLimit: number;
}

/** The largest formation, at one cell an alien, that has room to march and to drop. */
export const LARGEST: Size = { width: 68, height: 15 };
/** Formations up to this many rows get two rows of the field for each. */
const MOST_TALL_ROWS = 7;

/** From the roomiest to the tightest. Only the first needs tall rows. */
const SPACINGS = [
  { pitch: 6, width: 5 },
  { pitch: 4, width: 3 },
  { pitch: 3, width: 2 },
  { pitch: 2, width: 1 },
];

function spacingOf(grid: Size): Pick<Level, "pitch" | "body"> {
  const isTall = grid.height <= MOST_TALL_ROWS;
  const { pitch, width } =
    SPACINGS.slice(isTall ? 0 : 1).find((spacing) =>
      (grid.width - 1) * spacing.pitch + spacing.width <= LARGEST.width
    ) ?? { pitch: 1, width: 1 };
  return { pitch: { x: pitch, y: isTall ? 2 : 1 }, body: { width, height: isTall ? 1.5 : 1 } };
}

/** The columns of the field that a whole formation covers. */
export function formationWidth({ grid, pitch, body }: Level): number {
  return (grid.width - 1) * pitch.x + body.width;
}

function flawsOf(cells: readonly Point[], corner: Point, grid: Size): Flaw[] {
  const flaws: Flaw[] = [];
  const refuse = (cell: Point | undefined, message: string): void => {
    if (cell) flaws.push({ severity: "error", cell, message });
  };
  if (cells.length === 0) {
    flaws.push({ severity: "error", message: "there are no aliens: add a row of A, B or C" });
  }
  refuse(
    cells[MAX_ALIENS],
    `there are ${cells.length} aliens, and the limit is ${MAX_ALIENS}: remove some`,
  );
  refuse(
    cells.find(({ x }) => x - corner.x >= LARGEST.width),
    `the formation is ${grid.width} columns wide, and the limit is ${LARGEST.width}: make it narrower`,
  );
  refuse(
    cells.find(({ y }) => y - corner.y >= LARGEST.height),
    `the formation is ${grid.height} rows tall, and the limit is ${LARGEST.height}: remove some rows`,
  );
  return flaws;
}

function boundsOf(cells: readonly Point[]): { corner: Point; grid: Size } {
  const [first = { x: 0, y: 0 }, last = { x: -1, y: -1 }] = [cells[0], cells.at(-1)];
  const left = cells.reduce((least, { x }) => Math.min(least, x), first.x);
  const right = cells.reduce((most, { x }) => Math.max(most, x), last.x);
  return {
    corner: { x: left, y: first.y },
    grid: { width: right - left + 1, height: last.y - first.y + 1 },
  };
}

/** Roughly how many columns an alien marches while a good player shoots one, times the aliens left. */
const MARCH_A_KILL = 20;

/** A warning for a formation that lands before even a good player could shoot it. */
function hasteOf(level: Level): Flaw[] {
  const marched = level.aliens.reduce((sum, _, left) => sum + MARCH_A_KILL / (left + 1), 0);
  const drops = CANNON_ROW - TOP_ROW - (level.grid.height - 1) * level.pitch.y;
  const room = RIGHT_WALL - LEFT_WALL - formationWidth(level);
  if (marched * level.speed <= 3 * room * drops) return [];
  const message = "these aliens may well land before anyone can shoot them all: " +
    "lower the speed, or make the formation smaller";
  return [{ severity: "warning", key: "speed", message }];
}

export function readLevel(text: LevelText): Checked<Level> {
  const cells = findGlyphs(text.rows, KINDS.join(""));
  const { corner, grid } = boundsOf(cells);
  const aliens = cells.map(({ x, y }) => ({
    x: x - corner.x,
    y: y - corner.y,
    kind: text.rows[y]?.charAt(x) as Kind,
  }));
  const count = (wanted: Kind): number => aliens.filter(({ kind }) => kind === wanted).length;
  const counts = { aliens: aliens.length, A: count("A"), B: count("B"), C: count("C") };
  const flaws = flawsOf(cells, corner, grid);
  const checked = { flaws, size: sizeOf(text.rows), counts };
  if (flaws.length > 0) return checked;
  const level = {
    aliens,
    grid,
    ...spacingOf(grid),
    theme: valueOf(text, SETTINGS.theme),
    shields: valueOf(text, SETTINGS.shields),
    speed: valueOf(text, SETTINGS.speed),
    fireRate: valueOf(text, SETTINGS.fireRate),
    chargeRate: valueOf(text, SETTINGS.chargeRate),
    saucerRate: valueOf(text, SETTINGS.saucerRate),
    timeLimit: valueOf(text, SETTINGS.timeLimit) ?? 0,
  };
  return { ...checked, flaws: hasteOf(level), level };
}
