// What a level's script does. No line adds more than the field has room for, or puts off the drought.
import type { Cue, GameEvent } from "../../../engine/game.ts";
import { argumentOf } from "../../../engine/script.ts";
import { ACTIONS, type Strike } from "../actions.ts";
import type { State } from "../state.ts";
import { addToReserve } from "./crew.ts";
import { droughtDegree } from "./drought.ts";
import { ignite, plotToStrike, startRain } from "./fires.ts";
import { newDragon, newKaiju } from "./monsters.ts";
import { placePowerUp } from "./power-ups.ts";
import { headingTo, WORLD } from "./world.ts";

function strike(state: State, { size, places }: Strike, events: GameEvent[]): void {
  for (const place of places) {
    const plot = plotToStrike(state, place);
    if (plot) ignite(state, plot.x, "lightning", events, state.tuning.fire.starts[size - 1]);
  }
  addToReserve(state, places.map(() => size));
}

export function act(state: State, cue: Cue): GameEvent[] {
  const events: GameEvent[] = [];
  const { planes, tick, tuning, wind } = state;
  switch (cue.action) {
    case ACTIONS.fire.key:
      strike(state, argumentOf(cue, ACTIONS.fire), events);
      break;
    case ACTIONS.wind.key:
      wind.goal = argumentOf(cue, ACTIONS.wind) * tuning.wind.speed;
      wind.shiftsAt = tick + tuning.script.gust;
      break;
    case ACTIONS.rain.key:
      if (!droughtDegree(state)) startRain(state, argumentOf(cue, ACTIONS.rain));
      break;
    case ACTIONS.dragon.key: {
      const middle = planes.reduce((sum, { x }) => sum + x, 0) / planes.length;
      const heading = headingTo(WORLD.width / 2, middle);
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
