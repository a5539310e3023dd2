// Everything that stays in its place, painted again only when some of it has changed.
import { cached } from "../../../graphics/cache.ts";
import { copyFrame, createFrame, type Frame, paste } from "../../../graphics/frame.ts";
import { mix } from "../../../graphics/noise.ts";
import type { Level } from "../level.ts";
import { droughtDegree } from "../rules/drought.ts";
import { damage, isWet } from "../rules/fires.ts";
import { groundAt } from "../rules/land.ts";
import { flameSize } from "../rules/world.ts";
import type { State } from "../state.ts";
import { THEME_ART } from "./art/themes.ts";
import { type Condition, tree } from "./art/trees.ts";
import { figure } from "./figures.ts";
import { beatOf, drawFires, shownSize } from "./flames.ts";
import { drawGlints, paintGround } from "./ground.ts";
import { drawClear } from "./margins.ts";
import { middleOn, type Scene, stand } from "./scene.ts";
import { paintSky } from "./sky.ts";
import { drawSmokes, leanOf } from "./smoke.ts";

const HASHES = { singed: 1, burnt: 2, wet: 3 };
const SINGED = 0.3;
/** Neighbouring trees char this much damage apart, so that they are not all redrawn at once. */
const STAGGER = 0.02;
/** World columns from a flame's edge to a tree, and from its middle to a house. */
const TREE_MARGIN = 2;
const HOUSE_MARGIN = 5.5;

function conditionOf(state: State, index: number): Condition {
  const isDripping = isWet(state, index);
  if (!state.scorch[index]) return isDripping ? "wet" : "sound";
  const lead = state.level.plots[index]?.kind === "tree" ? index % 7 * STAGGER : 0;
  const harm = damage(state, index) + lead;
  return harm >= 1 ? "burnt" : isDripping ? "wet" : harm >= SINGED ? "singed" : "sound";
}

/** In line art, what is left of a tree beside a flame would only blur the flame's shape. */
function isHidden(state: State, scene: Scene, index: number): boolean {
  const { fires, level } = state;
  const plot = level.plots[index];
  if (scene.pixels || plot?.kind !== "tree" || isWet(state, index)) return false;
  return fires.some((fire) =>
    Math.abs(fire.x - plot.x) < flameSize(shownSize(fire)).width / 2 + TREE_MARGIN
  );
}

function paintBare(level: Level, scene: Scene, isDry: boolean): Frame {
  const bare = createFrame(scene);
  const seed = level.plots.reduce((hash, { x }) => mix(hash, x), 0);
  const theme = THEME_ART[level.theme];
  paintSky(bare, scene, { theme, seed, hasDragon: level.hasDragon });
  paintGround(bare, level, scene, theme, isDry);
  return bare;
}

function plant(state: State, scene: Scene, spare?: Frame): Frame {
  const { level } = state;
  const isDry = droughtDegree(state) > 0;
  const bare = cached(scene.bare, [level, isDry], () => paintBare(level, scene, isDry));
  const frame = copyFrame(bare, spare);
  level.plots.forEach(({ kind, x }, index) => {
    if (kind !== "tree" || isHidden(state, scene, index)) return;
    const sprite = tree(scene, THEME_ART[level.theme], conditionOf(state, index), Math.floor(x));
    stand(frame, scene, sprite, { x, y: groundAt(level, x) });
  });
  return frame;
}

/** A house stands before a fire that is only beside it, so that both keep their shapes. */
function drawHouses(frame: Frame, state: State, scene: Scene, side: "behind" | "before"): void {
  state.level.plots.forEach(({ kind, x }, index) => {
    if (kind !== "house") return;
    const isBurnt = conditionOf(state, index) === "burnt";
    const isBehind = isBurnt || state.fires.some((fire) => Math.abs(fire.x - x) < HOUSE_MARGIN);
    if (isBehind !== (side === "behind")) return;
    const sprite = figure(scene, "house", { pose: Number(isBurnt) });
    const foot = { x, y: groundAt(state.level, x) };
    if (scene.pixels) stand(frame, scene, sprite, foot);
    else drawClear(frame, scene, sprite, middleOn(scene, sprite, foot));
  });
}

function kindle(frame: Frame, state: State, scene: Scene): Frame {
  drawGlints(frame, state, scene);
  drawSmokes(frame, state, scene);
  drawHouses(frame, state, scene, "behind");
  drawFires(frame, state, scene);
  drawHouses(frame, state, scene, "before");
  return frame;
}

/** Stands for the conditions of all the plots, and of the soil. */
function hashPlots(state: State, scene: Scene): number {
  let hash = Math.sign(droughtDegree(state));
  for (let index = 0; index < state.level.plots.length; index++) {
    const condition = conditionOf(state, index);
    if (isHidden(state, scene, index)) hash = mix(hash, 4 * index);
    else if (condition !== "sound") hash = mix(hash, 4 * index + HASHES[condition]);
  }
  return hash;
}

export function drawScenery(frame: Frame, state: State, scene: Scene): void {
  const plots = hashPlots(state, scene);
  const inputs = [state.level, plots, beatOf(state, scene), leanOf(state)];
  for (const fire of state.fires) inputs.push(fire.x, shownSize(fire));
  const burning = cached(scene.burning, inputs, (spare) => {
    const planted = cached(scene.planted, [state.level, plots], (old) => plant(state, scene, old));
    return kindle(copyFrame(planted, spare), state, scene);
  });
  paste(frame, burning, 0, 0);
}
