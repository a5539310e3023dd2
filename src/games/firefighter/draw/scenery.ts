// Everything that stays in its place, painted again only when some of it has changed.
import { createFrame, type Frame, paste } from "../../../graphics/frame.ts";
import { mix } from "../../../graphics/noise.ts";
import { remember } from "../../../graphics/remember.ts";
import type { Level } from "../level.ts";
import { damage } from "../rules/fires.ts";
import { groundAt } from "../rules/land.ts";
import type { State } from "../state.ts";
import { figure } from "./figures.ts";
import { beatOf, drawFires, shownSize } from "./flames.ts";
import { drawGlints, paintGround } from "./ground.ts";
import { paintMoon, paintSky } from "./sky.ts";
import { drawSmokes, leanOf } from "./smoke.ts";
import { type Condition, tree } from "./trees.ts";
import { drawAt, standingOn, type View } from "./view.ts";

/** Each frame is the one before it, with more on top. */
interface Scenery {
  bare: Frame;
  planted: Frame;
  burning: Frame;
  /** Hashes of all that `planted` and `burning` were painted from. */
  plantedFor?: number;
  burningFor?: number;
}

/** Views of one level at a time: the player's, and those of people watching. */
const VIEWS_KEPT = 6;
const SINGED = 0.3;
/** Neighbouring trees char this much damage apart, so that they are not all redrawn at once. */
const STAGGER = 0.02;
const sceneries = new WeakMap<Level, Map<string, Scenery>>();

function conditionOf(state: State, index: number): Condition {
  if (!state.scorch[index]) return "sound";
  const lead = state.level.plots[index]?.kind === "tree" ? index % 7 * STAGGER : 0;
  const harm = damage(state, index) + lead;
  return harm >= 1 ? "burnt" : harm >= SINGED ? "singed" : "sound";
}

function paintBare(level: Level, view: View): Scenery {
  const bare = createFrame(view);
  const seed = level.plots.reduce((hash, { x }) => mix(hash, x), 0);
  paintSky(bare, view, seed, level.dragon > 0);
  // The dragon flies at the moon's height, and would be hard to make out against it.
  if (!level.dragon) paintMoon(bare, view, seed);
  paintGround(bare, level, view);
  return { bare, planted: createFrame(view), burning: createFrame(view) };
}

function plant({ bare, planted }: Scenery, state: State, view: View): void {
  const { level } = state;
  paste(planted, bare, 0, 0);
  for (const layer of ["tree", "house"]) {
    level.plots.forEach(({ kind, x }, index) => {
      if (kind !== layer) return;
      const condition = conditionOf(state, index);
      const sprite = kind === "tree"
        ? tree(view, condition, Math.floor(x))
        : figure(view, "house", { pose: condition === "burnt" ? 1 : 0 });
      drawAt(planted, view, sprite, standingOn(view, sprite, { x, y: groundAt(level, x) }));
    });
  }
}

function kindle({ planted, burning }: Scenery, state: State, view: View): void {
  paste(burning, planted, 0, 0);
  drawGlints(burning, state, view);
  drawSmokes(burning, state, view);
  drawFires(burning, state, view);
}

function hashPlots(state: State): number {
  let hash = 0;
  for (let index = 0; index < state.level.plots.length; index++) {
    const condition = conditionOf(state, index);
    if (condition !== "sound") hash = mix(hash, 2 * index + (condition === "burnt" ? 2 : 1));
  }
  return hash;
}

function hashFires(state: State, view: View, plots: number): number {
  let hash = mix(mix(plots, beatOf(state, view)), leanOf(state));
  for (const fire of state.fires) hash = mix(mix(hash, Math.floor(fire.x)), shownSize(fire));
  return hash;
}

export function drawScenery(frame: Frame, state: State, view: View): void {
  const { level } = state;
  let views = sceneries.get(level);
  if (!views) sceneries.set(level, views = new Map());
  const scenery = remember(views, view.key, () => paintBare(level, view), VIEWS_KEPT);
  const plots = hashPlots(state);
  const fires = hashFires(state, view, plots);
  if (plots !== scenery.plantedFor) plant(scenery, state, view);
  if (fires !== scenery.burningFor) kindle(scenery, state, view);
  scenery.plantedFor = plots;
  scenery.burningFor = fires;
  paste(frame, scenery.burning, 0, 0);
}
