import { TICKS_PER_SECOND } from "../../../engine/buttons.ts";
import { cached } from "../../../graphics/cache.ts";
import { BOLD, Color, type Ink, INVERSE } from "../../../graphics/color.ts";
import { type Frame, writeLabel } from "../../../graphics/frame.ts";
import { clamp } from "../../../graphics/geometry.ts";
import { groundAt } from "../rules/land.ts";
import { eruptionColumns, isBeaten, isUp, nextAttack, stanceTicksLeft } from "../rules/titan.ts";
import { TITAN } from "../rules/world.ts";
import type { State, Titan } from "../state.ts";
import type { Attack } from "../tuning.ts";
import { titanSprite } from "./art/titan.ts";
import { inDots, uncoverFires } from "./flames.ts";
import { drawClear } from "./margins.ts";
import { drawMark, FLINCH_TICKS } from "./monsters.ts";
import { footRow, middleOn, type Scene, stand } from "./scene.ts";

/** It rises and sinks in this many steps, and this many are left of it when it is beaten. */
const STEPS = 6;
const REMAINS = 3;
const WARNINGS: Record<Attack, string> = {
  sparks: "SPARKS COMING",
  fireball: "FIREBALL COMING",
  eruption: "ERUPTION! GET CLEAR",
};

function stepsShown(state: State, titan: Titan): number {
  if (isUp(titan)) return STEPS;
  const part = (state.tick - titan.since) / state.tuning.titan.stances[titan.stance];
  const steps = Math.ceil(STEPS * (titan.stance === "rising" ? part : 1 - part));
  return clamp(steps, isBeaten(state, titan) ? REMAINS : 0, STEPS);
}

function labelOf(state: State, titan: Titan): [string, Ink] {
  if (titan.stance === "open") {
    const seconds = Math.ceil(stanceTicksLeft(state, titan) / TICKS_PER_SECOND);
    return [` SOAK IT ${seconds} `, Color.cyan | BOLD | INVERSE];
  }
  if (titan.stance === "shut") return ["SHUT: WAIT", Color.silver];
  return [` ${WARNINGS[nextAttack(state, titan)]} `, Color.red | BOLD | INVERSE];
}

export function drawTitan(frame: Frame, state: State, scene: Scene): void {
  const { titan, tick } = state;
  const steps = titan ? stepsShown(state, titan) : 0;
  if (!titan || steps === 0) return;
  const { stance, x } = titan;
  const pose = stance === "aiming" || stance === "open" ? stance : "shut";
  const stone = scene.look.effects && tick - titan.hitAt < FLINCH_TICKS ? Color.cyan : Color.gray;
  const sprite = cached(scene.figures, ["titan", pose, steps, stone], () => {
    const { width, height } = inDots(scene, TITAN);
    return titanSprite(pose, { width: width | 1, height }, steps / STEPS, scene.pixels, stone);
  });
  const foot = { x, y: groundAt(state.level, x) + 1 };
  if (scene.pixels) stand(frame, scene, sprite, foot);
  else drawClear(frame, scene, sprite, middleOn(scene, sprite, foot));
  uncoverFires(frame, state, scene, x, TITAN.width);
  if (!isUp(titan) || state.phase !== "flying") return;
  const row = Math.floor(footRow(scene, foot.y) - sprite.height) - 1;
  writeLabel(frame, x * scene.viewport.scale.x, row, ...labelOf(state, titan));
  for (const column of eruptionColumns(state, titan)) {
    drawMark(frame, state, scene, column);
  }
}
