// How a competent person plays: picks a safe place near something to shoot, goes there with as few
// keys as will do, and times each shot. `foresight.ts` and `targets.ts` say what to mind.
import { type Buttons, FIRE, NONE } from "../../engine/buttons.ts";
import type { Glimpse, Mind } from "../../engine/mind.ts";
import { noise } from "../../graphics/noise.ts";
import { gapTo, isShielded, type Threat, threatsOf } from "./foresight.ts";
import { Hands, type Trip } from "./hands.ts";
import { partsOver } from "./rules/boss.ts";
import { gunOf, straightShots } from "./rules/cannon.ts";
import { cannonOf, isStanding } from "./rules/crew.ts";
import { rowsPerTick } from "./rules/field.ts";
import { placeOf } from "./rules/flyers.ts";
import type { Bomb, Cannon, Shot, State } from "./state.ts";
import { bestAim, driftOf, targetsOf } from "./targets.ts";

/** How many columns to each side it looks for a place, and how many ticks ahead for harm. */
const RANGE = { columns: 12, ticks: 55 };
/** It knows that its keys land a little off, and leaves this much room for that. */
const MARGIN = { columns: 2.5, ticks: 4 };
/** It follows aliens of up to this many columns a tick, and lies in wait for faster ones. */
const CHASING_PACE = 0.2;
/** Each kill halts the march, which spoils the aim at so few until the kill has been seen. */
const FEW_ALIENS = 6;
/** With more keys than these in the last second, it saves its fingers for a dodge. */
const MOST_PRESSES = { toAim: 2, toFire: 3 };
/** How much better another place must be, in columns nearer the aim or in percent of danger. */
const REASON = { settled: 0.8, moving: 6, tired: 14 };
/** In columns a row: one cell in the three rows over which the eye follows a bomb. */
const SLANT_ERROR = 1 / 3;
const TICKS_A_THOUGHT = 3;

/** The row at which a boss or a flyer should stop a shot, or else 0. */
function otherStop(state: State, shot: Shot): number {
  const over = partsOver(state, shot.x);
  const flyers = state.flyers.flatMap((flyer) => placeOf(flyer) ?? [])
    .filter(({ x, y }) => y < shot.y && Math.abs(x - shot.x) <= shot.y - y + 2);
  return Math.max(0, ...over.map(({ y, height }) => y + height), ...flyers.map(({ y }) => y + 1));
}

/** The field once the shot in the air has landed, and the ticks until the gun is ready then. */
function afterShot(state: State, cannon: Cannon): { field: State; readyIn: number } {
  const { aliens, level, tick, tuning } = state;
  const flying = straightShots(cannon);
  const shot = flying.length < gunOf(state, cannon).inAir ? undefined : flying[0];
  if (!shot) return { field: state, readyIn: cannon.readyAt - tick };
  const ticksTo = (y: number): number => (shot.y - y) / rowsPerTick(tuning.cannon.shotSpeed);
  const drift = driftOf(state);
  const victim = aliens.find(({ flight, x, y }) =>
    !flight && y < shot.y && Math.abs(x + drift(ticksTo(y + 1)) - shot.x) <= level.body.width / 2
  );
  if (!victim || shot.power > 1 || (aliens.length <= FEW_ALIENS && !state.boss)) {
    const stop = otherStop(state, shot);
    const delay = stop || shot.weapon ? 0 : tuning.cannon.missDelay;
    return { field: state, readyIn: ticksTo(stop) + delay };
  }
  const field = {
    ...state,
    aliens: aliens.filter((alien) => alien !== victim || alien.kind === "D"),
  };
  return { field, readyIn: ticksTo(victim.y + 1) };
}

/** A screen of cells shows only roughly how a boss has aimed, so the slant is a guess. */
function asJudged(bomb: Bomb): Bomb {
  if (bomb.gun !== "boss") return bomb;
  const error = (2 * noise(bomb.born, Math.round(8 * Math.abs(bomb.heading))) - 1) * SLANT_ERROR;
  return { ...bomb, heading: bomb.heading + error };
}

function nearThreats({ ahead, state }: Glimpse<State>): Threat[] {
  return threatsOf(state, state.bombs.map(asJudged))
    .map((threat) => ({
      ...threat,
      from: threat.from - ahead - MARGIN.ticks,
      until: threat.until - ahead + MARGIN.ticks,
    }))
    .filter(({ from, until }) => until > 0 && from < RANGE.ticks);
}

