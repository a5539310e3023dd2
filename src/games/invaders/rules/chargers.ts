// A B gives warning, dives at the cannon, and flies back to its place if nobody shoots it.
import type { GameEvent } from "../../../engine/game.ts";
import { pick, random } from "../../../engine/rng.ts";
import { Color } from "../../../graphics/color.ts";
import { addEffect } from "../../../graphics/effects.ts";
import type { Alien, Flight, State } from "../state.ts";
import { brushesCannon, hitCannon } from "./cannon.ts";
import { columnsPerTick, FIELD, rowsPerTick, towards } from "./field.ts";
import { scrape } from "./shields.ts";

/** Rows a tick. */
export function diveSpeed({ pace, tuning }: State): number {
  return rowsPerTick(tuning.charge.speed) * pace.fall;
}

export function startCharge(state: State, events: GameEvent[]): void {
  state.chargeIn -= state.pace.charge;
  if (state.chargeIn > 0) return;
  state.chargeIn = state.tuning.charge.interval * (0.75 + random(state.rng) / 2);
  sendCharger(state, events);
}

export function sendCharger(state: State, events: GameEvent[]): void {
  const { aliens, rng, tuning: { charge } } = state;
  const ready = aliens.filter(({ kind, flight, y }) =>
    kind === "B" && !flight && y <= charge.lowestRow
  );
  if (ready.length === 0 || aliens.filter(({ flight }) => flight).length >= charge.most) return;
  const alien = pick(rng, ready);
  const leaves = state.tick + charge.warningTicks;
  alien.flight = { phase: "warning", x: alien.x, y: alien.y, leaves };
  events.push({ kind: "alert" });
}

function warn(state: State, alien: Alien, flight: Flight): void {
  flight.x = alien.x;
  flight.y = alien.y;
  if (state.tick >= flight.leaves) flight.phase = "diving";
}

function dive(state: State, flight: Flight, events: GameEvent[]): void {
  const { cannon, level: { body }, tuning: { charge } } = state;
  if (flight.y < charge.commitRow) {
    flight.x = towards(flight.x, cannon.x, columnsPerTick(charge.steering));
  }
  flight.y += diveSpeed(state);
  // The tips of its wings are harmless, so that a near miss never counts as a hit.
  const reach = Math.max(0, body.width / 2 - 1.5);
  if (scrape(state.shields, flight.x, body.width, flight.y + 1)) {
    const at = { x: flight.x, y: flight.y + 1 };
    addEffect(state.effects, state.tick, { kind: "burst", ...at, color: Color.green });
    flight.phase = "homing";
  } else if (brushesCannon(state, flight.x, reach, flight.y + 0.5)) {
    hitCannon(state, "rammed by a charger", events);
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
