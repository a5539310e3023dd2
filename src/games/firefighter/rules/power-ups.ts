import { TICKS_PER_SECOND } from "../../../engine/buttons.ts";
import type { GameEvent } from "../../../engine/game.ts";
import { randomInt } from "../../../engine/rng.ts";
import { Color } from "../../../graphics/color.ts";
import { clamp } from "../../../graphics/geometry.ts";
import { award, type PowerUp, type State } from "../state.ts";
import { untilDrought } from "./drought.ts";
import { ALTITUDE, isInField, MARGIN, WORLD } from "./world.ts";

/** Whether one fits behind the plane, and would be gone before an edge sent the plane back to it. */
function hasRoom(state: State): boolean {
  const { x, heading } = state.plane;
  const { behind, reach, lasts } = state.tuning.powerUp;
  const ahead = heading === 1 ? WORLD.width - MARGIN - x : x - MARGIN;
  // A boosted plane can outrun any wait, so this reckons with the plain speed.
  const flown = state.tuning.plane.speed * lasts / TICKS_PER_SECOND;
  return isInField(x - heading * behind.min) && 2 * ahead + behind.min - reach > flown;
}

/** Behind the plane, or ahead of it where an edge leaves no room behind. */
export function placePowerUp(state: State, kind: PowerUp["kind"]): void {
  const { plane, tick, tuning: { powerUp: { behind } } } = state;
  const side = isInField(plane.x - plane.heading * behind.min) ? -plane.heading : plane.heading;
  const x = plane.x + side * randomInt(state.rng, behind.min, behind.max);
  state.powerUp = { kind, x: clamp(x, MARGIN, WORLD.width - MARGIN), born: tick };
}

/** The kinds take turns. One that is due waits until there is room. */
function offerPowerUp(state: State): void {
  const { tick, powerUpsSeen } = state;
  const { kinds, rate } = state.level.supplies;
  const { first, every } = state.tuning.powerUp;
  const kind = kinds[powerUpsSeen % kinds.length];
  const isDue = (tick - state.lastPowerUpAt) * rate >= (powerUpsSeen ? every : first);
  if (!kind || !isDue || !hasRoom(state)) return;
  placePowerUp(state, kind);
  state.powerUpsSeen++;
  state.lastPowerUpAt = tick;
}

function catchPowerUp(state: State, { kind, x }: PowerUp): void {
  const { charges, maxCharges, boostTicks } = state.tuning.powerUp;
  if (kind === "booster") state.boostUntil = state.tick + boostTicks;
  else state.charges = Math.min(maxCharges, state.charges + charges);
  const word = kind === "booster" ? "BOOST" : "RETARDANT";
  const reward = untilDrought(state, state.tuning.points.powerUp);
  award(state, reward, "burst", { x, y: ALTITUDE }, Color.lime, word);
  state.powerUp = null;
}

export function supplyPowerUps(state: State, events: GameEvent[]): void {
  const { powerUp } = state;
  const { reach, lasts } = state.tuning.powerUp;
  if (!powerUp) offerPowerUp(state);
  else if (Math.abs(powerUp.x - state.plane.x) <= reach) {
    catchPowerUp(state, powerUp);
    events.push({ kind: "pickup" });
  } else if (state.tick >= powerUp.born + lasts) state.powerUp = null;
}
