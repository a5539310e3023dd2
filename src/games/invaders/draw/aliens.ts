// The formation. Only an alien or two moves in a tick, so its picture is kept and mended.
import { cached } from "../../../graphics/cache.ts";
import { copyFrame, type Frame, paste } from "../../../graphics/frame.ts";
import type { Rect } from "../../../graphics/geometry.ts";
import { blink } from "../../../graphics/sprite.ts";
import type { Kind } from "../settings.ts";
import type { State } from "../state.ts";
import { copyArea, hushScenery } from "./margins.ts";
import { cellsUnder, footOf, type Marcher, posesOf, type Scene, stand } from "./scene.ts";

/** The aliens from `first` up to `end` are drawn `by` columns from where they are. */
interface Shift {
  first: number;
  end: number;
  by: number;
}

/** Without effects a drop is shown at this many aliens a tick, unless that would take too long. */
const DROPS_A_TICK = 0.4;
const LONGEST_DROP_TICKS = 140;
const NO_SHIFT: Shift = { first: 0, end: 0, by: 0 };

/** Lines up the rank that is in mid-step with the greater part of it. A drop is shown as it is. */
function closeRanks({ aliens, march: { dropping, heading, next } }: State): Shift {
  const row = aliens[next]?.row;
  if (dropping || row === undefined) return NO_SHIFT;
  const first = aliens.findIndex((alien) => alien.row === row);
  const end = aliens.findLastIndex((alien) => alien.row === row) + 1;
  return next - first < end - next
    ? { first, end: next, by: -heading }
    : { first: next, end, by: heading };
}

/**
 * A drop is the costliest thing to send, so the upper ranks show theirs a moment late. Only tall
 * aliens do, since their old row is still within their hit box.
 */
function lateToDrop({ aliens, level, march, phase, tick, tuning }: State): Shift {
  if (march.dropAt === 0 || level.pitch.y < 2 || phase === "landed") return NO_SHIFT;
  const age = tick - (march.dropAt - tuning.march.dropGap);
  const end = march.dropping ? march.next : aliens.length;
  return {
    first: 1 + age * Math.max(DROPS_A_TICK, aliens.length / LONGEST_DROP_TICKS),
    end,
    by: -march.heading,
  };
}

function marcherAt(scene: Scene, kind: Kind, pose: 0 | 1, x: number, y: number): Marcher {
  const isRaised = scene.isShrunk && scene.look.unicode && footOf(scene, y) % 1 > 0;
  const sprite = posesOf(scene, kind, scene.room, isRaised)[pose];
  return { kind, pose, x, y, sprite, cells: cellsUnder(scene, sprite, x, y) };
}

/** The box round two others. */
function joined(one: Rect | undefined, other: Rect | undefined): Rect | undefined {
  if (!one || !other) return one ?? other;
  const x = Math.min(one.x, other.x);
  const y = Math.min(one.y, other.y);
  const width = Math.max(one.x + one.width, other.x + other.width) - x;
  return { x, y, width, height: Math.max(one.y + one.height, other.y + other.height) - y };
}

/** Brings the scene's marchers up to date, and returns the box round all that have changed. */
function placeMarchers(scene: Scene): Rect | undefined {
  const { look: { effects }, marchers, state } = scene;
  const { aliens } = state;
  // Winners dance.
  const dance = state.phase === "landed" && blink(state.tick) ? 1 : 0;
  // Without effects a rank steps as one and in one pose, so that a terminal can slide all of it.
  const { first, end, by } = effects ? NO_SHIFT : closeRanks(state);
  const late = effects ? NO_SHIFT : lateToDrop(state);
  let changed: Rect | undefined;
  while (marchers.length > aliens.length) changed = joined(changed, marchers.pop()?.cells);
  for (let index = 0; index < aliens.length; index++) {
    const alien = aliens[index];
    const shown = marchers[index];
    let marcher: Marcher | undefined;
    if (alien && !alien.flight) {
      const pose = (effects ? alien.pose : 0) ^ dance ? 1 : 0;
      const isLate = index >= late.first && index < late.end;
      const x = alien.x + (isLate ? late.by : index >= first && index < end ? by : 0);
      const y = isLate ? alien.y - 1 : alien.y;
      const isInPlace = shown !== undefined && shown.x === x && shown.y === y;
      if (isInPlace && shown.pose === pose && shown.kind === alien.kind) continue;
      marcher = marcherAt(scene, alien.kind, pose, x, y);
    }
    marchers[index] = marcher;
    changed = joined(joined(changed, shown?.cells), marcher?.cells);
  }
  return changed;
}

/** Whether two figures share a row, and have margins that touch. */
function areClose(one: Rect, other: Rect): boolean {
  return one.y < other.y + other.height && other.y < one.y + one.height &&
    one.x <= other.x + other.width + 1 && other.x <= one.x + one.width + 1;
}

/** The lowest rank comes last: where two share a row, it is the one that a shot would hit. */
function drawMarchers(scene: Scene, near?: Rect): void {
  for (let index = scene.marchers.length - 1; index >= 0; index--) {
    const marcher = scene.marchers[index];
    if (!marcher || (near && !areClose(marcher.cells, near))) continue;
    hushScenery(scene, marcher.cells);
    stand(scene, marcher.sprite, marcher.x, marcher.y);
  }
}

/** Draws the formation over all that is on the frame. */
export function drawFormation(scene: Scene): void {
  placeMarchers(scene);
  drawMarchers(scene);
}

/** Fills the frame with `sky` and the formation, drawing only the aliens that have changed. */
export function pasteFormation(scene: Scene, sky: Frame): void {
  const { frame } = scene;
  const changed = placeMarchers(scene);
  const ranks = cached(scene.ranks, [sky], (spare) => {
    paste(frame, sky, 0, 0);
    drawMarchers(scene);
    return copyFrame(frame, spare);
  });
  frame.cells.set(ranks.cells);
  if (!changed) return;
  copyArea(frame, sky, changed, 1);
  drawMarchers(scene, changed);
  copyArea(ranks, frame, changed, 1);
}
