// The daily's twists.
import { type LevelText, RUSH_TICKS, type Twist } from "../../engine/game.ts";
import { findGlyphs, sizeOf } from "../../engine/grid.ts";
import { createRng, shuffled } from "../../engine/rng.ts";
import { atSecond } from "../../engine/script.ts";
import type { Point } from "../../graphics/geometry.ts";
import { valueOf, withSettings } from "../../levels/settings.ts";
import { isSound } from "./generate.ts";
import { DOOR, POWER_PELLET, WALL } from "./rules/legend.ts";
import { SETTINGS } from "./settings.ts";
import { toTicks } from "./state.ts";
import type { Tuning } from "./tuning.ts";

const FLIP_SECONDS = 5;
/** The most changes to a maze that are tried, since each has to be checked. */
const MOST_TRIES = 5;

type Mark = Point & { glyph: string };

function withMoreGhosts(level: LevelText, more: number): LevelText {
  return withSettings(level, { ghosts: (valueOf(level, SETTINGS.ghosts) ?? 0) + more });
}

function replacing(level: LevelText, glyph: string, by: string): LevelText {
  return { ...level, rows: level.rows.map((row) => row.replaceAll(glyph, by)) };
}

function marked(level: LevelText, marks: readonly Mark[]): LevelText {
  const grid = level.rows.map((row) => [...row]);
  for (const { x, y, glyph } of marks) grid[y]?.splice(x, 1, glyph);
  return { ...level, rows: grid.map((row) => row.join("")) };
}

/** Tiles of the left half in the middle of a corridor that runs sideways, at most one a row. */
function corridorTiles({ rows }: LevelText, index: number): Point[] {
  const isLane = (x: number, y: number): boolean => [".", " "].includes(rows[y]?.[x] ?? WALL);
  const tiles = findGlyphs(rows, ". ").filter(({ x, y }) =>
    x + 2 < sizeOf(rows).width / 2 && isLane(x - 1, y) && isLane(x + 1, y) &&
    rows[y - 1]?.[x] === WALL && rows[y + 1]?.[x] === WALL && !isIndoors(rows, y)
  );
  return [...new Map(shuffled(createRng(index), tiles).map((tile) => [tile.y, tile])).values()];
}

/** Whether this is the row of the house, which lies under its door. */
function isIndoors(rows: readonly string[], y: number): boolean {
  return rows[y - 1]?.includes(DOOR) ?? false;
}

/** Puts the two `glyphs` of each pair in a corridor and its mirror image, where that does no harm. */
function withPairs(level: LevelText, index: number, pairs: readonly string[]): LevelText {
  const { width } = sizeOf(level.rows);
  const left = [...pairs];
  for (const { x, y } of corridorTiles(level, index).slice(0, MOST_TRIES)) {
    const [glyph, twin] = left[0] ?? "";
    if (!glyph || !twin) break;
    const changed = marked(level, [{ x, y, glyph }, { x: width - 1 - x, y, glyph: twin }]);
    if (!isSound(changed)) continue;
    level = changed;
    left.shift();
  }
  return level;
}

function withClockwork(level: LevelText, index: number): LevelText {
  const length = RUSH_TICKS / toTicks(FLIP_SECONDS);
  const flips = Array.from({ length }, (_, nth) => atSecond((nth + 1) * FLIP_SECONDS, "gates"));
  return withPairs({ ...level, script: flips }, index, ["()", ")(", "()"]);
}

/** Each corner leads to the one across from it. */
function withWormholes(level: LevelText): LevelText {
  const { width, height } = sizeOf(level.rows);
  const [right, bottom] = [width - 2, height - 2];
  const changed = marked(level, [
    { x: 1, y: 1, glyph: "1" },
    { x: right, y: bottom, glyph: "1" },
    { x: right, y: 1, glyph: "2" },
    { x: 1, y: bottom, glyph: "2" },
  ]);
  return isSound(changed) ? changed : level;
}

export const TWISTS: readonly Twist<Tuning>[] = [
  {
    id: "blackout",
    name: "Blackout",
    note: "Dark mazes: learn the trail while it is lit",
    reshape: (level) => withSettings(level, { light: "4" }),
  },
  {
    id: "clockwork",
    name: "Clockwork",
    note: "Gates everywhere flip every five seconds",
    reshape: withClockwork,
  },
  {
    id: "wormholes",
    name: "Wormholes",
    note: "Each corner leads to the one across from it",
    reshape: withWormholes,
  },
  {
    id: "one-way",
    name: "One Way",
    note: "One-way streets: plan the way round",
    reshape: (level, index) => withPairs(level, index, [">>", "<<", ">>", "<<"]),
  },
  {
    id: "wolf-pack",
    name: "Wolf Pack",
    note: "All are hunters and never rest: herd them",
    reshape: (level) => replacing(withMoreGhosts(level, 1), "G", "H"),
    tune: (tuning) => ({ ...tuning, waves: [[1, [1]]] }),
  },
  {
    id: "no-brakes",
    name: "No Brakes",
    note: "You cannot turn back until a wall stops you",
    tune: (tuning) => ({ ...tuning, canTurnBack: false }),
  },
  {
    id: "fruit-punch",
    name: "Fruit Punch",
    note: "No power pellets: fruit frightens the ghosts",
    reshape: (level) => withSettings(replacing(level, POWER_PELLET, "."), { frightened: "10" }),
    tune: (tuning) => ({ ...tuning, fruitFrightens: true }),
  },
  {
    id: "ghost-feast",
    name: "Ghost Feast",
    note: "More ghosts, worth up to 6400; pellets pay 1",
    reshape: (level) => withSettings(withMoreGhosts(level, 3), { frightened: "7" }),
    tune: (tuning) => ({
      ...tuning,
      pelletPoints: 1,
      ghostPoints: [200, 400, 800, 1600, 3200, 6400],
      housePellets: [[1, { hunter: 0, ambusher: 0, trickster: 0, shy: 0 }]],
      rush: { ...tuning.rush, rise: { ...tuning.rush.rise, points: 0 } },
    }),
  },
  {
    id: "hot-streak",
    name: "Hot Streak",
    note: "Worth soars, but resets after 3 s unfed",
    tune: (tuning) => ({
      ...tuning,
      rush: { ...tuning.rush, rise: { pellets: 10, points: 10, most: 200 }, hungerTicks: 180 },
    }),
  },
  {
    id: "statues",
    name: "Statues",
    note: "More ghosts, but they move only when you do",
    reshape: (level) => withMoreGhosts(level, 2),
    tune: (tuning) => ({ ...tuning, ghostsPlayStatues: true }),
  },
];
