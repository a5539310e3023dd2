// The trees and houses, in whatever condition fire and water have left them.
import type { Frame } from "../../../../graphics/frame.ts";
import { mix } from "../../../../graphics/noise.ts";
import type { Level } from "../../level.ts";
import { damage, isWet } from "../../rules/fires.ts";
import { groundAt } from "../../rules/land.ts";
import { flameSize } from "../../rules/world.ts";
import type { State } from "../../state.ts";
import { THEME_ART } from "../art/themes.ts";
import { type Condition, tree } from "../art/trees.ts";
import { figure } from "../figures.ts";
import { shownSize } from "../fires.ts";
import { standClear } from "../margins.ts";
import { type Scene, shrinkOf, stand } from "../scene.ts";

const HASHES = { sound: 0, singed: 1, burnt: 2, wet: 3 };
const SINGED = 0.3;
/** Neighbouring trees char this much damage apart, so that they are not all redrawn at once. */
const STAGGER = 0.02;
/** World columns from a flame's edge to a tree, and from its middle to a house. */
const TREE_MARGIN = 2;
const HOUSE_MARGIN = 5.5;
/** Cells from a tree to the next, or to a house. */
const LEAST_ROOM = 2.6;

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
  const margin = TREE_MARGIN / shrinkOf(scene);
  return fires.some((fire) =>
    Math.abs(fire.x - plot.x) < flameSize(shownSize(fire)).width / 2 + margin
  );
}

/** In a compact field trees are thinned out, or they would run together into a hedge. */
function isCrowded({ plots }: Level, scene: Scene, x: number, lastTree: number): boolean {
  const room = LEAST_ROOM / scene.viewport.scale.x;
  return scene.isCompact && (x - lastTree < room ||
    plots.some((plot) => plot.kind === "house" && Math.abs(plot.x - x) < room));
}

export function drawTrees(frame: Frame, state: State, scene: Scene): void {
  const { level } = state;
  let lastTree = -Infinity;
  level.plots.forEach(({ kind, x }, index) => {
    if (kind !== "tree" || isCrowded(level, scene, x, lastTree)) return;
    lastTree = x;
    if (isHidden(state, scene, index)) return;
    const sprite = tree(scene, THEME_ART[level.theme], conditionOf(state, index), Math.floor(x));
    stand(frame, scene, sprite, { x, y: groundAt(level, x) });
  });
}

/** A house stands before a fire that is only beside it, so that both keep their shapes. */
export function drawHouses(
  frame: Frame,
  state: State,
  scene: Scene,
  side: "behind" | "before",
): void {
  state.level.plots.forEach(({ kind, x }, index) => {
    if (kind !== "house") return;
    const isBurnt = conditionOf(state, index) === "burnt";
    // In a compact field there is no room for both, and the fire matters more.
    const isBehind = isBurnt || scene.isCompact ||
      state.fires.some((fire) => Math.abs(fire.x - x) < HOUSE_MARGIN);
    if (isBehind !== (side === "behind")) return;
    const foot = { x, y: groundAt(state.level, x) };
    standClear(frame, scene, figure(scene, "house", Number(isBurnt)), foot);
  });
}

/** Stands for the conditions of all the plots. */
export function hashConditions(state: State): number {
  let hash = 0;
  for (let index = 0; index < state.level.plots.length; index++) {
    hash = (Math.imul(hash, 5) + HASHES[conditionOf(state, index)]) | 0;
  }
  return hash;
}

/** Stands for which trees are left out beside the flames. */
export function hashHidden(state: State, scene: Scene): number {
  return state.level.plots.reduce(
    (hash, _, index) => isHidden(state, scene, index) ? mix(hash, index) : hash,
    0,
  );
}
