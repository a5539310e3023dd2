import { BOLD, type Color, type Look } from "./color.ts";
import { type Frame, put, writeLabel } from "./frame.ts";
import type { Point } from "./geometry.ts";
import { noise } from "./noise.ts";
import { toCell, type Viewport } from "./viewport.ts";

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

interface EffectStyle {
  viewport: Viewport;
  look: Look;
  /** How many sparks there are and how far they fly. 1 suits a field of 80x22. */
  spread: number;
}

export function drawEffects(
  frame: Frame,
  effects: readonly Effect[],
  tick: number,
  style: EffectStyle,
): void {
  for (const effect of effects) {
    if (tick - effect.born < SPARK_TICKS) drawSparks(frame, effect, tick - effect.born, style);
  }
  for (const effect of effects) {
    const age = tick - effect.born;
    if (!effect.text || age >= EFFECT_TICKS) continue;
    const at = toCell(style.viewport, effect);
    const y = Math.max(0, Math.floor(at.y) - (age < SPARK_TICKS ? 1 : 2));
    writeLabel(frame, at.x, y, effect.text, effect.color | BOLD);
  }
}

function drawSparks(frame: Frame, effect: Effect, age: number, style: EffectStyle): void {
  if (effect.kind === "label") return;
  const { viewport, look, spread } = style;
  const at = toCell(viewport, effect);
  const glyphs = SPARK_GLYPHS[effect.kind][look.unicode ? "unicode" : "ascii"];
  if (!look.effects) return put(frame, at.x, at.y, glyphs, effect.color);
  const step = Math.floor(age / TICKS_A_STEP);
  const count = Math.round(6 * spread);
  const arc = effect.kind === "burst" ? 2 * Math.PI : Math.PI;
  for (let spark = 0; spark < count; spark++) {
    const angle = arc * (spark + noise(effect.born, spark)) / count;
    const reach = (step + 1) * spread * (0.6 + 0.6 * noise(effect.born, spark, 1));
    const x = at.x + Math.cos(angle) * reach;
    const y = at.y - Math.sin(angle) * reach / 2;
    put(frame, x, y, glyphs.charAt(step), effect.color);
  }
}
