// The renderer for a game whose stages differ in scale. What it works out for a stage is kept until
// it is given a state of another.
import { cached, createCache } from "./cache.ts";
import type { Frame } from "./frame.ts";
import type { Point } from "./geometry.ts";
import { createViewport, type Framing, type Viewport } from "./viewport.ts";

/** What drawing has in each frame, besides all that is kept. */
export interface Moment<State> {
  state: State;
  frame: Frame;
  viewport: Viewport;
}

interface ScenePlan<State, Kept> {
  /** The parts of a state that `prepare` reads. They are compared with `===`. */
  stageOf(state: State): readonly unknown[];
  prepare(state: State): Kept;
  /** The place in the world to keep in sight. */
  focusOf(state: State, kept: Kept): Point;
  drawScene(scene: Kept & Moment<State>): void;
}

export function sceneRenderer<State, Kept extends { framing: Framing }>(
  { stageOf, prepare, focusOf, drawScene }: ScenePlan<State, Kept>,
): { draw(state: State, frame: Frame): void } {
  const stage = createCache<Kept>();
  return {
    draw(state: State, frame: Frame): void {
      const kept = cached(stage, stageOf(state), () => prepare(state));
      const viewport = createViewport(kept.framing, focusOf(state, kept));
      drawScene(Object.assign(kept, { state, frame, viewport }));
    },
  };
}
