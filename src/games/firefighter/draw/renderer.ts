import type { Renderer } from "../../../engine/game.ts";
import type { Look } from "../../../graphics/color.ts";
import type { Frame } from "../../../graphics/frame.ts";
import type { Size } from "../../../graphics/geometry.ts";
import type { State } from "../state.ts";
import { drawOutbreaks } from "./flames.ts";
import { drawDragon, drawFireballs, drawKaiju } from "./monsters.ts";
import { drawLoads, drawPlane, drawPowerUp } from "./plane.ts";
import { createScene } from "./scene.ts";
import { drawScenery } from "./scenery.ts";
import { drawDrought, drawSigns, drawSparks } from "./signs.ts";

/** From back to front. */
const LAYERS = [
  drawScenery,
  drawOutbreaks,
  drawDrought,
  drawSparks,
  drawKaiju,
  drawDragon,
  drawPowerUp,
  drawLoads,
  drawPlane,
  drawFireballs,
  drawSigns,
];

export function renderer(size: Size, look: Look): Renderer<State> {
  const scene = createScene(size, look);
  return {
    draw(state: State, frame: Frame): void {
      for (const layer of LAYERS) layer(frame, state, scene);
    },
  };
}
