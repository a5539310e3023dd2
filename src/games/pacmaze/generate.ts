// A mirrored maze: lay a lattice of lanes, then close stretches of it so that blocks grow together.
import type { LevelText } from "../../engine/game.ts";
import { findGlyphs, sizeOf } from "../../engine/grid.ts";
import { createRng, pick, randomInt, type Rng, shuffled } from "../../engine/rng.ts";
import { clamp, type Point, type Size } from "../../graphics/geometry.ts";
import { MAX_GRID_SIDE } from "../../levels/limits.ts";
import { readLevel } from "./level.ts";
import { DOOR, FRUIT, GATES, PLAYER, POWER_PELLET, SWITCH, WALL } from "./rules/legend.ts";
import { THEMES, WALL_COLORS } from "./settings.ts";
import { TUNING } from "./tuning.ts";

const USUAL_SIZE: Size = { width: 39, height: 21 };
const SMALLEST: Size = { width: 19, height: 13 };
/** Lanes this far apart leave walls two tiles thick, which draw as outlines. */
const LANE_GAP = 3;
const HOUSE_GAP = 4;
/** In cells of the lattice. A block across the middle counts one more, for its mirror image. */
const LARGEST_BLOCK = 3;
const TILES_A_GHOST = 400;
const MOST_GHOSTS = 32;
const TILES_A_GATE_PAIR = 500;
/** One maze in so many has each. */
const ONE_IN = { gates: 3, darkness: 5 };

/** The left half. Its last column of cells lies across the mirror line. */
interface Lattice {
  columns: number[];
  rows: number[];
  /** The row of lanes that runs over the house. */
  houseRow: number;
}

/** The stretch of lane that runs right or down from a crossing of the lattice. */
interface Stretch extends Point {
  down: boolean;
}

/** Gaps that add up to `length`, none smaller than LANE_GAP. */
function gapsFor(rng: Rng, length: number): number[] {
  const count = Math.floor(length / LANE_GAP);
  const gaps = Array.from({ length: count }, (_, index) => Math.floor((length + index) / count));
  return shuffled(rng, gaps);
}

function lanesAt(gaps: readonly number[]): number[] {
  let lane = 1;
  return [lane, ...gaps.map((gap) => lane += gap)];
}

function layLattice(rng: Rng, { width, height }: Size): Lattice {
  const middleGap = LANE_GAP + width % 2;
  const rowGaps = gapsFor(rng, height - 3 - HOUSE_GAP);
  const houseRow = Math.floor(rowGaps.length / 2);
  return {
    columns: lanesAt(gapsFor(rng, (width - 1 - middleGap) / 2 - 1)),
    rows: lanesAt(rowGaps.toSpliced(houseRow, 0, HOUSE_GAP)),
    houseRow,
  };
}

/** The stretches that stay open. Joining only separate blocks keeps every lane connected. */
function openStretches(rng: Rng, { columns, rows, houseRow }: Lattice): Stretch[] {
  const last = columns.length - 1;
  const crossings = rows.flatMap((_, y) => columns.map((_, x) => ({ x, y })));
  const index = ({ x, y }: Point): number => y * columns.length + x;
  const blocks = crossings.map((cell) => [cell]);
  const lanes = crossings.map(({ x, y }) =>
    4 - Number(x === 0) - Number(y === 0 || y === rows.length - 1)
  );
  const isHouse = ({ x, y }: Point): boolean => y === houseRow && x >= last - 1;
  const isMiddle = ({ x }: Point): boolean => x === last;
  const endsOf = ({ x, y, down }: Stretch): number[] =>
    (down ? [{ x, y }, { x, y: y + 1 }] : [{ x, y }, { x: x + 1, y }])
      .filter((end) => end.x <= last).map(index);
  const close = (stretch: Stretch): void => {
    for (const end of endsOf(stretch)) lanes[end] = (lanes[end] ?? 0) - 1;
  };
  const tryToClose = (stretch: Stretch): boolean => {
    const { x, y, down } = stretch;
    if (down ? x === 0 : y === 0 || y === rows.length - 1) return false;
    const one = blocks[index(stretch)] ?? [];
    const other = blocks[index(down ? { x: x - 1, y } : { x, y: y - 1 })] ?? [];
    const joined = [...one, ...other];
    const size = joined.length + Number(joined.some(isMiddle));
    // With their mirror images, two such blocks would close a ring.
    const closesRing = one.some(isMiddle) && other.some(isMiddle) && (down || x < last);
    if (one === other || closesRing || joined.some(isHouse) || size > LARGEST_BLOCK) {
      return false;
    }
    if (endsOf(stretch).some((end) => (lanes[end] ?? 0) <= 2)) return false;
    close(stretch);
    for (const cell of joined) blocks[index(cell)] = joined;
    return true;
  };
  close({ x: last, y: houseRow, down: true });
  const stretches = crossings
    .flatMap((at) => [{ ...at, down: false }, { ...at, down: true }])
    .filter(({ x, y, down }) => !down || (y < rows.length - 1 && !(x === last && y === houseRow)));
  return shuffled(rng, stretches).filter((stretch) => !tryToClose(stretch));
}

