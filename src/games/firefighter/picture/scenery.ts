// Everything that stands still, painted once and again only when something chars.
import { createFrame, type Frame, paste } from "../../../engine/frame.ts";
import { mix } from "../../../engine/rng.ts";
import { damage } from "../fires.ts";
import { groundAt } from "../land.ts";
import type { Level } from "../level.ts";
import type { State } from "../state.ts";
import { figure } from "./figures.ts";
import { paintGround } from "./ground.ts";
import { paintMoon, paintSky } from "./sky.ts";
import { type Condition, tree } from "./trees.ts";
import { cached, drawAt, standingOn, type View } from "./view.ts";

interface Scenery {
  bare: Frame;
  planted: Frame;
  /** Those of the plots in `planted`. */
  conditions: Condition[];
}

/** Views of one level at a time: the player's, and those of people watching. */
const VIEWS_KEPT = 8;
const SINGED = 0.3;
const sceneries = new WeakMap<Level, Map<string, Scenery>>();

function conditionOf(state: State, index: number): Condition {
  const harm = damage(state, index);
  return harm >= 1 ? "burnt" : harm >= SINGED ? "singed" : "sound";
}

function paintBare(level: Level, view: View): Scenery {
  const bare = createFrame(view);
  const seed = level.plots.reduce((hash, { x }) => mix(hash, x), 0);
  paintSky(bare, view, seed);
  // The dragon flies at the moon's height, and would be hard to make out against it.
  if (!level.dragon) paintMoon(bare, view, seed);
  paintGround(bare, level, view);
  return { bare, planted: createFrame(view), conditions: [] };
}

function plant({ bare, planted, conditions }: Scenery, level: Level, view: View): void {
  paste(planted, bare, 0, 0);
  for (const layer of ["tree", "house"]) {
    level.plots.forEach(({ kind, x }, index) => {
      if (kind !== layer) return;
      const condition = conditions[index] ?? "sound";
      const sprite = kind === "tree"
        ? tree(view, condition, Math.floor(x))
        : figure(view, "house", { pose: condition === "burnt" ? 1 : 0 });
      drawAt(planted, view, sprite, standingOn(view, sprite, { x, y: groundAt(level, x) }));
    });
  }
}

export function drawScenery(frame: Frame, state: State, view: View): void {
  const { level } = state;
  const views = sceneries.get(level) ?? new Map<string, Scenery>();
  sceneries.set(level, views);
  const scenery = cached(views, VIEWS_KEPT, view.key, () => paintBare(level, view));
  if (level.plots.some((_, index) => scenery.conditions[index] !== conditionOf(state, index))) {
    scenery.conditions = level.plots.map((_, index) => conditionOf(state, index));
    plant(scenery, level, view);
  }
  paste(frame, scenery.planted, 0, 0);
}
