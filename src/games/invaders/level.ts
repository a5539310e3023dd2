import type { Checked, Cue, Flaw, LevelText } from "../../engine/game.ts";
import { findGlyphs, sizeOf } from "../../engine/grid.ts";
import { hasEncore } from "../../engine/script.ts";
import type { Point, Size } from "../../graphics/geometry.ts";
import { MAX_ALIENS } from "../../levels/limits.ts";
import { valueOf } from "../../levels/settings.ts";
import { boundsOf, errorsAt, sizeFlaws } from "./bounds.ts";
import { CANNON_ROW, LEFT_WALL, RIGHT_WALL, TOP_ROW } from "./rules/field.ts";
import {
  ACTIONS,
  FLYER,
  type Kind,
  KINDS,
  type Paint,
  type Pattern,
  SETTINGS,
  type Theme,
  type Weapon,
} from "./settings.ts";
import { isVital, readShip, type Ship, SHIP_GLYPHS } from "./ship.ts";
import { TUNING } from "./tuning.ts";

export interface Level {
  /** Cells of the grid, without its empty margins. */
  aliens: (Point & { kind: Kind })[];
  grid: Size;
  /** World units from one alien to the next. */
  pitch: Point;
  /** An alien's hit box. */
  body: Size;
  ship: Ship | null;
  /** Cells of the grid too. A wave with flyers has nothing else. */
  flyers: Point[];
  theme: Theme;
  shields: number;
  speed: number;
  fireRate: number;
  chargeRate: number;
  bombs: number;
  bombSpeed: number;
  /** Null where the wave's place in its set decides. */
  drops: number | null;
  saucerRate: number;
  weapons: readonly Weapon[];
  hasMultiplier: boolean;
  toughness: number;
  paint: Paint;
  patterns: readonly Pattern[];
  lives: number | null;
  earnsLife: boolean;
  /** Its script sends more aliens when none are left. */
  hasEncore: boolean;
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

/** The rows that a boss and its escort may take together, as they stand in the grid. */
const MOST_ROWS_WITH_BOSS = 14;
/** Reinforcements form up by this where the grid has no aliens. */
const USUAL_GRID: Size = { width: 11, height: 1 };

function spacingOf(grid: Size, ship: Ship | null): Pick<Level, "pitch" | "body"> {
  const isTall = grid.height <= MOST_TALL_ROWS &&
    (ship?.height ?? 0) + 2 * grid.height <= MOST_ROWS_WITH_BOSS;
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

/** Roughly how many columns an alien marches while a good player shoots one, times the aliens left. */
const MARCH_A_KILL = 20;

/** A warning for a formation that lands before even a good player could shoot it. */
function hasteFlaws(level: Level): Flaw[] {
  const marched = level.aliens.reduce((sum, _, left) => sum + MARCH_A_KILL / (left + 1), 0);
  const most = CANNON_ROW - TOP_ROW - (level.grid.height - 1) * level.pitch.y;
  const drops = Math.min(most, level.drops ?? most);
  const room = RIGHT_WALL - LEFT_WALL - formationWidth(level);
  if (level.ship || marched * level.speed <= 3 * room * drops) return [];
  const message = "these aliens may well land before anyone can shoot them all: " +
    "lower the speed, or make the formation smaller";
  return [{ severity: "warning", key: "speed", message }];
}

/** What is wrong with the way that aliens, a boss and flyers share a grid. */
function mixtureFlaws(rows: readonly string[], aliens: readonly Point[]): Flaw[] {
  const ship = findGlyphs(rows, SHIP_GLYPHS);
  const [flyer] = findGlyphs(rows, FLYER.glyph);
  const [top, keel, other] = [ship[0], ship.at(-1), ship[0] ?? aliens[0]];
  const error = (message: string, cell?: Point): Flaw[] => [{ severity: "error", message, cell }];
  if (!flyer && !other) return error("there are no aliens: add a row of A, B or C");
  if (flyer && other) {
    return error("a bonus round has only flyers: remove this F, or everything else", flyer);
  }
  if (!top || !keel) return [];
  const beside = aliens.find(({ y }) => y <= keel.y);
  if (beside) return error("aliens go in the rows below the boss: move this one down", beside);
  const room = MOST_ROWS_WITH_BOSS - (keel.y - top.y + 1);
  const low = aliens.find(({ y }) => y - (aliens[0]?.y ?? 0) >= room);
  if (!low) return [];
  return error(`a boss and its aliens may have ${MOST_ROWS_WITH_BOSS} rows: remove some`, low);
}

/** A warning for a script's reinforcements that would never come. */
function reinforcementFlaws(reinforcements: readonly Cue[], level: Level): Flaw[] {
  const most = TUNING.mostAWave.reinforcements;
  const warn = (message: string): Flaw[] => [{ severity: "warning", message }];
  if (reinforcements.length > 0 && level.flyers.length > 0) {
    return warn('no aliens come in a bonus round: remove the "reinforce" lines');
  }
  if (level.ship && level.hasEncore) {
    return warn('the wave ends with its boss, so "at 0 left" brings no aliens: write "at 1 left"');
  }
  if (reinforcements.length <= most) return [];
  return warn(`only ${most} rows of reinforcements come in a wave: remove some "reinforce" lines`);
}

/** "aliens" is all that there is to shoot. Kinds after C are named only where there are some. */
function countsOf(rows: readonly string[], aliens: number): Record<string, number> {
  const counts: Record<string, number> = { aliens };
  for (const glyph of [...KINDS, FLYER.glyph]) {
    const count = findGlyphs(rows, glyph).length;
    if (count > 0 || "ABC".includes(glyph)) counts[glyph] = count;
  }
  return counts;
}

export function readLevel(text: LevelText): Checked<Level> {
  const marchers = findGlyphs(text.rows, KINDS.join(""));
  const cells = marchers.length > 0 ? marchers : findGlyphs(text.rows, FLYER.glyph);
  const bounds = boundsOf(cells);
  const inGrid = ({ x, y }: Point): Point => ({ x: x - bounds.corner.x, y: y - bounds.corner.y });
  const { ship, flaws: shipFlaws } = readShip(text.rows);
  const tooMany = `there are ${cells.length} aliens, and the limit is ${MAX_ALIENS}: remove some`;
  const flaws = [
    ...shipFlaws,
    ...errorsAt(cells[MAX_ALIENS], tooMany),
    ...sizeFlaws("formation", cells, LARGEST),
    ...mixtureFlaws(text.rows, marchers),
  ];
  const vitalParts = ship?.parts.filter(isVital).length;
  const counts = countsOf(text.rows, cells.length + (vitalParts ?? 0));
  const checked = { flaws, size: sizeOf(text.rows), counts, left: vitalParts };
  if (flaws.length > 0) return checked;
  const grid = marchers.length > 0 ? bounds.grid : USUAL_GRID;
  const reinforcements = text.script?.filter(({ action }) => action === ACTIONS.reinforce.key) ??
    [];
  const level = {
    aliens: marchers.map((cell) => ({
      ...inGrid(cell),
      kind: text.rows[cell.y]?.charAt(cell.x) as Kind,
    })),
    grid,
    ...spacingOf(grid, ship),
    ship,
    flyers: marchers.length > 0 ? [] : cells.map(inGrid),
    theme: valueOf(text, SETTINGS.theme),
    shields: valueOf(text, SETTINGS.shields),
    speed: valueOf(text, SETTINGS.speed),
    fireRate: valueOf(text, SETTINGS.fireRate),
    chargeRate: valueOf(text, SETTINGS.chargeRate),
    saucerRate: valueOf(text, SETTINGS.saucerRate),
    bombs: valueOf(text, SETTINGS.bombs),
    bombSpeed: valueOf(text, SETTINGS.bombSpeed),
    drops: valueOf(text, SETTINGS.drops),
    weapons: valueOf(text, SETTINGS.weapons),
    hasMultiplier: valueOf(text, SETTINGS.multiplier),
    toughness: valueOf(text, SETTINGS.toughness),
    paint: valueOf(text, SETTINGS.paint),
    patterns: valueOf(text, SETTINGS.patterns),
    lives: valueOf(text, SETTINGS.lives),
    earnsLife: valueOf(text, SETTINGS.extraLife),
    hasEncore: hasEncore(reinforcements),
    timeLimit: valueOf(text, SETTINGS.timeLimit) ?? 0,
  };
  return {
    ...checked,
    flaws: [...hasteFlaws(level), ...reinforcementFlaws(reinforcements, level)],
    level,
  };
}
