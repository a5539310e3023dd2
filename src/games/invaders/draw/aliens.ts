// The formation, its chargers and the saucer.
import { BOLD, Color, INVERSE } from "../../../graphics/color.ts";
import { put } from "../../../graphics/frame.ts";
import { blink, drawSprite, poseAt } from "../../../graphics/sprite.ts";
import { toCell } from "../../../graphics/viewport.ts";
import { SAUCER_HEIGHT } from "../rules/field.ts";
import type { Alien, Flight, State } from "../state.ts";
import { NUDGE, posesOf, type Scene, stand } from "./scene.ts";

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

function drawCharger(scene: Scene, alien: Alien, flight: Flight): void {
  const { frame, look, state: { tick }, viewport } = scene;
  const flap = look.effects ? tick : 0;
  if (flight.phase === "homing") {
    return stand(scene, poseAt(posesOf(scene, "B"), flap, 10), flight.x, flight.y);
  }
  if (flight.phase === "diving") {
    const poses = posesOf(scene, "charging");
    // Without effects it has no trail, so it keeps the pose that the formation then never takes.
    if (!look.effects) return stand(scene, poses[1], flight.x, flight.y);
    stand(scene, poseAt(poses, tick, 10), flight.x, flight.y);
    const tail = toCell(viewport, { x: flight.x, y: flight.y + 1 });
    const y = Math.round(tail.y - poses[0].height) - 1;
    return put(frame, tail.x, y, blink(tick) ? ":" : "'", Color.orange | BOLD);
  }
  const sprite = poseAt(posesOf(scene, blink(flap) ? "warning" : "charging"), flap, 12);
  stand(scene, sprite, alien.x, alien.y);
  // Marks go in the gaps at its sides. In a formation with no gaps, one takes turns with it.
  const foot = toCell(viewport, { x: alien.x, y: alien.y + 1 });
  const left = Math.round(foot.x - sprite.width / 2 + NUDGE);
  const hasGaps = scene.state.level.pitch.x > 1;
  const marks = hasGaps ? [left - 1, left + sprite.width] : blink(tick) ? [left] : [];
  const y = Math.round(foot.y - sprite.height / 2 - 0.5 + NUDGE);
  for (const x of marks) put(frame, x, y, "!", Color.red | BOLD | INVERSE, Color.white);
}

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
  const bomber = posesOf(scene, "A");
  const charger = posesOf(scene, "B");
  const slinger = posesOf(scene, "C");
  let isAnyAway = false;
  for (let index = 0; index < aliens.length; index++) {
    const alien = aliens[index];
    if (!alien || alien.flight) {
      isAnyAway = true;
      continue;
    }
    const poses = alien.kind === "A" ? bomber : alien.kind === "B" ? charger : slinger;
    const sprite = (effects ? alien.pose : 0) ^ dance ? poses[1] : poses[0];
    const isLate = index >= late.first && index < late.end;
    const shift = isLate ? late.by : index >= first && index < end ? by : 0;
    stand(scene, sprite, alien.x + shift, isLate ? alien.y - 1 : alien.y);
  }
  if (!isAnyAway) return;
  for (const alien of aliens) if (alien.flight) drawCharger(scene, alien, alien.flight);
}

export function drawSaucer(scene: Scene): void {
  const { frame, look, state: { saucer, tick, tuning }, viewport } = scene;
  if (!saucer) return;
  const room = {
    width: Math.ceil(tuning.saucer.kinds[saucer.kind].width * viewport.scale.x),
    height: SAUCER_HEIGHT * viewport.scale.y,
  };
  const sprite = poseAt(posesOf(scene, saucer.kind, room), look.effects ? tick : 0, 12);
  const top = toCell(viewport, { x: saucer.x, y: 0 });
  drawSprite(frame, sprite, top.x - sprite.width / 2, top.y);
}
