// A weapon falls in a capsule, and lasts a few seconds once the cannon has caught it.
import type { GameEvent } from "../../../engine/game.ts";
import { type Weapon, WEAPON_COLORS } from "../settings.ts";
import type { Capsule, State } from "../state.ts";
import { withinWalls } from "./cannon.ts";
import { isCoop, nearestCannon } from "./crew.ts";
import { CANNON_ROW, rowsPerTick, TOP_ROW } from "./field.ts";
import { announce } from "./scoring.ts";

const NEWS: Record<Weapon, string> = {
  rapid: "RAPID: NO WAITING",
  spread: "SPREAD: THREE WAYS",
  lance: "LANCE: THREE DEEP",
};

export function dropCapsule({ capsules, odds, tuning }: State, weapon: Weapon, x: number): void {
  if (capsules.length >= tuning.capsules.most + odds.more) return;
  capsules.push({ weapon, x: withinWalls(x), y: TOP_ROW, rested: 0 });
}

/** Moves a capsule, and says whether it is still there. */
function fall(state: State, capsule: Capsule, events: GameEvent[]): boolean {
  const { clock, tuning: { capsules, weapons } } = state;
  const { weapon, x } = capsule;
  capsule.y = Math.min(CANNON_ROW, capsule.y + rowsPerTick(capsules.speed));
  if (capsule.y < CANNON_ROW) return true;
  const cannon = nearestCannon(state, x);
  if (!cannon || Math.abs(x - cannon.x) > capsules.reach) {
    return ++capsule.rested < capsules.restTicks;
  }
  cannon.weapon = { kind: weapon, until: clock + weapons[weapon].ticks };
  // Among several cannons, long labels would run into each other.
  announce(
    state,
    cannon,
    isCoop(state) ? weapon.toUpperCase() : NEWS[weapon],
    WEAPON_COLORS[weapon],
  );
  events.push({ kind: "pickup", seat: cannon.seat });
  return false;
}

export function tendWeapons(state: State, events: GameEvent[]): void {
  const { cannons, capsules, clock } = state;
  for (const cannon of cannons) {
    if (cannon.weapon && clock >= cannon.weapon.until) cannon.weapon = null;
  }
  if (capsules.length > 0) state.capsules = capsules.filter((each) => fall(state, each, events));
}
