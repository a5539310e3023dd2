// A B gives warning, dives at the cannon, and flies back to its place if nobody shoots it.
import type { GameEvent } from "../../../engine/game.ts";
import { pick, random } from "../../../engine/rng.ts";
import { Color } from "../../../graphics/color.ts";
import { addEffect } from "../../../graphics/effects.ts";
import type { Alien, Flight, State } from "../state.ts";
import { cannonOf, nearestCannon, nextPrey } from "./crew.ts";
import { columnsPerTick, FIELD, rowsPerTick, towards } from "./field.ts";
import { isAtCannonHeight, strikeCannons } from "./harm.ts";
import { scrape } from "./shields.ts";

/** Rows a tick. */
export function diveSpeed({ pace, tuning }: State): number {
  return rowsPerTick(tuning.charge.speed) * pace.fall;
}

export function startCharge(state: State, events: GameEvent[]): void {
  state.chargeIn -= state.pace.charge * state.odds.attack;
  if (state.chargeIn > 0) return;
  state.chargeIn = state.tuning.charge.interval * (0.75 + random(state.rng) / 2);
  sendCharger(state, events);
}

export function sendCharger(state: State, events: GameEvent[]): void {
  const { aliens, odds, rng, tuning: { charge } } = state;
  const ready = aliens.filter(({ kind, flight, y }) =>
    kind === "B" && !flight && y <= charge.lowestRow
  );
  const flying = aliens.filter(({ flight }) => flight).length;
  if (ready.length === 0 || flying >= charge.most + odds.more) return;
  const prey = nextPrey(state, "charger");
  // One from the far side would never get there.
  const near = ready.filter(({ x }) => nearestCannon(state, x) === prey);
  const alien = pick(rng, near.length > 0 ? near : ready);
  const leaves = state.tick + charge.warningTicks;
  alien.flight = { phase: "warning", x: alien.x, y: alien.y, leaves, prey: prey.seat };
  events.push({ kind: "alert" });
}

function warn(state: State, alien: Alien, flight: Flight): void {
  flight.x = alien.x;
  flight.y = alien.y;
  if (state.tick >= flight.leaves) flight.phase = "diving";
}

function dive(state: State, flight: Flight, events: GameEvent[]): void {
  const { level: { body }, tuning: { charge } } = state;
  if (flight.y < charge.commitRow) {
    flight.x = towards(
      flight.x,
      cannonOf(state, flight.prey ?? 0).x,
      columnsPerTick(charge.steering),
    );
  }
  flight.y += diveSpeed(state);
  // The tips of its wings are harmless, so that a near miss never counts as a hit.
  const reach = Math.max(0, body.width / 2 - 1.5);
  const blow = { x: flight.x, y: flight.y + 0.5, reach, cause: "rammed by a charger" };
  if (scrape(state.shields, flight.x, body.width, flight.y + 1)) {
    const at = { x: flight.x, y: flight.y + 1 };
    addEffect(state.effects, state.tick, { kind: "burst", ...at, color: Color.green });
    flight.phase = "homing";
  } else if (isAtCannonHeight(blow.y) && strikeCannons(state, blow, events)) {
    flight.phase = "homing";
  } else if (flight.y > FIELD.height) {
    flight.y = -1;
    flight.phase = "homing";
  }
}

function flyHome({ tuning: { charge } }: State, alien: Alien, flight: Flight): void {
  flight.x = towards(flight.x, alien.x, charge.homing.x);
  flight.y = towards(flight.y, alien.y, charge.homing.y);
  if (flight.x === alien.x && flight.y === alien.y) alien.flight = null;
}

export function flyChargers(state: State, events: GameEvent[]): void {
  for (const alien of state.aliens) {
    const { flight } = alien;
    if (!flight) continue;
    if (flight.phase === "warning") warn(state, alien, flight);
    else if (flight.phase === "diving") dive(state, flight, events);
    else flyHome(state, alien, flight);
  }
}
