// Stretches a level's grid over the field: the line of the ground, and what stands on it.
import { clamp } from "../../../graphics/geometry.ts";
import { HIGHEST_HILL, MARGIN, TITAN, VALLEY, WORLD } from "./world.ts";

export const FIRE_GLYPHS = "123";

/** What is on top of one column of the grid. */
export interface Column {
  /** One of _ T H ~ # V. */
  cover: string;
  /** The grid row of the cover. */
  row: number;
  /** 1 to 3, or 0 for none. */
  fire: number;
}

/** Something that can burn. */
export interface Plot {
  kind: "tree" | "house";
  x: number;
  /** The fire that it starts with: 1 to 3, or 0 for none. */
  fire: number;
}

/** Its first column, and the one after its last. */
export interface Lake {
  from: number;
  to: number;
}

export interface Land {
  /** For each column of the field, the row of the ground and its glyph. */
  ground: number[];
  cover: string;
  plots: Plot[];
  /** The columns at which the titan rises. */
  vents: number[];
}

/** Columns that each kind of plot takes. */
const ROOM = { tree: 3, house: 6 };
const ROWS_A_STEP = 1.5;
/** In grid rows, so that even a level of one row has crags and shores. */
const RELIEF: Readonly<Record<string, number>> = { "#": 0.8, V: 0.8, "~": -0.3 };

/** A fire on top of a tree or house burns that. Anywhere else it is a burning tree. */
export function readColumn(rows: readonly string[], x: number): Column {
  const row = rows.findIndex((line) => line.charAt(x).trim() !== "");
  if (row < 0) return { cover: "_", row: rows.length - 1, fire: 0 };
  const glyph = rows[row]?.charAt(x) ?? "_";
  const fire = FIRE_GLYPHS.indexOf(glyph) + 1;
  if (fire === 0) return { cover: glyph, row, fire };
  const below = rows[row + 1]?.charAt(x);
  return below === "T" || below === "H"
    ? { cover: below, row: row + 1, fire }
    : { cover: "T", row, fire };
}

/** Rounds the steps of the grid into slopes. Water stays level. */
function smoothed(ground: readonly number[], cover: string): number[] {
  return ground.map((y, x) =>
    cover[x] === "~" ? y : ((ground[x - 1] ?? y) + y + (ground[x + 1] ?? y)) / 3
  );
}

function shapeGround(columns: readonly Column[]): Pick<Land, "ground" | "cover"> {
  const lowest = Math.max(...columns.map(({ row }) => row));
  const heights = columns.map(({ row, cover }) => lowest - row + (RELIEF[cover] ?? 0));
  const step = Math.min(ROWS_A_STEP, HIGHEST_HILL / Math.max(1, ...heights));
  const sources = Array.from(
    { length: WORLD.width },
    (_, x) => Math.floor((x + 0.5) * columns.length / WORLD.width),
  );
  const cover = sources.map((source) => columns[source]?.cover).join("");
  const steps = sources.map((source) => VALLEY - (heights[source] ?? 0) * step);
  return { ground: smoothed(smoothed(smoothed(steps, cover), cover), cover), cover };
}

/** Where columns are too narrow for all, fires come first, then houses, then trees. */
function placePlots(columns: readonly Column[], cover: string): Plot[] {
  const plots: Plot[] = [];
  const place = (kind: Plot["kind"], at: number, fire = 0): void => {
    const x = clamp(Math.floor(at), MARGIN, WORLD.width - MARGIN - 1) + 0.5;
    const isClear = (plot: Plot): boolean =>
      Math.abs(plot.x - x) >= (ROOM[plot.kind] + ROOM[kind]) / 2 ||
      (kind === "house" && plot.kind === "tree" && Math.abs(plot.x - x) >= ROOM.tree);
    if (plots.every(isClear)) plots.push({ kind, x, fire });
  };
  const spots = columns.map((column, x) => ({
    ...column,
    x: (x + 0.5) * WORLD.width / columns.length,
  }));
  for (const spot of spots.toSorted((a, b) => b.fire - a.fire)) {
    if (spot.fire) place(spot.cover === "H" ? "house" : "tree", spot.x, spot.fire);
  }
  for (const spot of spots) if (spot.cover === "H") place("house", spot.x);
  for (let x = 0; x < WORLD.width; x++) if (cover[x] === "T") place("tree", x);
  return plots.sort((a, b) => a.x - b.x);
}

/** Side by side, vents are one. The titan must fit between each and the edge. */
function findVents(columns: readonly Column[]): number[] {
  const covers = columns.map(({ cover }) => cover).join("");
  return [...covers.matchAll(/V+/g)].map(({ 0: run, index }) => {
    const x = (index + run.length / 2) * WORLD.width / columns.length;
    return clamp(x, TITAN.width / 2, WORLD.width - TITAN.width / 2);
  });
}

/** The ground is levelled under each house. */
export function shapeLand(columns: readonly Column[]): Land {
  const { ground, cover } = shapeGround(columns);
  const plots = placePlots(columns, cover);
  const houses = plots.filter(({ kind }) => kind === "house");
  const terraced = ground.map((y, x) => {
    const house = houses.find((plot) => Math.abs(plot.x - x - 0.5) <= ROOM.house / 2);
    return house && cover[x] !== "~" ? ground[Math.floor(house.x)] ?? y : y;
  });
  return { ground: terraced, cover, plots, vents: findVents(columns) };
}

export function groundAt({ ground }: Land, x: number): number {
  return ground[clamp(Math.floor(x), 0, WORLD.width - 1)] ?? VALLEY;
}

export function isWater({ cover }: Land, x: number): boolean {
  return cover.charAt(x) === "~";
}

/** Those that the plane can fly over. */
export function lakesOf({ cover }: Land): Lake[] {
  return [...cover.matchAll(/~+/g)].map(({ 0: run, index }) => (
    { from: index, to: index + run.length }
  )).filter(({ from, to }) => to > MARGIN && from < WORLD.width - MARGIN);
}

/** For each lake, its column that is nearest to `x` and `room` from its shores, or else its middle. */
export function offshore(lakes: readonly Lake[], x: number, room: number): number[] {
  return lakes.map(({ from, to }) => {
    const inset = Math.min(room, (to - from) / 2);
    return clamp(x, from + inset, to - inset);
  });
}
