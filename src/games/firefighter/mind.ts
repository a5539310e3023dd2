// How a person flies: they picture where things will be when a key lands, and then choose as the
// autopilot does, with its rough aim. They tap for every load, since an arrow may end a held key.
import { FIRE, LEFT, NONE, RIGHT, SPECIAL, TICKS_PER_SECOND } from "../../engine/buttons.ts";
import type { Glimpse, Mind, Stroke } from "../../engine/mind.ts";
import { autopilot } from "./autopilot.ts";
import { planeSpeed, release } from "./rules/plane.ts";
import { isScooping, wouldDive } from "./rules/tank.ts";
import { WIND_ARROW, windArrows } from "./rules/wind.ts";
import { bounced, isInField, turnedRound } from "./rules/world.ts";
import type { Monster, State } from "./state.ts";

/** Carries the pictured plane on to `tick`, through the dive that any water on its way brings. */
function flyOn(pictured: State, tick: number): void {
  const { level, plane } = pictured;
  while (pictured.tick < tick) {
    const x = plane.x + plane.heading * planeSpeed(pictured);
    if (!isInField(x)) plane.heading = turnedRound(plane.heading);
    plane.x = bounced(x);
    pictured.tick++;
    if (wouldDive(pictured)) plane.divedAt = pictured.tick;
    if (isScooping(pictured)) plane.water = level.tank;
  }
}

function recall(pictured: State, { button }: Stroke): void {
  const { plane, tick } = pictured;
  if (button & (LEFT | RIGHT)) {
    plane.heading = button === LEFT ? -1 : 1;
    plane.turnedAt = tick;
  } else if (button & (FIRE | SPECIAL)) {
    const kind = button === FIRE ? "water" : "retardant";
    release(pictured, kind);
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
