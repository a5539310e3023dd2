import type { Renderer } from "../../../engine/game.ts";
import type { Look } from "../../../graphics/color.ts";
import type { Size } from "../../../graphics/geometry.ts";
import { sceneRenderer } from "../../../graphics/scene.ts";
import type { State } from "../state.ts";
import { drawEdgeSigns } from "./edges.ts";
import { drawMonsters, drawMoveEffects, drawPlayer, MONSTER_DELAY, stride } from "./figures.ts";
import { drawExits, drawFootprints, drawWarnings, drawWormholes } from "./fittings.ts";
import { focusOf, prepareScene, type Scene } from "./scene.ts";
import { drawScenery } from "./scenery.ts";
import { drawCaption, drawVerdict } from "./signs.ts";
import { drawThings } from "./things.ts";

function drawScene(scene: Scene): void {
  const { state } = scene;
  drawScenery(scene);
  const part = stride(scene, MONSTER_DELAY);
  const shown = part < 1 ? state.move?.from : undefined;
  drawThings(scene, (shown ?? state.position).used);
  drawFootprints(scene);
  drawWarnings(scene);
  drawWormholes(scene);
  drawExits(scene, part);
  drawEdgeSigns(scene);
  if (state.position.fate !== "caught" || part < 1) drawPlayer(scene);
  drawMonsters(scene, part);
  drawMoveEffects(scene);
  drawVerdict(scene);
  drawCaption(scene);
}

export function renderer(size: Size, look: Look): Renderer<State> {
  const rooms = sceneRenderer({
    stageOf: ({ room }) => [room],
    prepare: (state: State) => prepareScene(state, size, look),
    focusOf,
    drawScene,
  });
  return { draw: (state, frame) => rooms.draw(state.review ?? state, frame) };
}
