import type { Renderer } from "../../../engine/game.ts";
import type { Look } from "../../../graphics/color.ts";
import type { Frame } from "../../../graphics/frame.ts";
import type { Size } from "../../../graphics/geometry.ts";
import type { State } from "../state.ts";
import { drawFireballs } from "./fireballs.ts";
import { drawDragon } from "./monsters.ts";
import { drawPlanes } from "./planes.ts";
import { createScene } from "./scene.ts";
import { drawScenery } from "./scenery/scenery.ts";
import { drawBars } from "./signs/bars.ts";
import { drawSigns } from "./signs/signs.ts";
import { drawSparks, drawSpray } from "./sparks.ts";
import { drawLoads, drawPowerUp } from "./supplies.ts";
import { drawTitanSigns } from "./titan.ts";
import { drawBolts, drawPall, drawRain } from "./weather.ts";

/** From back to front. */
const LAYERS = [
  drawScenery,
  drawRain,
  drawBolts,
  drawBars,
  drawSpray,
  drawTitanSigns,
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
