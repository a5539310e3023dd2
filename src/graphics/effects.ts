import { BOLD, Color, type Look } from "./color.ts";
import { type Frame, put, write } from "./frame.ts";
import { clamp, type Point } from "./geometry.ts";
import { noise } from "./noise.ts";

/** Something brief to see at a point in the world. It never affects the rules. */
export interface Effect extends Point {
  kind: "burst" | "splash" | "label";
  color: Color;
  /** Points or a word, which floats upward. Any kind may carry one. */
  text?: string;
  born: number;
}

const SPARK_TICKS = 24;
export const EFFECT_TICKS = 48;
/** Sparks move only this often, since every step costs bytes on the link. */
const TICKS_A_STEP = 6;
const SPARK_GLYPHS = {
  burst: { ascii: "*+..", unicode: "*+··" },
  splash: { ascii: "o'..", unicode: "o°··" },
};

/** Adds an effect born at `tick`, and forgets those that are over. */
export function addEffect(effects: Effect[], tick: number, effect: Omit<Effect, "born">): void {
  while (effects[0] && tick - effects[0].born >= EFFECT_TICKS) effects.shift();
  effects.push({ ...effect, born: tick });
}

/** How a game's world lies on the frame. */
export interface Projection {
  toCell(point: Point): Point;
  /** 1 at 80x24, 2 where the field is twice that. */
  scale: number;
}

export function drawEffects(
  frame: Frame,
  effects: readonly Effect[],
  tick: number,
  { toCell, scale }: Projection,
  look: Look,
): void {
  for (const effect of effects) {
    if (tick - effect.born < SPARK_TICKS) {
      drawSparks(frame, effect, tick - effect.born, toCell(effect), scale, look);
    }
  }
  for (const effect of effects) {
    const age = tick - effect.born;
    if (!effect.text || age >= EFFECT_TICKS) continue;
    const at = toCell(effect);
    const x = clamp(Math.round(at.x - effect.text.length / 2), 0, frame.width - effect.text.length);
    const y = Math.max(0, Math.floor(at.y) - (age < SPARK_TICKS ? 1 : 2));
    // Over half-block art a cell's background may be any colour, even that of the text.
    write(frame, x, y, effect.text, effect.color | BOLD, Color.black);
  }
}

function drawSparks(
  frame: Frame,
  effect: Effect,
  age: number,
  at: Point,
  scale: number,
  look: Look,
): void {
  if (effect.kind === "label") return;
  const glyphs = SPARK_GLYPHS[effect.kind][look.unicode ? "unicode" : "ascii"];
  if (!look.effects) return put(frame, at.x, at.y, glyphs, effect.color);
  const step = Math.floor(age / TICKS_A_STEP);
  const count = Math.round(6 * scale);
  const arc = effect.kind === "burst" ? 2 * Math.PI : Math.PI;
  for (let spark = 0; spark < count; spark++) {
    const angle = arc * (spark + noise(effect.born, spark)) / count;
    const reach = (step + 1) * scale * (0.6 + 0.6 * noise(effect.born, spark, 1));
    const x = at.x + Math.cos(angle) * reach;
    const y = at.y - Math.sin(angle) * reach / 2;
    put(frame, x, y, glyphs.charAt(step), effect.color);
  }
}
