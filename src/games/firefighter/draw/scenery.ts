// Everything that stays in its place, painted again only when some of it has changed.
import { cached } from "../../../graphics/cache.ts";
import { copyFrame, createFrame, type Frame, paste } from "../../../graphics/frame.ts";
import { mix } from "../../../graphics/noise.ts";
import type { Level } from "../level.ts";
import { damage } from "../rules/fires.ts";
import { groundAt } from "../rules/land.ts";
import type { State } from "../state.ts";
import { type Condition, tree } from "./art/trees.ts";
import { figure } from "./figures.ts";
import { beatOf, drawFires, shownSize } from "./flames.ts";
import { drawGlints, paintGround } from "./ground.ts";
import { type Scene, stand } from "./scene.ts";
import { paintMoon, paintSky } from "./sky.ts";
import { drawSmokes, leanOf } from "./smoke.ts";

const SINGED = 0.3;
/** Neighbouring trees char this much damage apart, so that they are not all redrawn at once. */
const STAGGER = 0.02;

function conditionOf(state: State, index: number): Condition {
  if (!state.scorch[index]) return "sound";
  const lead = state.level.plots[index]?.kind === "tree" ? index % 7 * STAGGER : 0;
  const harm = damage(state, index) + lead;
  return harm >= 1 ? "burnt" : harm >= SINGED ? "singed" : "sound";
}

function paintBare(level: Level, scene: Scene): Frame {
  const bare = createFrame(scene);
  const seed = level.plots.reduce((hash, { x }) => mix(hash, x), 0);
  paintSky(bare, scene, seed, level.dragon > 0);
  // The dragon flies at the moon's height, and would be hard to make out against it.
  if (!level.dragon) paintMoon(bare, scene, seed);
  paintGround(bare, level, scene);
  return bare;
}

function plant(state: State, scene: Scene, spare?: Frame): Frame {
  const { level } = state;
  const frame = copyFrame(cached(scene.bare, [level], () => paintBare(level, scene)), spare);
  for (const layer of ["tree", "house"]) {
    level.plots.forEach(({ kind, x }, index) => {
      if (kind !== layer) return;
      const condition = conditionOf(state, index);
      const sprite = kind === "tree"
        ? tree(scene, condition, Math.floor(x))
        : figure(scene, "house", { pose: condition === "burnt" ? 1 : 0 });
      stand(frame, scene, sprite, { x, y: groundAt(level, x) });
    });
  }
  return frame;
}

function kindle(frame: Frame, state: State, scene: Scene): Frame {
  drawGlints(frame, state, scene);
  drawSmokes(frame, state, scene);
  drawFires(frame, state, scene);
  return frame;
}

/** Stands for the conditions of all the plots. */
function hashPlots(state: State): number {
  let hash = 0;
  for (let index = 0; index < state.level.plots.length; index++) {
    const condition = conditionOf(state, index);
    if (condition !== "sound") hash = mix(hash, 2 * index + (condition === "burnt" ? 2 : 1));
  }
  return hash;
}

export function drawScenery(frame: Frame, state: State, scene: Scene): void {
  const plots = hashPlots(state);
  const inputs = [state.level, plots, beatOf(state, scene), leanOf(state)];
  for (const fire of state.fires) inputs.push(fire.x, shownSize(fire));
  const burning = cached(scene.burning, inputs, (spare) => {
    const planted = cached(scene.planted, [state.level, plots], (old) => plant(state, scene, old));
    return kindle(copyFrame(planted, spare), state, scene);
  });
  paste(frame, burning, 0, 0);
}
