import type { Look } from "../../../graphics/color.ts";
import type { Frame } from "../../../graphics/frame.ts";
import type { State } from "../state.ts";
import { drawOutbreaks } from "./flames.ts";
import { drawDragon, drawFireballs, drawKaiju } from "./monsters.ts";
import { drawLoads, drawPlane, drawPowerUp } from "./plane.ts";
import { drawScenery } from "./scenery.ts";
import { drawHappenings, drawSigns } from "./signs.ts";
import { viewOf } from "./view.ts";

/** From back to front. */
const LAYERS = [
  drawScenery,
  drawOutbreaks,
  drawKaiju,
  drawDragon,
  drawPowerUp,
  drawLoads,
  drawPlane,
  drawFireballs,
  drawHappenings,
  drawSigns,
];

export function draw(state: State, frame: Frame, look: Look): void {
  const view = viewOf(frame, look);
  for (const layer of LAYERS) layer(frame, state, view);
}
