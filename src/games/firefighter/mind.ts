// How a person flies: they picture where things will be when a key lands, and then choose as the
// autopilot does, with its rough aim. They tap for every load, since an arrow may end a held key.
import { FIRE, LEFT, NONE, RIGHT, SPECIAL, TICKS_PER_SECOND } from "../../engine/buttons.ts";
import type { Glimpse, Mind, Stroke } from "../../engine/mind.ts";
import { autopilot } from "./autopilot.ts";
import { planeSpeed, release } from "./rules/plane.ts";
import { isScooping, wouldDive } from "./rules/tank.ts";
import { WIND_ARROW, windArrows } from "./rules/wind.ts";
import { bounced, isInField, turnedRound } from "./rules/world.ts";
import { type Monster, type Plane, planeOf, type State } from "./state.ts";

/** Carries the pictured plane on to `tick`, through the dive that any water on its way brings. */
function flyOn(pictured: State, plane: Plane, tick: number): void {
  const { level } = pictured;
  while (pictured.tick < tick) {
    const x = plane.x + plane.heading * planeSpeed(pictured, plane);
    if (!isInField(x)) plane.heading = turnedRound(plane.heading);
    plane.x = bounced(x);
    pictured.tick++;
    if (wouldDive(pictured, plane)) plane.divedAt = pictured.tick;
    if (isScooping(pictured, plane)) plane.water = level.tank;
  }
}

function recall(pictured: State, plane: Plane, { button }: Stroke): void {
  const { tick } = pictured;
  if (button & (LEFT | RIGHT)) {
    plane.heading = button === LEFT ? -1 : 1;
    plane.turnedAt = tick;
  } else if (button & (FIRE | SPECIAL)) {
    const kind = button === FIRE ? "water" : "retardant";
    release(pictured, plane, kind);
    if (kind === "retardant") plane.charges--;
  }
}

/** A monster stands still to attack, and is otherwise taken to keep going. */
function movedOn<Kind extends Monster>(monster: Kind | null, columns: number): Kind | null {
  if (!monster || monster.strikesAt !== null) return monster;
  return { ...monster, x: monster.x + monster.heading * columns };
}

/** Partners stay as seen. So do fires and the loads bound for them, which keeps their sum right. */
function picture({ state, seat, ahead, unseen }: Glimpse<State>): State {
  const { tuning } = state;
  const seen = planeOf(state, seat);
  const plane = { ...seen, readyAt: { ...seen.readyAt } };
  const seconds = ahead / TICKS_PER_SECOND;
  const pictured: State = {
    ...state,
    planes: state.planes.with(seat, plane),
    loads: [...state.loads],
    wind: { ...state.wind, speed: windArrows(state) * WIND_ARROW.speed },
    dragon: movedOn(state.dragon, tuning.dragon.speed * seconds),
    kaiju: movedOn(state.kaiju, tuning.kaiju.speed * seconds),
  };
  for (const stroke of unseen.filter(({ isDown }) => isDown)) {
    flyOn(pictured, plane, state.tick + stroke.after);
    recall(pictured, plane, stroke);
  }
  flyOn(pictured, plane, state.tick + ahead);
  return pictured;
}

export function mind(): Mind<State> {
  return {
    keysToHold: (glimpse) => glimpse.canPress ? autopilot(picture(glimpse), glimpse.seat) : NONE,
  };
}
