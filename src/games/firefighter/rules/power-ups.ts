import { TICKS_PER_SECOND } from "../../../engine/buttons.ts";
import type { GameEvent } from "../../../engine/game.ts";
import { randomInt } from "../../../engine/rng.ts";
import { Color } from "../../../graphics/color.ts";
import { clamp } from "../../../graphics/geometry.ts";
import { award, crewFactor, isFlying, type Plane, type PowerUp, type State } from "../state.ts";
import { nextInTurn } from "./crew.ts";
import { untilDrought } from "./drought.ts";
import { isInField, MARGIN, midLane, WORLD } from "./world.ts";

/** Whether one fits behind the plane, and would be gone before an edge sent the plane back to it. */
function hasRoom(state: State, plane: Plane): boolean {
  const { x, heading } = plane;
  const { behind, reach, lasts } = state.tuning.powerUp;
  const ahead = heading === 1 ? WORLD.width - MARGIN - x : x - MARGIN;
  // A boosted plane can outrun any wait, so this reckons with the plain speed.
  const flown = state.tuning.plane.speed * lasts / TICKS_PER_SECOND;
  return isInField(x - heading * behind.min) && 2 * ahead + behind.min - reach > flown;
}

/** The planes take turns at having one put near them. */
function nextToSupply({ planes, lastTurn }: State): Plane | undefined {
  return nextInTurn(planes.some(isFlying) ? planes.filter(isFlying) : planes, lastTurn.powerUp);
}

/** Behind a plane, or ahead of it where an edge leaves no room behind. */
export function placePowerUp(state: State, kind: PowerUp["kind"]): void {
  const { tick, tuning: { powerUp: { behind } } } = state;
  const plane = nextToSupply(state);
  if (!plane) return;
  state.lastTurn.powerUp = plane.seat;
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
  const waited = (tick - state.lastPowerUpAt) * rate * crewFactor(state, "supplies");
  const plane = waited >= (powerUpsSeen ? every : first) && nextToSupply(state);
  if (!kind || !plane || !hasRoom(state, plane)) return;
  placePowerUp(state, kind);
  state.powerUpsSeen++;
  state.lastPowerUpAt = tick;
}

function catchPowerUp(state: State, plane: Plane, { kind, x }: PowerUp): void {
  const { charges, maxCharges, boostTicks } = state.tuning.powerUp;
  if (kind === "booster") plane.boostUntil = state.tick + boostTicks;
  else plane.charges = Math.min(maxCharges, plane.charges + charges);
  const word = kind === "booster" ? "BOOST" : "RETARDANT";
  const reward = untilDrought(state, state.tuning.points.powerUp);
  award(state, plane, reward, "burst", { x, y: midLane(state.seats) }, Color.lime, word);
  state.powerUp = null;
}

export function supplyPowerUps(state: State, events: GameEvent[]): void {
  const { powerUp } = state;
  const { reach, lasts } = state.tuning.powerUp;
  if (!powerUp) return offerPowerUp(state);
  const away = ({ x }: Plane): number => Math.abs(powerUp.x - x);
  const [plane] = state.planes.filter((each) => isFlying(each) && away(each) <= reach)
    .sort((a, b) => away(a) - away(b));
  if (plane) {
    catchPowerUp(state, plane, powerUp);
    events.push({ kind: "pickup", seat: plane.seat });
  } else if (state.tick >= powerUp.born + lasts) state.powerUp = null;
}
