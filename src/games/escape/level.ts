import type { Checked, LevelText } from "../../engine/game.ts";
import { DIRECTIONS, pointOf, sizeOf } from "../../engine/grid.ts";
import { createRng } from "../../engine/rng.ts";
import type { Size } from "../../graphics/geometry.ts";
import { printable, shorten } from "../../graphics/text.ts";
import { isError } from "../../levels/problems.ts";
import { valueOf } from "../../levels/settings.ts";
import { type Draft, flawsOf, misdealFlaw } from "./flaws.ts";
import { ANY_ROOM, type Deal, deal } from "./rules/deal.ts";
import { COUNTED, type Counted, countOf, type Plan, squaresOf } from "./rules/plan.ts";
import { around, DOOR, FLOOR, KEY, NEVER, TRAP, WALL, WORMHOLE } from "./rules/room.ts";
import { scheduleOf } from "./rules/schedule.ts";
import { COMPASS, type Glyphs, MAX_LOCKS, SETTINGS, type Theme } from "./settings.ts";

export interface Level {
  plan: Plan;
  /** A deal that is known to be winnable, for a run whose own dealing fails. */
  proven: Deal;
  glyphs: Glyphs;
  theme: Theme | "any";
  /** What is new in this room. Empty if the level does not say. */
  hint: string;
}

/** Columns, which fit in the caption of the smallest window. */
const LONGEST_HINT = 78;
const ALWAYS_COUNTED: readonly Counted[] = ["exits", "monsters", "wormholes"];

function drawsOwnBorder(rows: readonly string[]): boolean {
  const { width, height } = sizeOf(rows);
  const ring = rows.map((row, y) => y % (height - 1) ? row.charAt(0) + row.slice(-1) : row);
  return width > 2 && height > 2 && /^[#E]*$/.test(ring.join(""));
}

function withBorder(rows: readonly string[]): string[] {
  const edge = WALL.repeat(sizeOf(rows).width + 2);
  return [edge, ...rows.map((row) => WALL + row + WALL), edge];
}

function leftToChance(text: LevelText, drawn: Record<Counted, number[]>): Plan["toDeal"] {
  const more = (things: Counted): number =>
    Math.max(0, valueOf(text, SETTINGS[things]) - drawn[things].length);
  const wormholes = more("wormholes");
  return {
    walls: valueOf(text, SETTINGS.walls),
    wormholes: wormholes + (wormholes + drawn.wormholes.length) % 2,
    exits: more("exits"),
    monsters: more("monsters"),
    hounds: more("hounds"),
    keys: SETTINGS.keys.key in text.settings
      ? more("keys")
      : Math.min(more("doors"), Math.max(0, MAX_LOCKS - drawn.keys.length)),
    doors: more("doors"),
    traps: more("traps"),
  };
}

function draft(text: LevelText, { width, height }: Size): Draft {
  const hasGrid = sizeOf(text.rows).width > 0;
  const given = hasGrid ? text.rows : new Array<string>(height).fill(FLOOR.repeat(width));
  const margin = !drawsOwnBorder(given) && valueOf(text, SETTINGS.border) ? 1 : 0;
  const rows = margin ? withBorder(given) : given;
  const drawn = { ...sizeOf(rows), tiles: rows.join("") };
  const bordered = drawsOwnBorder(rows);
  const isBorder = (square: number): boolean => bordered && around(drawn, square).length < 4;
  const players = squaresOf(drawn, "P");
  const squares = {
    exits: squaresOf(drawn, "E"),
    monsters: squaresOf(drawn, "M"),
    hounds: squaresOf(drawn, "H"),
    wormholes: squaresOf(drawn, WORMHOLE),
    keys: squaresOf(drawn, KEY),
    doors: squaresOf(drawn, DOOR),
    traps: squaresOf(drawn, TRAP),
  };
  const named = DIRECTIONS.filter((side) => COMPASS[side] === valueOf(text, SETTINGS.exitWall));
  const plan: Plan = {
    ...drawn,
    ...squares,
    tiles: drawn.tiles.replace(
      /[^#O.KDT]/g,
      (_, square: number) => isBorder(square) ? WALL : FLOOR,
    ),
    bordered,
    player: players[0] ?? null,
    toDeal: leftToChance(text, squares),
    schedule: scheduleOf(text.script),
    tricky: valueOf(text, SETTINGS.tricky),
    sides: named.length > 0 ? named : [...DIRECTIONS],
    movingExits: valueOf(text, SETTINGS.movingExit),
    limit: valueOf(text, SETTINGS.timeLimit) ?? NEVER,
  };
  const flawAt: Draft["flawAt"] = (square, severity, message) => {
    const { x, y } = pointOf(plan, square);
    return { severity, message, cell: { x: x - margin, y: y - margin } };
  };
  return { text, plan, players, flawAt };
}

function hintOf({ settings }: LevelText): string {
  return shorten(printable(settings.hint ?? ""), LONGEST_HINT);
}

export function readLevel(text: LevelText): Checked<Level> {
  const size = sizeOf(text.rows).width > 0 ? sizeOf(text.rows) : valueOf(text, SETTINGS.size);
  const level = draft(text, size);
  const { plan } = level;
  const flaws = flawsOf(level);
  const counts = Object.fromEntries(
    COUNTED.map((things) => [things, countOf(plan, things)] as const)
      .filter(([things, count]) => count > 0 || ALWAYS_COUNTED.includes(things)),
  );
  if (flaws.some(isError)) return { flaws, size, counts };
  const proven = deal(plan, ANY_ROOM, createRng(0));
  if (typeof proven === "string") {
    return { flaws: [...flaws, misdealFlaw(plan, proven)], size, counts };
  }
  const glyphs = {
    player: valueOf(text, SETTINGS.playerGlyph),
    exit: valueOf(text, SETTINGS.exitGlyph),
    floor: valueOf(text, SETTINGS.floorGlyph),
    wall: valueOf(text, SETTINGS.wallGlyph),
  };
  return {
    level: { plan, proven, glyphs, theme: valueOf(text, SETTINGS.theme), hint: hintOf(text) },
    flaws,
    size,
    counts,
  };
}
