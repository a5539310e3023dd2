import { TICKS_PER_SECOND } from "../../../engine/buttons.ts";
import { cached } from "../../../graphics/cache.ts";
import { BOLD, Color, INVERSE } from "../../../graphics/color.ts";
import { type Frame, type Span, writeLabel } from "../../../graphics/frame.ts";
import { clamp, type Point } from "../../../graphics/geometry.ts";
import type { Sprite } from "../../../graphics/sprite.ts";
import { groundAt } from "../rules/land.ts";
import { eruptionColumns, isBeaten, isUp, nextAttack, stanceTicksLeft } from "../rules/titan.ts";
import { TITAN } from "../rules/world.ts";
import type { State, Titan } from "../state.ts";
import type { Attack } from "../tuning.ts";
import { titanSprite } from "./art/titan.ts";
import { drawMark } from "./fireballs.ts";
import { uncoverFires } from "./fires.ts";
import { standClear } from "./margins.ts";
import { isFlinching } from "./monsters.ts";
import { motionOf } from "./motion.ts";
import { footRow, inDots, type Scene } from "./scene.ts";

/** The share of it that is left standing when it is beaten. */
const REMAINS = 0.5;
const WARNINGS: Record<Attack, string> = {
  sparks: "SPARKS COMING",
  fireball: "FIREBALL COMING",
  eruption: "ERUPTION! GET CLEAR",
};

/** How much of it is out of the ground. */
function shareShown(state: State, scene: Scene, titan: Titan): number {
  if (isUp(titan)) return 1;
  const steps = motionOf(state, scene).titanSteps;
  const part = (state.tick - titan.since) / state.tuning.titan.stances[titan.stance];
  const share = Math.ceil(steps * (titan.stance === "rising" ? part : 1 - part)) / steps;
  return clamp(share, isBeaten(state, titan) ? REMAINS : 0, 1);
}

function labelOf(state: State, titan: Titan): Span {
  if (titan.stance === "open") {
    const seconds = Math.ceil(stanceTicksLeft(state, titan) / TICKS_PER_SECOND);
    return { text: ` SOAK IT ${seconds} `, ink: Color.cyan | BOLD | INVERSE };
  }
  if (titan.stance === "shut") return { text: "SHUT: WAIT", ink: Color.silver };
  return { text: ` ${WARNINGS[nextAttack(state, titan)]} `, ink: Color.red | BOLD | INVERSE };
}

/** Undefined while there is none to see. */
export function titanFigure(state: State, scene: Scene): Sprite | undefined {
  const { titan } = state;
  const shown = titan ? shareShown(state, scene, titan) : 0;
  if (!titan || shown === 0) return undefined;
  const { stance, hitAt } = titan;
  const pose = stance === "aiming" || stance === "open" ? stance : "shut";
  const stone = isFlinching(state, scene, hitAt) ? Color.cyan : Color.gray;
  return cached(scene.extras, [pose, shown, stone], () => {
    const { width, height } = inDots(scene, TITAN);
    return titanSprite(pose, { width: width | 1, height }, shown, scene.pixels, stone);
  });
}

function footOf({ level }: State, { x }: Titan): Point {
  return { x, y: groundAt(level, x) + 1 };
}

export function drawTitan(frame: Frame, state: State, scene: Scene): void {
  const sprite = titanFigure(state, scene);
  if (!state.titan || !sprite) return;
  const foot = footOf(state, state.titan);
  standClear(frame, scene, sprite, foot);
  uncoverFires(frame, state, scene, foot.x, TITAN.width);
}

/** What it is about to do, and where. */
export function drawTitanSigns(frame: Frame, state: State, scene: Scene): void {
  const { titan } = state;
  if (!titan || !isUp(titan) || state.phase !== "flying") return;
  const height = inDots(scene, TITAN).height / (scene.pixels ? 2 : 1);
  const row = Math.floor(footRow(scene, footOf(state, titan).y) - height) - 1;
  const { text, ink } = labelOf(state, titan);
  writeLabel(frame, titan.x * scene.viewport.scale.x, row, text, ink);
  for (const column of eruptionColumns(state, titan)) drawMark(frame, state, scene, column);
}
