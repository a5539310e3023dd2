// What flies about: sparks on their way to a tree, and the spray of a hit.
import { cached } from "../../../graphics/cache.ts";
import { BOLD, Color } from "../../../graphics/color.ts";
import { drawEffects, EFFECT_TICKS } from "../../../graphics/effects.ts";
import { fill, type Frame, put } from "../../../graphics/frame.ts";
import { between, type Point, type Rect } from "../../../graphics/geometry.ts";
import { drawSprite, type Sprite } from "../../../graphics/sprite.ts";
import { toCell } from "../../../graphics/viewport.ts";
import { groundAt } from "../rules/land.ts";
import type { Spark, State } from "../state.ts";
import { smoulder } from "./art/props.ts";
import { uncoverFires } from "./fires.ts";
import { drawClear } from "./margins.ts";
import { type Scene, shrinkOf } from "./scene.ts";

const FLIGHT = { ticks: 36, hops: 6, arc: 3 };
/** Spray keeps close, so that it does not hide the fire that it came from. */
const SPRAY = 0.7;
/** World columns that it covers. */
const SPRAY_WIDTH = 8;

/** Where a spark lies, in the crown of its tree. */
export function perchOf({ level }: State, scene: Scene, { x }: Spark): Point {
  return { x, y: groundAt(level, x) - 3 * scene.squash };
}

function smoulderIn(scene: Scene): Sprite {
  return cached(scene.extras, [smoulder], () => smoulder(scene));
}

export function sparkCells(state: State, scene: Scene, spark: Spark): Rect {
  const { width, height } = smoulderIn(scene);
  const at = toCell(scene.viewport, perchOf(state, scene, spark));
  return { x: Math.round(at.x - width / 2), y: Math.round(at.y - height / 2), width, height };
}

/** On a dark patch, since a tree's colours would swallow thin strokes. */
function drawSmouldering(frame: Frame, state: State, scene: Scene, spark: Spark): void {
  const cells = sparkCells(state, scene, spark);
  fill(frame, cells, " ", Color.night, Color.night);
  if (scene.pixels || scene.isCompact) drawSprite(frame, smoulderIn(scene), cells.x, cells.y);
  else drawClear(frame, scene, smoulderIn(scene), perchOf(state, scene, spark));
}

export function drawSparks(frame: Frame, state: State, scene: Scene): void {
  if (state.phase === "burnt") return;
  for (const spark of state.sparks) {
    const part = Math.floor((state.tick - spark.thrownAt) / FLIGHT.ticks * FLIGHT.hops) /
      FLIGHT.hops;
    if (part >= 1) drawSmouldering(frame, state, scene, spark);
    else {
      const { x, y } = between(spark.from, perchOf(state, scene, spark), part);
      const at = toCell(scene.viewport, { x, y: y - FLIGHT.arc * Math.sin(Math.PI * part) });
      put(frame, at.x, at.y, "*", Color.yellow | BOLD);
    }
  }
}

/** The words of effects are captions, which `drawSigns` places. */
export function drawSpray(frame: Frame, state: State, scene: Scene): void {
  const { viewport, look } = scene;
  for (const effect of state.effects) {
    const age = state.tick - effect.born;
    if (age >= EFFECT_TICKS) continue;
    const spread = viewport.zoom * SPRAY * shrinkOf(scene);
    drawEffects(frame, [{ ...effect, text: "" }], state.tick, { viewport, look, spread });
    // A compact flame is so small that even this would hide it.
    if (scene.isCompact) uncoverFires(frame, state, scene, effect.x, SPRAY_WIDTH);
  }
}
