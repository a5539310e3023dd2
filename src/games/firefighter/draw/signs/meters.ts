// Each fire's size, in the ground under it.
import { Color } from "../../../../graphics/color.ts";
import { type Frame, paste } from "../../../../graphics/frame.ts";
import type { Rect } from "../../../../graphics/geometry.ts";
import { isDangerous } from "../../rules/fires.ts";
import type { Fire, State } from "../../state.ts";
import { footRow, keep, type Scene } from "../scene.ts";
import { labelCells } from "./placing.ts";
import { barText, rowOf } from "./strips.ts";

/** The most that one digit can say. */
const MOST_SHOWN = 9;

/** A bar is full when the fire is out of control. Where bars would overlap, a digit gives the size. */
function meterText(scene: Scene, full: number, length: number): string {
  if (scene.isCompact) return `[${Math.min(full, MOST_SHOWN)}]`;
  const bar = barText(scene.look, full, length);
  return scene.pixels ? bar : `[${bar}]`;
}

function meterOf(state: State, scene: Scene, fire: Fire): Frame {
  const length = scene.set === "large" || scene.isCompact ? 10 : 5;
  const full = Math.ceil(length * fire.size / state.tuning.fire.max);
  const isUrgent = isDangerous(state, fire);
  const key = isUrgent ? -full : full;
  const known = scene.meters.get(key);
  if (known) return known;
  const ink = isUrgent ? Color.red : full > length / 2 ? Color.orange : Color.gold;
  return keep(scene.meters, key, rowOf([{ text: meterText(scene, full, length), ink }]));
}

/** Returns its cells. */
export function drawMeter(frame: Frame, state: State, scene: Scene, fire: Fire): Rect {
  const { scale, zoom } = scene.viewport;
  const meter = meterOf(state, scene, fire);
  // A compact field has no row to spare under the surface.
  const y = Math.ceil(footRow(scene, fire.y) + (scene.isCompact ? 0 : zoom / 2));
  const cells = labelCells(frame, meter.width, fire.x * scale.x, y);
  paste(frame, meter, cells.x, cells.y);
  return cells;
}