/** About the chance of a hit in percent, for a cannon that may be `doubt` columns off its path. */
function dangerOf({ path }: Trip, threats: readonly Threat[], doubt: number): number {
  let danger = 0;
  for (const threat of threats) {
    const room = gapTo(threat, path) - threat.reach;
    const risk = Math.min(1, Math.max(0, 0.6 - 0.6 * room / doubt));
    danger += 100 * risk * risk + 5 * Math.max(0, -room);
  }
  return danger;
}

/** Changing its mind costs keys, so it takes a good reason. */
function reconsider(
  glimpse: Glimpse<State>,
  hands: Hands,
  aim: number,
  threats: readonly Threat[],
): void {
  const { state } = glimpse;
  const isRested = hands.pressesThisSecond <= MOST_PRESSES.toAim;
  const reason = !isRested ? REASON.tired : hands.isSettled ? REASON.settled : REASON.moving;
  const trips = hands.trips(glimpse, RANGE.columns);
  const costs = trips.map((trip, index) => {
    const isStaying = index === 0 && hands.isSettled;
    const miss = Math.max(0, Math.abs(trip.goal - aim) - state.level.body.width / 6);
    const goesOn = Math.sign(trip.goal - hands.x) === hands.heading;
    return dangerOf(trip, threats, isStaying ? 0.4 : MARGIN.columns) + miss +
      Math.abs(trip.goal - hands.x) * 0.1 + (isShielded(state, trip.goal) ? 1 : 0) +
      (index === 0 ? 0 : goesOn ? REASON.settled : reason);
  });
  const best = trips[costs.indexOf(Math.min(...costs))];
  if (best && best !== trips[0]) hands.setOff(best);
}

function isLinedUp(field: State, ahead: number, hands: Hands, aim: number): boolean {
  if (isShielded(field, hands.x) && Math.abs(aim - hands.x) >= 2) return false;
  const doubt = hands.heading ? 1.5 : 1;
  return targetsOf(field, ahead).some(({ x, reach }) =>
    Math.abs(x - hands.x) <= Math.max(0.6, reach - doubt)
  );
}

/** Without releases, a shot would end the repeats of a held key, or delay the key that stops. */
function hasFingerFree({ cannon, hasReleases }: Glimpse<State>, hands: Hands): boolean {
  if (hands.pressesThisSecond > MOST_PRESSES.toFire) return false;
  const mustStop = cannon.carry === Infinity && hands.heading !== 0 && hands.wayLeft < 3;
  return hasReleases || !(hands.held || mustStop);
}

export function mind(): Mind<State> {
  let hands = new Hands();
  let aim = 0;
  let tapped = NONE;

  function nextTap(glimpse: Glimpse<State>): Buttons {
    const { ahead, seat, state, unseen } = glimpse;
    hands.follow(glimpse);
    const { field, readyIn } = afterShot(state, cannonOf(state, seat));
    const threats = nearThreats(glimpse);
    if (state.tick % TICKS_A_THOUGHT === 0) {
      // It goes to where the aliens will be by the time that it has arrived and can fire.
      const targets = targetsOf(field, Math.max(ahead + 20, Math.min(readyIn, ahead + 30)));
      aim = bestAim(field, seat, targets, hands.x, CHASING_PACE);
      reconsider(glimpse, hands, aim, threats);
    }
    const canPress = glimpse.canPress && !tapped;
    const move = hands.steer({ ...glimpse, canPress }, threats.length > 0);
    if (move || !canPress || !hasFingerFree(glimpse, hands)) return move;
    const hasFired = unseen.some(({ button, isDown }) => isDown && button === FIRE);
    const isReady = readyIn <= ahead && !hasFired;
    return isReady && isLinedUp(field, ahead, hands, aim) ? hands.tap(FIRE) : NONE;
  }

  return {
    keysToHold(glimpse): Buttons {
      const { seat, state } = glimpse;
      if (state.phase === "playing" && isStanding(cannonOf(state, seat))) tapped = nextTap(glimpse);
      else [hands, tapped] = [new Hands(), NONE];
      return tapped | hands.held;
    },
  };
}
