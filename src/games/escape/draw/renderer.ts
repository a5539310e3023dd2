import type { Renderer } from "../../../engine/game.ts";
import { cached, createCache } from "../../../graphics/cache.ts";
import type { Look } from "../../../graphics/color.ts";
import type { Frame } from "../../../graphics/frame.ts";
import type { Size } from "../../../graphics/geometry.ts";
import type { State } from "../state.ts";
import { drawMonsters, drawMoveEffects, drawPlayer, MONSTER_DELAY, stride } from "./figures.ts";
import { drawExits, drawFootprints, drawWarnings, drawWormholes } from "./fittings.ts";
import { createScene, type Scene, viewportOf } from "./scene.ts";
import { drawScenery } from "./scenery.ts";
import { drawCaption, drawVerdict } from "./signs.ts";

function drawScene(scene: Scene): void {
  const { state } = scene;
  drawScenery(scene);
  drawFootprints(scene);
  const isCornered = drawWarnings(scene);
  drawWormholes(scene);
  drawExits(scene, stride(scene, MONSTER_DELAY));
  if (state.position.fate !== "caught" || stride(scene, MONSTER_DELAY) < 1) drawPlayer(scene);
  drawMonsters(scene);
  drawMoveEffects(scene);
  drawVerdict(scene);
  drawCaption(scene, isCornered);
}

export function renderer(_size: Size, look: Look): Renderer<State> {
  const scenes = createCache<Scene>();
  return {
    draw(state: State, frame: Frame): void {
      const scene = cached(scenes, [state.room], () => createScene(state, frame, look));
      scene.state = state;
      scene.frame = frame;
      scene.viewport = viewportOf(state, scene.framing);
      drawScene(scene);
    },
  };
}
