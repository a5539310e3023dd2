// Reads a boss out of a level's grid.
import type { Flaw } from "../../engine/game.ts";
import { findGlyphs } from "../../engine/grid.ts";
import type { Point, Rect, Size } from "../../graphics/geometry.ts";
import { boundsOf, sizeFlaws } from "./bounds.ts";
import { PART_GLYPHS, type PartKind } from "./settings.ts";

/** A block of one letter, in world units from the ship's top left corner. */
export interface Part extends Rect {
  kind: PartKind;
}

export interface Ship extends Size {
  parts: Part[];
}

/** The columns of the field that a cell of the grid takes. It is one row high. */
export const CELL_WIDTH = 3;
/** In cells. It leaves room to move, and to dodge beneath. */
const LARGEST_SHIP: Size = { width: 23, height: 10 };
export const SHIP_GLYPHS = Object.keys(PART_GLYPHS).join("");

export function isGun({ kind }: Part): boolean {
  return kind === "gun" || kind === "laser";
}

/** Whether the boss lives as long as this part does. */
export function isVital(part: Part): boolean {
  return isGun(part) || part.kind === "core";
}

export function middleOf({ x, width }: Rect): number {
  return x + width / 2;
}

function partsOf(rows: readonly string[], corner: Point): Part[] {
  const parts: Part[] = [];
  rows.forEach((row, line) => {
    for (const run of row.matchAll(new RegExp(`([${SHIP_GLYPHS}])\\1*`, "g"))) {
      const kind = PART_GLYPHS[run[1] as keyof typeof PART_GLYPHS];
      const [x, y] = [(run.index - corner.x) * CELL_WIDTH, line - corner.y];
      const width = run[0].length * CELL_WIDTH;
      const above = parts.find((part) =>
        part.kind === kind && part.x === x && part.width === width && part.y + part.height === y
      );
      if (above) above.height++;
      else parts.push({ kind, x, y, width, height: 1 });
    }
  });
  return parts;
}

/**
 * The middle of each of a part's columns of cells that a shot can get up. A core stays shielded
 * while there is a gun, so it hides one for good.
 */
export function openLanes(part: Part, parts: readonly Part[]): number[] {
  const walls = parts.filter(({ kind, y }) =>
    y > part.y && (kind === "hull" || (kind === "core" && isGun(part)))
  );
  return Array.from(
    { length: part.width / CELL_WIDTH },
    (_, cell) => part.x + (cell + 0.5) * CELL_WIDTH,
  )
    .filter((lane) => walls.every(({ x, width }) => lane < x || lane > x + width));
}

/** There is no ship in a grid without one, or with one that is too large. */
export function readShip(rows: readonly string[]): { ship: Ship | null; flaws: Flaw[] } {
  const cells = findGlyphs(rows, SHIP_GLYPHS);
  const { corner, grid } = boundsOf(cells);
  const flaws = sizeFlaws("boss", cells, LARGEST_SHIP);
  if (cells.length === 0 || flaws.length > 0) return { ship: null, flaws };
  const parts = partsOf(rows, corner);
  if (!parts.some(({ kind }) => kind === "core")) {
    const message = "the boss has no core, so nothing can bring it down: add an O";
    flaws.push({ severity: "error", cell: cells[0], message });
  }
  for (const part of parts.filter((part) => isVital(part) && openLanes(part, parts).length === 0)) {
    const cell = { x: corner.x + part.x / CELL_WIDTH, y: corner.y + part.y };
    const message = `no shot can reach this ${part.kind}: ` +
      `take away the ${isGun(part) ? "H or O" : "H"} below it, or make that a plate, P`;
    flaws.push({ severity: "error", cell, message });
  }
  return { ship: { parts, width: grid.width * CELL_WIDTH, height: grid.height }, flaws };
}
