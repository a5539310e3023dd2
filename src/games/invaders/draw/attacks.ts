// The warnings of a boss's attacks, and its beams.
import { BOLD, Color, INVERSE } from "../../../graphics/color.ts";
import { fill, put } from "../../../graphics/frame.ts";
import type { Rect } from "../../../graphics/geometry.ts";
import { attacksOf, beamColumn } from "../rules/boss.ts";
import { GROUND } from "../rules/field.ts";
import { drawAlarm } from "./chargers.ts";
import { cellsOf } from "./framing.ts";
import { hushScenery } from "./margins.ts";
import type { Scene } from "./scene.ts";

/** Two dotted lines mark where a beam will be, and turn to `!` just before it comes. */
function drawBeam(scene: Scene, cells: Rect, ticksToGo: number): void {
  const { frame, look } = scene;
  if (ticksToGo <= 0) {
    const edge = Math.ceil(cells.width / 4);
    const middle = { ...cells, x: cells.x + edge, width: cells.width - 2 * edge };
    const fills = look.unicode ? 0 : INVERSE;
    fill(frame, cells, look.unicode ? "█" : "|", Color.cyan | fills, Color.black);
    return fill(frame, middle, look.unicode ? "█" : "|", Color.white | fills, Color.black);
  }
  hushScenery(scene, cells);
  // They start at the ground, since that is where the player looks.
  for (let y = cells.y + cells.height - 1; y >= cells.y; y -= look.effects ? 1 : 2) {
    for (const x of [cells.x, cells.x + cells.width - 1]) {
      put(frame, x, y, ticksToGo > 30 ? ":" : "!", Color.red | BOLD);
    }
  }
}

export function drawAttacks(scene: Scene): void {
  const { state, viewport } = scene;
  if (!state.boss || state.phase === "cleared" || state.phase === "landed") return;
  for (const { firesAt, from } of attacksOf(state)) {
    const { width } = state.tuning.boss.beam;
    const x = beamColumn(from) - width / 2;
    const y = from.y + from.height;
    const below = cellsOf(viewport, { x, y, width, height: GROUND - y });
    if (from.kind === "laser") drawBeam(scene, below, firesAt - state.clock);
    if (state.clock < firesAt) drawAlarm(scene, below.x + (below.width >> 1), below.y);
  }
}
