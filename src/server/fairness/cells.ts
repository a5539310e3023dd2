// The cells of all visitors' windows together, which is what most of the server's memory holds.
import type { Size } from "../../graphics/geometry.ts";

export interface CellShare {
  /** How much of a window is drawn. */
  fit(window: Size): Size;
  release(): void;
}

export interface CellBudget {
  open(): CellShare;
}

/** Everyone gets this much, however little is left. */
export const ASSURED_WINDOW: Size = { width: 120, height: 40 };

/** Keeps the window's shape as far as the assured size allows. */
function shrink({ width, height }: Size, cells: number): Size {
  if (width * height <= cells) return { width, height };
  const side = (length: number, assured: number, fitting: number): number =>
    Math.min(length, Math.max(assured, Math.floor(fitting)));
  const rows = side(height, ASSURED_WINDOW.height, Math.sqrt(cells * height / width));
  const columns = side(width, ASSURED_WINDOW.width, cells / rows);
  return { width: columns, height: side(rows, ASSURED_WINDOW.height, cells / columns) };
}

export function createCellBudget(maxCells: number): CellBudget {
  let taken = 0;
  return {
    open(): CellShare {
      /** The most that it has had, since a covered screen keeps pictures of its old size. */
      let held = 0;
      return {
        fit(window: Size): Size {
          // Half of what is free, so that the first to come leave something for the next.
          const size = shrink(window, Math.max(held, (maxCells - taken + held) / 2));
          const more = Math.max(0, size.width * size.height - held);
          held += more;
          taken += more;
          return size;
        },
        release(): void {
          taken -= held;
          held = 0;
        },
      };
    },
  };
}
