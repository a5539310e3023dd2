import type { Look } from "../../../engine/color.ts";
import { drawEffects } from "../../../engine/effects.ts";
import type { Frame } from "../../../engine/frame.ts";
import type { State } from "../state.ts";
import {
  drawDragon,
  drawFireballs,
  drawKaiju,
  drawLoads,
  drawPlane,
  drawPowerUp,
} from "./actors.ts";
import { drawFires, drawSmokes } from "./flames.ts";
import { drawScenery } from "./scenery.ts";
import { drawSigns } from "./signs.ts";
import { viewOf } from "./view.ts";

/** From back to front. */
const LAYERS = [
  drawScenery,
  drawSmokes,
  drawKaiju,
  drawFires,
  drawDragon,
  drawPowerUp,
  drawLoads,
  drawPlane,
  drawFireballs,
  drawSigns,
];

export function draw(state: State, frame: Frame, look: Look): void {
  const view = viewOf(frame, look);
  for (const layer of LAYERS) layer(frame, state, view);
  drawEffects(frame, state.effects, state.tick, view, look);
}
