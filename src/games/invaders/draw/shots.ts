// Shots are glyphs on a small field, and streaks of pixels on a large one.
import { BOLD, Color, type Ink, type Look } from "../../../graphics/color.ts";
import { plot, put } from "../../../graphics/frame.ts";
import { toCell } from "../../../graphics/viewport.ts";
import type { Bomb, Gun } from "../state.ts";
import type { Scene } from "./scene.ts";

/** The two poses of each gun's straight bomb. */
const BOMB_GLYPHS: Record<Gun, { ascii: string; unicode: string }> = {
  aimed: { ascii: "!V", unicode: "▼▾" },
  plunger: { ascii: "YT", unicode: "┳╋" },
  squiggly: { ascii: "SZ", unicode: "▚▞" },
};

/** From the tip to the tail. */
const SHOT_COLORS = [Color.white, Color.lime, Color.green];
const STRAIGHT_COLORS = [Color.yellow, Color.orange, Color.crimson];
const SLANTED_COLORS = [Color.pink, Color.magenta, Color.purple];

/** Bold helps thin letters to be seen, and is not worth its bytes otherwise. */
function inkOf(color: Color, look: Look): Ink {
  return look.effects && !look.unicode ? color | BOLD : color;
}

function usesPixels({ look, viewport }: Scene): boolean {
  return look.unicode && look.effects && viewport.zoom >= 1.5;
}

/** Calls `paint` for each of `length` pieces of a streak, from the tip back. */
function streak(
  length: number,
  colors: readonly Color[],
  paint: (back: number, color: Color) => void,
): void {
  const pieces = Math.floor(length);
  for (let back = 0; back < pieces; back++) {
    const shade = Math.floor(back * colors.length / Math.max(pieces, colors.length));
    paint(back, colors[shade] ?? Color.white);
  }
}

export function drawShot(scene: Scene): void {
  const { frame, look, state: { shot }, viewport } = scene;
  if (!shot) return;
  const { x, y } = toCell(viewport, shot);
  if (usesPixels(scene)) {
    return streak(2 * viewport.scale.y, SHOT_COLORS, (back, color) => {
      plot(frame, x, Math.floor(2 * y) + back, color);
    });
  }
  const glyph = look.unicode && look.effects ? "┃" : "|";
  // Moving two rows at a time in the cannon's colour halves its cost on a slow link.
  const tip = look.effects ? y : y | 1;
  streak(viewport.scale.y, SHOT_COLORS, (back, color) => {
    put(frame, x, tip + back, glyph, look.effects ? inkOf(color, look) : Color.lime);
  });
}

function drawPixelBomb({ frame, viewport }: Scene, bomb: Bomb): void {
  const tip = toCell(viewport, bomb);
  const lean = bomb.heading * viewport.scale.x / viewport.scale.y / 2;
  streak(2 * viewport.scale.y, bomb.heading ? SLANTED_COLORS : STRAIGHT_COLORS, (back, color) => {
    const y = Math.floor(2 * tip.y) - back;
    const wiggle = bomb.gun === "squiggly" && !bomb.heading ? y & 1 : 0;
    plot(frame, tip.x - back * lean + wiggle, y, color);
    if (bomb.gun !== "plunger" || bomb.heading || back !== 1) return;
    plot(frame, tip.x - 1, y, color);
    plot(frame, tip.x + 1, y, color);
  });
}

export function drawBomb(scene: Scene, bomb: Bomb): void {
  if (usesPixels(scene)) return drawPixelBomb(scene, bomb);
  const { frame, look, viewport } = scene;
  const { x, y } = toCell(viewport, bomb);
  if (!bomb.heading) {
    const poses = BOMB_GLYPHS[bomb.gun][look.unicode ? "unicode" : "ascii"];
    return streak(viewport.scale.y, STRAIGHT_COLORS, (back, color) => {
      put(frame, x, y - back, poses.charAt((y - back) & 1), inkOf(color, look));
    });
  }
  // A bare slash is too thin to see in time, so it trails behind a head.
  const slope = bomb.heading > 0 ? "\\" : "/";
  const head = look.unicode ? "●" : "o";
  streak(viewport.scale.y + (look.effects ? 1 : 0), SLANTED_COLORS, (back, color) => {
    const glyph = back === 0 && look.effects ? head : slope;
    put(frame, x - back * bomb.heading, y - back, glyph, inkOf(color, look));
  });
}
