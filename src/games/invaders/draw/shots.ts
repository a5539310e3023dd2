// Shots are glyphs on a small field, and streaks of pixels on a large one.
import { BOLD, Color, type Ink, INVERSE, type Look } from "../../../graphics/color.ts";
import { plot, put } from "../../../graphics/frame.ts";
import { clamp } from "../../../graphics/geometry.ts";
import { seatColor } from "../../../graphics/seats.ts";
import { toCell } from "../../../graphics/viewport.ts";
import { isCoop } from "../rules/crew.ts";
import { CANNON_ROW, SHIELD_TOP } from "../rules/field.ts";
import { WEAPON_COLORS } from "../settings.ts";
import type { Bomb, Cannon, Shot } from "../state.ts";
import { clearAround } from "./margins.ts";
import { isMate, type Scene } from "./scene.ts";

type ShownBomb = Pick<Bomb, "x" | "y" | "heading">;

/** The heads of bombs, in glyphs that nothing else on the field has. */
const HEADS = {
  ascii: { straight: "Y", slanted: "Q" },
  unicode: { straight: "▼", slanted: "●" },
};

/** From the tip to the tail. The shot has the cannon's colour, and a bomb that of no alien. */
const SHOT_COLORS = [Color.lime, Color.lime, Color.green];
const BOMB_COLORS = [Color.white, Color.orange, Color.red];

/** In rows a tick. */
const FAST_BOMB = 0.16;

/** Bold helps thin letters to be seen, and is not worth its bytes otherwise. */
function inkOf(color: Color, look: Look): Ink {
  return look.effects && !look.unicode ? color | BOLD : color;
}

function usesPixels({ look, viewport }: Scene): boolean {
  return look.unicode && look.effects && viewport.zoom >= 1.5;
}

/** The cells sideways for each row of cells, of a glyph that flies `heading` columns for each row. */
function slopeOf({ isShrunk, viewport: { scale } }: Scene, heading: number): number {
  return isShrunk ? heading * scale.x / scale.y : heading;
}

/** Calls `paint` for each of `length` pieces of a streak, from the tip back. */
function streak(
  length: number,
  colors: readonly Color[],
  paint: (back: number, color: Color) => void,
): void {
  const pieces = Math.max(1, Math.floor(length));
  for (let back = 0; back < pieces; back++) {
    const shade = Math.floor(back * colors.length / Math.max(pieces, colors.length));
    paint(back, colors[shade] ?? Color.white);
  }
}

/**
 * Where a row is one cell, a slanted bomb moves only as it enters the next, and a fast one, or
 * any without effects, two rows at a time until it is near. That halves its cost.
 */
export function asShown({ look, viewport }: Scene, bomb: Bomb): ShownBomb {
  if (viewport.scale.y >= 1.5 || bomb.y >= CANNON_ROW) return bomb;
  const rows = (bomb.speed > FAST_BOMB || !look.effects) && bomb.y < SHIELD_TOP - 1 ? 2 : 1;
  const y = rows * Math.floor(bomb.y / rows) + rows - 0.5;
  return { x: bomb.x + bomb.heading * (y - bomb.y), y, heading: bomb.heading };
}

/** A lance is long and pointed, and the outer shots of a fan lean. Somebody else's shot is a broken line. */
export function drawShot(scene: Scene, cannon: Cannon, shot: Shot): void {
  const { frame, look, viewport } = scene;
  const { lean, weapon } = shot;
  const { x, y } = toCell(viewport, shot);
  const colors = isCoop(scene.state)
    ? [seatColor(cannon.seat)]
    : weapon
    ? [WEAPON_COLORS[weapon]]
    : SHOT_COLORS;
  const isBroken = isMate(scene, cannon);
  const rows = Math.min(weapon === "lance" ? 3 : 1, Math.max(1, CANNON_ROW - shot.y)) *
    viewport.scale.y;
  if (usesPixels(scene)) {
    const slope = lean * viewport.scale.x / viewport.scale.y / 2;
    return streak(2 * rows, colors, (back, color) => {
      if (!isBroken || back % 2 === 0) {
        plot(frame, x - back * slope, Math.floor(2 * y) + back, color);
      }
    });
  }
  const upright = (look.unicode && look.effects ? "┃╎" : "|:").charAt(isBroken ? 1 : 0);
  const glyph = lean > 0 ? "/" : lean < 0 ? "\\" : upright;
  // Moving two rows at a time halves the cost, on a slow link and for a weapon's many shots.
  const tip = look.effects && !weapon && !isBroken ? y : y | 1;
  const slope = slopeOf(scene, lean);
  const column = x + slope * (y - tip);
  streak(rows, colors, (back, color) => {
    const shown = weapon === "lance" && back === 0 ? "^" : glyph;
    put(
      frame,
      column - back * slope,
      tip + back,
      shown,
      look.effects ? inkOf(color, look) : Color.lime,
    );
  });
}