export function drawMaze(rng: Rng, size: Size): string[] {
  const lattice = layLattice(rng, size);
  const { columns, rows, houseRow } = lattice;
  const grid = Array.from({ length: size.height }, () => new Array<string>(size.width).fill(WALL));
  const middle = Math.floor((size.width - 1) / 2);
  const mirror = (from: Point, to: Point, glyph: string): void => {
    for (const row of grid.slice(from.y, to.y + 1)) {
      row.fill(glyph, from.x, to.x + 1).fill(glyph, size.width - 1 - to.x, size.width - from.x);
    }
  };
  const crossing = (x: number, y: number): Point => ({ x: columns[x] ?? middle, y: rows[y] ?? 1 });
  for (const { x, y, down } of openStretches(rng, lattice)) {
    mirror(crossing(x, y), down ? crossing(x, y + 1) : crossing(x + 1, y), ".");
  }
  const { x: left, y: top } = crossing(columns.length - 2, houseRow);
  mirror({ x: left, y: top }, { x: middle, y: top + HOUSE_GAP }, " ");
  mirror({ x: left + 1, y: top + 1 }, { x: middle, y: top + 3 }, WALL);
  mirror({ x: left + 2, y: top + 2 }, { x: middle, y: top + 2 }, " ");
  const mark = (x: number, y: number, glyph: string): void => mirror({ x, y }, { x, y }, glyph);
  mark(middle, top + 1, DOOR);
  mark(0, crossing(0, randomInt(rng, 1, rows.length - 2)).y, " ");
  mark(1, 2, POWER_PELLET);
  mark(1, size.height - 3, POWER_PELLET);
  const place = (x: number, y: number, glyph: string): void => void grid[y]?.splice(x, 1, glyph);
  place(middle, top, "G");
  for (
    const x of [middle - 1, middle, middle + 1].map((x, index) =>
      x + (index - 1) * (size.width % 2)
    )
  ) {
    place(x, top + 2, "G");
  }
  place(middle, top + HOUSE_GAP, FRUIT);
  const below = grid.findIndex((row, y) => y > top + HOUSE_GAP && row[middle] === ".");
  place(middle, below, PLAYER);
  return grid.map((row) => row.join(""));
}

export function isSound(level: LevelText): boolean {
  return readLevel(level).flaws.length === 0;
}

/** Mirrored pairs of gates, one shut and one open, each with a switch two tiles from it. */
export function withGates(rng: Rng, rows: readonly string[]): string[] {
  const grid = rows.map((row) => [...row]);
  const { width, height } = sizeOf(rows);
  const places = findGlyphs(rows, ".").filter(({ x, y }) =>
    x + 4 < width / 2 && rows[y]?.slice(x - 1, x + 4) === "....." &&
    rows[y - 1]?.[x] === WALL && rows[y + 1]?.[x] === WALL
  );
  const onePerRow = new Map(shuffled(rng, places).map(({ x, y }) => [y, x]));
  const pairs = Math.ceil(width * height / TILES_A_GATE_PAIR);
  for (const [y, x] of [...onePerRow].slice(0, pairs)) {
    const [left = "", right = ""] = shuffled(rng, [...GATES]);
    grid[y]?.splice(x, 3, left, ".", SWITCH);
    grid[y]?.splice(width - x - 3, 3, SWITCH, ".", right);
  }
  const gated = grid.map((row) => row.join(""));
  return isSound({ name: "", settings: {}, rows: gated }) ? gated : [...rows];
}

export function generate(seed: number, wanted: Size = USUAL_SIZE): LevelText {
  const rng = createRng(seed);
  const width = clamp(Math.round(wanted.width), SMALLEST.width, MAX_GRID_SIDE);
  const height = clamp(Math.round(wanted.height), SMALLEST.height, MAX_GRID_SIDE);
  const rows = drawMaze(rng, { width, height });
  const ghosts = Math.min(MOST_GHOSTS, Math.floor(width * height / TILES_A_GHOST));
  const has = (thing: keyof typeof ONE_IN): boolean => randomInt(rng, 1, ONE_IN[thing]) === 1;
  const settings = {
    color: pick(rng, WALL_COLORS),
    theme: pick(rng, THEMES),
    chain: "yes",
    ...has("darkness") && { light: String(TUNING.usualLight) },
    ...ghosts > 4 && { ghosts: String(ghosts) },
  };
  return { name: `Maze ${seed}`, settings, rows: has("gates") ? withGates(rng, rows) : rows };
}
