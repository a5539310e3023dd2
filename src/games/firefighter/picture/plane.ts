// The plane, what it drops and what it picks up.
import { BOLD, Color, INVERSE } from "../../../engine/color.ts";
import { type Frame, put } from "../../../engine/frame.ts";
import { clamp } from "../../../engine/grid.ts";
import { blink, type Sprite, textSprite } from "../../../engine/sprite.ts";
import { groundAt } from "../land.ts";
import { isBoosted } from "../plane.ts";
import type { PowerUpKind } from "../settings.ts";
import type { State } from "../state.ts";
import { ALTITUDE, MARGIN, WORLD } from "../world.ts";
import { figure } from "./figures.ts";
import { flame } from "./flames.ts";
import { drawAt, standingOn, type View } from "./view.ts";

const FALL_TICKS = 70;
/** A power-up blinks for this long before it vanishes. */
const FADING_TICKS = 100;
const CRATES = {
  retardant: { label: "X", color: Color.pink },
  booster: { label: ">>", color: Color.lime },
};

function drawWreck(frame: Frame, state: State, view: View): void {
  const { x, heading } = state.plane;
  const part = Math.min(1, (state.tick - state.phaseStart) / FALL_TICKS);
  const glide = clamp(x + heading * 10 * part, MARGIN, WORLD.width - MARGIN);
  const y = ALTITUDE + (groundAt(state.level, glide) - 1 - ALTITUDE) * part * part;
  const blaze = flame(view, part < 1 ? 1 : 4, (state.tick >> 3) % 4);
  drawAt(frame, view, blaze, standingOn(view, blaze, { x: glide, y }));
  drawAt(frame, view, figure(view, "plane", { heading, tint: Color.gray }), { x: glide, y });
}

export function drawPlane(frame: Frame, state: State, view: View): void {
  if (state.phase === "crashed") return drawWreck(frame, state, view);
  const { plane: { x, heading, safeUntil }, tick } = state;
  const isGhostly = tick < safeUntil && blink(tick);
  // One ink costs far fewer bytes on a slow link.
  const tint = isGhostly ? Color.slate : view.look.effects ? undefined : Color.yellow;
  // The propeller turns as the plane moves a column, so that both share one update.
  const pose = view.look.effects ? Math.round(x * view.across - 0.5) : 0;
  const sprite = figure(view, "plane", { pose, heading, tint });
  drawAt(frame, view, sprite, { x, y: ALTITUDE });
  const at = view.toCell({ x, y: ALTITUDE });
  const tail = at.x - heading * (sprite.width / 2 + 1);
  if (isBoosted(state)) {
    for (let step = 0; step < 3 * view.scale; step++) {
      put(frame, tail - heading * step, at.y, step < 2 * view.scale ? "=" : "-", Color.lime);
    }
  }
  if (tick < safeUntil) {
    put(frame, at.x - sprite.width / 2 - 1, at.y, "(", Color.white);
    put(frame, at.x + sprite.width / 2 + 1, at.y, ")", Color.white);
  }
}

export function drawLoads(frame: Frame, state: State, view: View): void {
  // Loads wait with the fires during a scene, and would seem to hang in the air.
  if (state.phase !== "flying") return;
  for (const load of state.loads) {
    drawAt(frame, view, figure(view, load.kind, { pose: Math.floor(load.y / 2) }), load);
  }
}

export function crate(kind: PowerUpKind, scale: number): Sprite {
  const { label, color } = CRATES[kind];
  const box = `[${label}]`;
  const accents = Object.fromEntries([...box].map((glyph) => [glyph, color | BOLD | INVERSE]));
  const span = (left: string, middle: string, right: string, extra = 0): string =>
    left + middle.repeat(label.length + extra) + right;
  const rows = scale < 1.45 ? [span("/", "^", "\\"), box] : [
    span(" .", "-", ". "),
    span("(", "_", ")", 2),
    span(" \\", " ", "/ "),
    ` ${box} `,
  ];
  return textSprite(rows, Color.white, accents);
}

export function drawPowerUp(frame: Frame, state: State, view: View): void {
  const { powerUp, tick } = state;
  if (!powerUp) return;
  const isFading = powerUp.born + state.tuning.powerUp.lasts - tick < FADING_TICKS;
  if (isFading && !blink(tick)) return;
  const sway = Math.sin((tick - powerUp.born) / 20) * 0.6;
  drawAt(frame, view, crate(powerUp.kind, view.scale), { x: powerUp.x + sway, y: ALTITUDE });
}
