// Changes to the cells of a grid. Each returns the very same grid if it changes nothing.
import { DIRECTIONS, distancesFrom, pointOf, STEP, UNREACHED } from "../../engine/grid.ts";
import type { Point } from "../../graphics/geometry.ts";
import { type Brushes, brushOfGlyph, isPlayer } from "./brushes.ts";
import { type Cells, gridSize } from "./draft.ts";

/** "x" mirrors left and right, and "y" top and bottom. */
export type Axis = "x" | "y";

interface Dab extends Point {
  own: string;
}

const REFLECTED: Record<Axis, Record<string, string>> = {
  x: { "<": ">", ">": "<" },
  y: { "^": "v", "v": "^" },
};

function dabbed(cells: Cells, dabs: readonly Dab[]): Cells {
  const changed = new Map<number, string[]>();
  for (const { x, y, own } of dabs) {
    const old = cells[y];
    if (old?.[x] === undefined || (changed.get(y) ?? old)[x] === own) continue;
    const row = changed.get(y) ?? [...old];
    row[x] = own;
    changed.set(y, row);
  }
  return changed.size ? cells.map((row, y) => changed.get(y) ?? row) : cells;
}

function everyDab(cells: Cells): Dab[] {
  return cells.flatMap((row, y) => row.map((own, x) => ({ x, y, own })));
}

export function opposite(cells: Cells, { x, y }: Point, axis: Axis): Point {
  const { width, height } = gridSize(cells);
  return axis === "x" ? { x: width - 1 - x, y } : { x, y: height - 1 - y };
}

/** The mirror images of `dabs`. Arrows turn round, and the player is neither doubled nor lost. */
function reflections(cells: Cells, dabs: readonly Dab[], axis: Axis, brushes: Brushes): Dab[] {
  return dabs.flatMap((dab) => {
    const { x, y } = opposite(cells, dab, axis);
    if ((x === dab.x && y === dab.y) || isPlayer(brushes, cells[y]?.[x])) return [];
    if (isPlayer(brushes, dab.own)) return { x, y, own: brushes.empty };
    const turned = brushOfGlyph(brushes, REFLECTED[axis][brushes.byOwn.get(dab.own)?.glyph ?? ""]);
    return { x, y, own: turned?.own ?? dab.own };
  });
}

function withPlayerAt(cells: Cells, place: Point, own: string, brushes: Brushes): Cells {
  const others = cells.flatMap((row, y) =>
    row.flatMap((old, x) => {
      const isOther = isPlayer(brushes, old) && (x !== place.x || y !== place.y);
      return isOther ? { x, y, own: brushes.empty } : [];
    })
  );
  return dabbed(cells, [...others, { ...place, own }]);
}

/** Paints `places` and their mirror images. There is one player, so painting it moves it. */
export function paint(
  cells: Cells,
  places: readonly Point[],
  own: string,
  brushes: Brushes,
  axes: readonly Axis[] = [],
): Cells {
  const last = places.at(-1);
  if (last && isPlayer(brushes, own)) return withPlayerAt(cells, last, own, brushes);
  const dabs = axes.reduce(
    (done, axis) => [...reflections(cells, done, axis, brushes), ...done],
    places.map(({ x, y }) => ({ x, y, own })),
  );
  return dabbed(cells, dabs);
}

/** Copies the left half onto the right, or the top half onto the bottom. */
export function mirrorHalf(cells: Cells, axis: Axis, brushes: Brushes): Cells {
  const half = everyDab(cells).filter((dab) => dab[axis] < opposite(cells, dab, axis)[axis]);
  return dabbed(cells, reflections(cells, half, axis, brushes));
}

/** The cells from one place to another, both included. Each shares a side with the next, as a wall must. */
export function lineBetween(from: Point, to: Point): Point[] {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const steps = Math.abs(dx) + Math.abs(dy);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const across = step && Math.round(step * Math.abs(dx) / steps);
    return { x: from.x + Math.sign(dx) * across, y: from.y + Math.sign(dy) * (step - across) };
  });
}

/** The joined cells that mean the same as the one at `start`, which comes last. */
export function patchAround(cells: Cells, start: Point, { byOwn }: Brushes): Point[] {
  const { width, height } = gridSize(cells);
  const meaningAt = ({ x, y }: Point): string | undefined => {
    const own = cells[y]?.[x];
    return own && (byOwn.get(own)?.meaning ?? own);
  };
  const wanted = meaningAt(start);
  const distances = distancesFrom([start.y * width + start.x], width * height, (index) => {
    const { x, y } = pointOf({ width, height }, index);
    return DIRECTIONS.map((way) => ({ x: x + STEP[way].x, y: y + STEP[way].y }))
      .filter((next) => meaningAt(next) === wanted)
      .map((next) => next.y * width + next.x);
  });
  const rest = distances.flatMap((steps, index) =>
    steps === UNREACHED || steps === 0 ? [] : pointOf({ width, height }, index)
  );
  return [...rest, start];
}
