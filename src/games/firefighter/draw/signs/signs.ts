// What the field tells the player in words and marks.
import { BOLD, Color, INVERSE } from "../../../../graphics/color.ts";
import { type Frame, put, writeLabel } from "../../../../graphics/frame.ts";
import type { Rect } from "../../../../graphics/geometry.ts";
import { seatColor, seatDigit } from "../../../../graphics/seats.ts";
import { isForestLost } from "../../rules/forest.ts";
import { tallyTotal } from "../../rules/tally.ts";
import { landingColumn } from "../../rules/wind.ts";
import { midLane } from "../../rules/world.ts";
import type { State } from "../../state.ts";
import { isWatched } from "../markings.ts";
import type { Scene } from "../scene.ts";
import { isInSight } from "../weather.ts";
import { captionsOf } from "./captions.ts";
import { drawMeter } from "./meters.ts";
import { drawCaption, keepClear, labelCells } from "./placing.ts";
import { drawTally } from "./tally.ts";

const SETBACKS = { fire: "A FIRE GOT AWAY", forest: "TOO MUCH FOREST HAS BURNT" };

function drawSights(frame: Frame, state: State, scene: Scene): void {
  const { height, look, viewport } = scene;
  for (const plane of state.planes) {
    if (!isWatched(scene, plane)) continue;
    const x = landingColumn(state, plane) * viewport.scale.x;
    const ink = (state.seats > 1 ? seatColor(plane.seat) : Color.cyan) | BOLD;
    put(frame, x, height - 1, look.unicode ? "▲" : "^", ink);
    if (state.seats > 1) put(frame, x + 1, height - 1, seatDigit(plane.seat), ink);
  }
}

/** Across the field, just under the lanes. Returns its cells. */
function drawHeadline(frame: Frame, state: State, scene: Scene, words: string, color: Color): Rect {
  const y = (0.5 + 2 * midLane(state.seats)) * scene.viewport.scale.y;
  const cells = labelCells(frame, words.length + 2, scene.width / 2, y);
  writeLabel(frame, scene.width / 2, y, ` ${words} `, color | BOLD | INVERSE);
  return cells;
}

/** A rush stops for neither a loss nor a tally, so each gets one line. Returns its cells. */
function drawRushNews(frame: Frame, state: State, scene: Scene): Rect | undefined {
  const { isRush, phase, setback, tick, tuning } = state;
  if (isRush && phase === "saved") {
    return drawHeadline(frame, state, scene, `ALL FIRES OUT +${tallyTotal(state)}`, Color.lime);
  }
  if (!setback || tick - setback.at >= tuning.rush.cloudburst.lasts) return undefined;
  const words = `${SETBACKS[setback.loss]}: ONE PLANE LESS`;
  return drawHeadline(frame, state, scene, words, Color.yellow);
}

export function drawSigns(frame: Frame, state: State, scene: Scene): void {
  if (state.phase === "burnt") {
    const words = isForestLost(state) ? SETBACKS.forest : "THE FIRE IS OUT OF CONTROL";
    return void drawHeadline(frame, state, scene, words, Color.yellow);
  }
  const headline = drawRushNews(frame, state, scene);
  const taken = headline ? [headline] : [];
  for (const fire of state.fires) {
    if (isInSight(state, fire.x)) taken.push(drawMeter(frame, state, scene, fire));
  }
  const captions = captionsOf(state, scene);
  if (captions.length > 0) keepClear(taken, state, scene);
  for (const caption of captions) drawCaption(frame, scene, taken, caption);
  if (state.phase === "saved" && !state.isRush) drawTally(frame, state, scene);
  if (state.hasSight && state.phase === "flying") drawSights(frame, state, scene);
}