/** Which way a bomb is seen to fly. One that is aimed nearly straight down looks straight. */
function sideOf({ heading }: ShownBomb): number {
  return Math.abs(heading) < 0.15 ? 0 : Math.sign(heading);
}

function drawPixelBomb({ frame, viewport }: Scene, bomb: ShownBomb): void {
  const tip = toCell(viewport, bomb);
  const lean = bomb.heading * viewport.scale.x / viewport.scale.y / 2;
  const y = Math.floor(2 * tip.y);
  streak(2 * viewport.scale.y + 1, BOMB_COLORS, (back, color) => {
    plot(frame, tip.x - Math.round(back * lean), y - back, color);
  });
  // A thin streak is the cannon's shot, so a bomb has a head: a cross, or a square if it slants.
  const side = sideOf(bomb);
  if (side) {
    plot(frame, tip.x, y - 1, Color.white);
    plot(frame, tip.x - side, y, Color.white);
    plot(frame, tip.x - side, y - 1, Color.white);
  } else for (const arm of [-1, 1]) plot(frame, tip.x + arm, y - 1, Color.white);
}

/** A slanted bomb has a tail at any size, to show which way it flies. */
function rowsOf({ look, viewport }: Scene, bomb: ShownBomb): number {
  return Math.max(1, Math.floor(viewport.scale.y)) + (sideOf(bomb) && look.effects ? 1 : 0);
}

export function clearAroundBomb(scene: Scene, bomb: ShownBomb): void {
  const { x, y } = toCell(scene.viewport, bomb);
  const rows = rowsOf(scene, bomb);
  // Blocks fill their cells, so among them a bomb needs room above and below too.
  const more = scene.look.unicode ? 1 : 0;
  const width = usesPixels(scene) ? 3 : 1;
  for (let back = -more; back < Math.max(rows, 1 + more) + (width >> 1); back++) {
    const middle = Math.floor(x) - Math.round(Math.max(0, back) * slopeOf(scene, bomb.heading));
    clearAround(scene, { x: middle - (width >> 1), y: Math.floor(y) - back, width, height: 1 });
  }
}

export function drawBomb(scene: Scene, bomb: ShownBomb): void {
  if (usesPixels(scene)) return drawPixelBomb(scene, bomb);
  const { frame, look, viewport } = scene;
  const heading = sideOf(bomb);
  const cell = toCell(viewport, bomb);
  // A narrow field has no cell for the outermost column, off which a slanted bomb bounces.
  const x = clamp(cell.x, 0, frame.width - 0.5);
  const { y } = cell;
  const tail = heading > 0 ? "\\" : heading < 0 ? "/" : "!";
  for (let back = 1; back < rowsOf(scene, bomb); back++) {
    put(
      frame,
      x - Math.round(back * slopeOf(scene, bomb.heading)),
      y - back,
      tail,
      inkOf(Color.white, look),
    );
  }
  const head = HEADS[look.unicode ? "unicode" : "ascii"][heading ? "slanted" : "straight"];
  // Among letters, a filled cell is seen first.
  const fill = look.effects && !look.unicode ? INVERSE : 0;
  put(frame, x, y, head, inkOf(Color.white, look) | fill);
}
