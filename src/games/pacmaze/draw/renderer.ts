import type { Renderer } from "../../../engine/game.ts";
import type { Look } from "../../../graphics/color.ts";
import { drawEffects } from "../../../graphics/effects.ts";
import type { Size } from "../../../graphics/geometry.ts";
import { sceneRenderer } from "../../../graphics/scene.ts";
import type { State } from "../state.ts";
import { drawBoard, drawThings } from "./board.ts";
import { drawGhosts, drawPlayer } from "./figures.ts";
import { SMALLEST_SIZE } from "./layout.ts";
import { prepareScene, type Scene } from "./scene.ts";

function drawScene(scene: Scene): void {
  const { state, frame, viewport, look, layout } = scene;
  drawBoard(scene);
  drawThings(scene);
  const { phase } = state;
  if (phase === "playing" || phase === "ready" || phase === "gulp" || phase === "caught") {
    drawGhosts(scene);
  }
  if (phase !== "lost") drawPlayer(scene);
  const spread = layout.size / SMALLEST_SIZE;
  drawEffects(frame, state.effects, state.tick, { viewport, look, spread });
}

export function renderer(size: Size, look: Look): Renderer<State> {
  return sceneRenderer({
    stageOf: ({ level, rules }) => [level, rules.fruitKind],
    prepare: (state: State) => prepareScene(state, size, look),
    focusOf: ({ focus }) => focus,
    drawScene,
  });
}
