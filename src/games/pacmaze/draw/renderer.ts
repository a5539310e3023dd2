import type { Renderer } from "../../../engine/game.ts";
import { cached, createCache } from "../../../graphics/cache.ts";
import type { Look } from "../../../graphics/color.ts";
import { drawEffects } from "../../../graphics/effects.ts";
import type { Frame } from "../../../graphics/frame.ts";
import type { Size } from "../../../graphics/geometry.ts";
import { createViewport } from "../../../graphics/viewport.ts";
import type { State } from "../state.ts";
import { drawBoard, drawThings } from "./board.ts";
import { drawGhosts, drawPlayer } from "./figures.ts";
import { SMALLEST_SIZE } from "./layout.ts";
import { createScene, type Scene } from "./scene.ts";

function drawScene(scene: Scene): void {
  const { state, frame, viewport, look, layout } = scene;
  drawBoard(scene);
  drawThings(scene);
  const { phase } = state;
  if (phase === "playing" || phase === "ready" || phase === "gulp" || phase === "caught") {
    // Eyes go underneath, so that they never hide a ghost that matters.
    drawGhosts(scene, false);
    drawGhosts(scene, true);
  }
  if (phase !== "lost") drawPlayer(scene);
  const spread = layout.size / SMALLEST_SIZE;
  drawEffects(frame, state.effects, state.tick, { viewport, look, spread });
}

export function renderer(_size: Size, look: Look): Renderer<State> {
  const scenes = createCache<Scene>();
  return {
    draw(state: State, frame: Frame): void {
      const scene = cached(
        scenes,
        [state.level, state.rules],
        () => createScene(state, frame, look),
      );
      scene.state = state;
      scene.frame = frame;
      scene.viewport = createViewport({ ...scene.framing, focus: state.focus });
      drawScene(scene);
    },
  };
}
