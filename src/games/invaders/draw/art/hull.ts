// A boss's hull is built to measure from the author's grid, with its corners cut to make one shape.
import { Color, type Look } from "../../../../graphics/color.ts";
import type { Point } from "../../../../graphics/geometry.ts";
import {
  inkFor,
  pixelSprite,
  sketch,
  type Sprite,
  textSprite,
} from "../../../../graphics/sprite.ts";
import type { Paint } from "../../settings.ts";
import { CELL_WIDTH, type Ship } from "../../ship.ts";
import type { Palette } from "./sprites.ts";

const PAINTS: Record<Paint, Palette> = {
  steel: { body: Color.gray, shade: Color.slate, light: Color.silver },
  bone: { body: Color.silver, shade: Color.gray, light: Color.white },
  rust: { body: Color.brown, shade: Color.crimson, light: Color.tan },
  jade: { body: Color.teal, shade: Color.forest, light: Color.green },
  violet: { body: Color.purple, shade: Color.blue, light: Color.magenta },
};

/** What a place on the ship is. `x` and `y` are in cells of the grid. */
type Plan = (x: number, y: number) => "hull" | "part" | undefined;

function planOf({ parts }: Ship): Plan {
  const cells: ("hull" | "part")[][] = [];
  for (const { kind, x, y, width, height } of parts) {
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column += CELL_WIDTH) {
        (cells[row] ??= [])[column / CELL_WIDTH] = kind === "hull" ? "hull" : "part";
      }
    }
  }
  return (x, y) => {
    const [column, row] = [Math.floor(x), Math.floor(y)];
    const cell = cells[row]?.[column];
    if (cell !== "hull") return cell;
    const [left, right] = [!cells[row]?.[column - 1], !cells[row]?.[column + 1]];
    const [top, bottom] = [!cells[row - 1]?.[column], !cells[row + 1]?.[column]];
    const across = Math.min(left ? x - column : 1, right ? column + 1 - x : 1);
    const down = Math.min(top ? y - row : 1, bottom ? row + 1 - y : 1);
    // A thin piece would be cut away altogether.
    const cut = (left && right) || (top && bottom) ? 0.5 : 0.95;
    return across + down < cut ? undefined : cell;
  };
}

/** Portholes run along every third row, well inside the hull. */
function isPorthole(plan: Plan, x: number, y: number): boolean {
  const isInside = plan(x - 1, y) === "hull" && plan(x + 1, y) === "hull" && plan(x, y - 1);
  return Math.floor(y) % 3 === 2 && Math.abs(x % 1 - 0.5) < 0.27 && Boolean(isInside);
}

function pixelHull(ship: Ship, scale: Point): string[] {
  const plan = planOf(ship);
  const [across, down] = [CELL_WIDTH * scale.x, 2 * scale.y];
  const size = { width: Math.round(ship.width * scale.x), height: Math.round(ship.height * down) };
  const rim = Math.max(1, Math.floor(down / 4)) / down;
  return sketch(size, (column, pixel) => {
    const [x, y] = [(column + 0.5) / across, (pixel + 0.5) / down];
    if (plan(x, y) !== "hull") return ".";
    if (!plan(x, y - rim)) return "o";
    if (plan(x, y + rim) !== "hull") return "+";
    if (y % 1 >= 0.2 && y % 1 < 0.7 && isPorthole(plan, x, y)) return "w";
    return down >= 4 && Math.floor(y) % 3 === 0 && y % 1 > 1 - rim ? "+" : "#";
  });
}

function letteredHull(ship: Ship, scale: Point): string[] {
  const plan = planOf(ship);
  const across = CELL_WIDTH * scale.x;
  const size = {
    width: Math.round(ship.width * scale.x),
    height: Math.round(ship.height * scale.y),
  };
  const at = (column: number, row: number): ReturnType<Plan> =>
    plan((column + 0.5) / across, row / scale.y);
  return sketch(size, (column, row) => {
    const [upper, lower] = [at(column, row + 0.25) === "hull", at(column, row + 0.75) === "hull"];
    if (!upper || !lower) return upper ? '"' : lower ? "_" : " ";
    for (const [side, rising, falling] of [[-1, "/", "\\"], [1, "\\", "/"]] as const) {
      const [high, low] = [at(column + side, row + 0.25), at(column + side, row + 0.75)];
      if (!high || !low) return low ? rising : high ? falling : "|";
    }
    if (!at(column, row - 0.25) || at(column, row + 1.25) !== "hull") return "=";
    const y = (row + 0.5) / scale.y;
    const isMiddle = Math.floor((Math.floor(y) + 0.4) * scale.y) === row;
    return isMiddle && isPorthole(plan, (column + 0.5) / across, y) ? "o" : ":";
  });
}

export function hullSprite(ship: Ship, paint: Paint, scale: Point, look: Look): Sprite {
  const { body, shade, light } = PAINTS[paint];
  if (look.unicode) {
    const porthole = paint === "bone" ? body : look.color ? Color.yellow : Color.black;
    const accents = { o: light, "+": shade, w: porthole };
    return pixelSprite(pixelHull(ship, scale), body, accents);
  }
  const accents = look.effects ? { ...inkFor(":", body), o: Color.yellow } : {};
  return textSprite(letteredHull(ship, scale), light, accents);
}
