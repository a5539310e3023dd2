// What a level's script does. No line adds more than the field has room for, or puts off the drought.
import type { Cue, GameEvent } from "../../../engine/game.ts";
import { pick } from "../../../engine/rng.ts";
import { ACTIONS, argumentOf, type Strike } from "../actions.ts";
import { newDragon, newKaiju, type State } from "../state.ts";
import { droughtDegree } from "./drought.ts";
import { freshPlots, ignite, isFuel } from "./fires.ts";
import { placePowerUp } from "./power-ups.ts";
import { headingTo, WORLD } from "./world.ts";

/** Each fire takes the nearest plot that can catch: a wet one only if none is dry. */
function strike(state: State, { size, places }: Strike, events: GameEvent[]): void {
  for (const place of places) {
    const dry = freshPlots(state);
    const plots = dry.length
      ? dry
      : state.level.plots.filter((plot, at) => isFuel(state, plot, at));
    if (plots.length === 0) return;
    const wanted = place === null ? pick(state.rng, plots).x : place * WORLD.width / 100;
    const { x } = plots.reduce((a, b) => Math.abs(b.x - wanted) < Math.abs(a.x - wanted) ? b : a);
    ignite(state, x, "lightning", events, state.tuning.fire.starts[size - 1]);
  }
}

function rain(state: State, ticks: number): void {
  if (droughtDegree(state)) return;
  state.rainUntil = Math.max(state.rainUntil, state.tick + ticks);
  state.wetUntil = state.wetUntil.map((until) => Math.max(until, state.rainUntil));
  state.sparks = [];
}

export function act(state: State, cue: Cue): GameEvent[] {
  const events: GameEvent[] = [];
  const { plane, tick, tuning, wind } = state;
  switch (cue.action) {
    case ACTIONS.fire.key:
      strike(state, argumentOf(cue, ACTIONS.fire), events);
      break;
    case ACTIONS.wind.key:
      wind.goal = argumentOf(cue, ACTIONS.wind) * tuning.wind.speed;
      wind.shiftsAt = tick + tuning.script.gust;
      break;
    case ACTIONS.rain.key:
      rain(state, argumentOf(cue, ACTIONS.rain));
      break;
    case ACTIONS.dragon.key: {
      const heading = headingTo(WORLD.width / 2, plane.x);
      state.dragon ??= newDragon(state, heading, argumentOf(cue, ACTIONS.dragon));
      break;
    }
    case ACTIONS.kaiju.key:
      state.kaiju ??= newKaiju(state, argumentOf(cue, ACTIONS.kaiju));
      break;
    case ACTIONS.powerUp.key:
      placePowerUp(state, argumentOf(cue, ACTIONS.powerUp));
  }
  return events;
}
