import type { Renderer } from "../../../engine/game.ts";
import type { Look } from "../../../graphics/color.ts";
import type { Frame } from "../../../graphics/frame.ts";
import type { Size } from "../../../graphics/geometry.ts";
import type { State } from "../state.ts";
import { drawBars } from "./bars.ts";
import { drawOutbreaks } from "./flames.ts";
import { drawDragon, drawFireballs, drawKaiju } from "./monsters.ts";
import { drawLoads, drawPlanes, drawPowerUp } from "./plane.ts";
import { createScene } from "./scene.ts";
import { drawScenery } from "./scenery.ts";
import { drawSigns, drawSpray } from "./signs.ts";
import { drawTitan } from "./titan.ts";
import { drawPall, drawRain, drawSparks } from "./weather.ts";

/** From back to front. */
const LAYERS = [
  drawScenery,
  drawRain,
  drawOutbreaks,
  drawBars,
  drawTitan,
  drawSpray,
  drawKaiju,
  drawSparks,
  drawDragon,
  drawPall,
  drawPowerUp,
  drawLoads,
  drawPlanes,
  drawFireballs,
  drawSigns,
];

export function renderer(size: Size, look: Look, own: readonly number[]): Renderer<State> {
  const scene = createScene(size, look, own);
  return {
    draw(state: State, frame: Frame): void {
      for (const layer of LAYERS) layer(frame, state, scene);
    },
  };
}
