// How a person flies: they picture where things will be when a key lands, and then choose as the
// autopilot does, with its rough aim. They tap for every load, since an arrow may end a held key.
import { FIRE, LEFT, NONE, RIGHT, SPECIAL, TICKS_PER_SECOND } from "../../engine/buttons.ts";
import type { Glimpse, Mind, Stroke } from "../../engine/mind.ts";
import { autopilot } from "./autopilot.ts";
import { HATCH, planeSpeed, reloadTicks } from "./rules/plane.ts";
import { WIND_ARROW, windArrows } from "./rules/wind.ts";
import { bounced, isInField, turnedRound } from "./rules/world.ts";
import type { Monster, State } from "./state.ts";

/** Carries the pictured plane on to `tick`. */
function flyOn(pictured: State, tick: number): void {
  if (tick <= pictured.tick) return;
  const { plane } = pictured;
  const x = plane.x + plane.heading * planeSpeed(pictured) * (tick - pictured.tick);
  if (!isInField(x)) plane.heading = turnedRound(plane.heading);
  plane.x = bounced(x);
  pictured.tick = tick;
}

function recall(pictured: State, { button }: Stroke): void {
  const { plane, tick } = pictured;
  if (button & (LEFT | RIGHT)) {
    plane.heading = button === LEFT ? -1 : 1;
    plane.turnedAt = tick;
  } else if (button & (FIRE | SPECIAL)) {
    const kind = button === FIRE ? "water" : "retardant";
    pictured.loads.push({ kind, x: plane.x, y: HATCH });
    plane.readyAt[kind] = tick + reloadTicks(pictured);
    if (kind === "retardant") pictured.charges--;
  }
}

/** A monster stands still to attack, and is otherwise taken to keep going. */
function movedOn<Kind extends Monster>(monster: Kind | null, columns: number): Kind | null {
  if (!monster || monster.strikesAt !== null) return monster;
  return { ...monster, x: monster.x + monster.heading * columns };
}

/** Fires and the loads that are bound for them stay as seen, which keeps their sum right. */
function picture({ state, ahead, unseen }: Glimpse<State>): State {
  const { plane, tuning } = state;
  const seconds = ahead / TICKS_PER_SECOND;
  const pictured: State = {
    ...state,
    plane: { ...plane, readyAt: { ...plane.readyAt } },
    loads: [...state.loads],
    wind: { ...state.wind, speed: windArrows(state) * WIND_ARROW.speed },
    dragon: movedOn(state.dragon, tuning.dragon.speed * seconds),
    kaiju: movedOn(state.kaiju, tuning.kaiju.speed * seconds),
  };
  for (const stroke of unseen.filter(({ isDown }) => isDown)) {
    flyOn(pictured, state.tick + stroke.after);
    recall(pictured, stroke);
  }
  flyOn(pictured, state.tick + ahead);
  return pictured;
}

export function mind(): Mind<State> {
  return { keysToHold: (glimpse) => glimpse.canPress ? autopilot(picture(glimpse)) : NONE };
}
