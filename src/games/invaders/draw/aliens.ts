// The formation and the saucer.
import { roundTo } from "../../../graphics/geometry.ts";
import { blink, drawSprite, poseAt } from "../../../graphics/sprite.ts";
import { toCell } from "../../../graphics/viewport.ts";
import { SAUCER_HEIGHT } from "../rules/field.ts";
import type { Kind } from "../settings.ts";
import type { State } from "../state.ts";
import type { Poses } from "./art/sprites.ts";
import { cellsUnder, posesOf, type Scene, stand } from "./scene.ts";
import { hasLoudScenery, hushScenery } from "./scenery.ts";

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

export function drawAliens(scene: Scene): void {
  const { look: { effects }, state } = scene;
  const { aliens } = state;
  // Winners dance.
  const dance = state.phase === "landed" && blink(state.tick) ? 1 : 0;
  // Without effects a rank steps as one and in one pose, so that a terminal can slide all of it.
  const { first, end, by } = effects ? NO_SHIFT : closeRanks(state);
  const late = effects ? NO_SHIFT : lateToDrop(state);
  const isLoud = hasLoudScenery(scene);
  const kinds: Partial<Record<Kind, Poses>> = {};
  for (let index = 0; index < aliens.length; index++) {
    const alien = aliens[index];
    if (!alien || alien.flight) continue;
    const poses = kinds[alien.kind] ??= posesOf(scene, alien.kind);
    const sprite = (effects ? alien.pose : 0) ^ dance ? poses[1] : poses[0];
    const isLate = index >= late.first && index < late.end;
    const shift = isLate ? late.by : index >= first && index < end ? by : 0;
    if (isLoud) hushScenery(scene, cellsUnder(scene, sprite, alien.x, alien.y));
    stand(scene, sprite, alien.x + shift, isLate ? alien.y - 1 : alien.y);
  }
  for (const { flight, kind, x, y } of aliens) {
    if (flight?.phase !== "homing") continue;
    // It is harmless on its way home, so it goes in long, cheap strides.
    stand(
      scene,
      posesOf(scene, kind)[0],
      x + roundTo(flight.x - x, 6),
      y + roundTo(flight.y - y, 2),
    );
  }
}

export function drawSaucer(scene: Scene): void {
  const { frame, look, state: { saucer, tick, tuning }, viewport } = scene;
  if (!saucer) return;
  const room = {
    width: Math.ceil(tuning.saucer.kinds[saucer.kind].width * viewport.scale.x),
    height: SAUCER_HEIGHT * viewport.scale.y,
  };
  const sprite = poseAt(posesOf(scene, saucer.kind, room), look.effects ? tick : 0, 24);
  const top = toCell(viewport, { x: saucer.x, y: 0 });
  drawSprite(frame, sprite, top.x - sprite.width / 2, top.y);
}
