// What a player reads from the screen: where to stand to hit something, or to catch it.
import { derived } from "../../engine/derived.ts";
import { isShielded } from "./foresight.ts";
import { isBraced, isCoreShielded, standingParts, swayed } from "./rules/boss.ts";
import { withinWalls } from "./rules/cannon.ts";
import { cannonOf, isStanding, nearestCannon } from "./rules/crew.ts";
import { CANNON_ROW, columnsPerTick, FIELD, rowsPerTick, SHIELD_TOP } from "./rules/field.ts";
import { flyerSpeed, pathLength, placeOf } from "./rules/flyers.ts";
import { dropsToLanding, marchSpeed, roomToMarch } from "./rules/march.ts";
import { CELL_WIDTH, isGun, isVital, middleOf, openLanes, type Part, type Ship } from "./ship.ts";
import type { Boss, Capsule, Flyer, State } from "./state.ts";

/** Where to stand to hit something, and how much it is worth going there, in columns. */
interface Target {
  x: number;
  reach: number;
  worth: number;
}

/** For each column that a target is within the share of another cannon. */
const TRESPASS_COST = 3;

/** How far the formation will have moved after some ticks, with one turn at a wall. */
export function driftOf(state: State): (ticks: number) => number {
  const { heading, resumeAt } = state.march;
  const room = roomToMarch(state, heading);
  const speed = marchSpeed(state, heading);
  const speedBack = marchSpeed(state, heading > 0 ? -1 : 1);
  const halt = Math.max(0, resumeAt - state.tick);
  return (ticks) => {
    const ahead = Math.max(0, ticks - halt) * speed;
    return heading * (ahead <= room ? ahead : room - (ahead - room) * speedBack / speed);
  };
}

/** Ticks from now until the shot that is being aimed reaches a row. */
type Timing = (y: number) => number;

function alienTargets(state: State, ticksTo: Timing): Target[] {
  const { aliens, level, march } = state;
  const drift = driftOf(state);
  const urgency = dropsToLanding(state) <= 3 ? 12 : 2;
  const reach = level.body.width / 2;
  const seen = new Set<number>();
  const targets: Target[] = [];
  aliens.forEach(({ column, flight, x, y }, index) => {
    const file = Math.round((x - (aliens[0]?.x ?? 0)) / level.pitch.x);
    if (flight?.phase === "diving" && flight.y > 8 && flight.y < CANNON_ROW - 2) {
      targets.push({ x: flight.x, reach, worth: y * urgency });
    }
    if (seen.has(file) || (flight && flight.phase !== "warning")) return;
    seen.add(file);
    const ripple = march.heading * ((index < march.next ? 0 : 1) - 1 + march.next / aliens.length);
    // Clearing the outer columns gives the formation further to go before each drop.
    const flank = Math.abs(column - (level.grid.width - 1) / 2) * level.pitch.x / 2;
    targets.push({ x: x + ripple + drift(ticksTo(y)), reach, worth: y * urgency + flank });
  });
  return targets;
}

/** How far a boss will have swayed after some ticks. */
function swayOf(state: State, ticks: number): number {
  const { boss, level: { ship }, pace, tuning: { boss: { step } } } = state;
  if (!boss || !ship || isBraced(state)) return 0;
  let place: Pick<Boss, "x" | "heading"> = boss;
  for (let steps = boss.stride + ticks * pace.march / step.ticks; steps >= 1; steps--) {
    place = swayed(place, ship.width, step.columns);
  }
  return place.x - boss.x;
}

/** Each gun and core, narrowed to its first stretch that only plates cover. */
const openingsOf = derived(({ parts }: Ship): Part[] =>
  parts.map((part) => {
    const lanes = isVital(part) ? openLanes(part, parts) : [];
    const [first = 0] = lanes;
    const width = lanes.filter((x, nth) => x === first + nth * CELL_WIDTH).length * CELL_WIDTH;
    return { ...part, x: first - CELL_WIDTH / 2, width };
  })
);

function partTargets(state: State, ticksTo: Timing): Target[] {
  const { boss, level: { ship } } = state;
  if (!boss || !ship) return [];
  return standingParts(state, isCoreShielded(state) ? isGun : isVital).map((part) => {
    const opening = openingsOf(ship)[part.index] ?? part;
    const x = boss.x + middleOf(opening) + swayOf(state, ticksTo(part.y + part.height - 1));
    return { x, reach: opening.width / 2, worth: 25 };
  });
}

function miteTargets({ mites, tuning }: State, ticksTo: Timing): Target[] {
  return mites.filter(({ speed, y }) => y + speed * ticksTo(y) < SHIELD_TOP - 1)
    .map(({ lane }) => ({ x: lane, reach: tuning.mites.width / 2, worth: 0 }));
}

/** The path is drawn ahead of the flyers, so one can tell where each will be. */
function flyerTargets(state: State, ticksTo: Timing): Target[] {
  const speed = flyerSpeed(state);
  return state.flyers.filter(({ along }) => along >= 0).flatMap((flyer) => {
    let at = placeOf(flyer);
    for (let look = 0; at && look < 3; look++) at = placeOf(flyer, speed * ticksTo(at.y));
    return at ? [{ x: at.x, reach: state.tuning.flyers.width / 2, worth: 0 }] : [];
  });
}

function saucerTargets(state: State, ticksTo: Timing, others: readonly Target[]): Target[] {
  const { boss, level, saucer, tuning } = state;
  if (!saucer || dropsToLanding(state) <= 4) return [];
  const { speed, width } = tuning.saucer.kinds[saucer.kind];
  const x = saucer.x + saucer.heading * columnsPerTick(speed) * ticksTo(0);
  const isOverBoss = boss && x > boss.x - 2 && x < boss.x + (level.ship?.width ?? 0) + 2;
  const isOpen = !isOverBoss && others.every((other) => Math.abs(other.x - x) > other.reach + 1);
  return isOpen && x === withinWalls(x) ? [{ x, reach: width / 2, worth: 45 }] : [];
}

/** For a shot that is fired after `delay` ticks. */
export function targetsOf(state: State, delay: number): Target[] {
  const shotSpeed = rowsPerTick(state.tuning.cannon.shotSpeed);
  const ticksTo = (y: number): number => (CANNON_ROW - 1 - y) / shotSpeed + delay;
  const targets = alienTargets(state, ticksTo)
    .concat(partTargets(state, ticksTo), miteTargets(state, ticksTo), flyerTargets(state, ticksTo));
  return targets.concat(saucerTargets(state, ticksTo, targets));
}

/** A cannon's place among those that stand, from the left, and how many they are. */
interface Post {
  rank: number;
  of: number;
}

/** By where they are and not by seat, so that a bot takes the side that a person leaves it. */
function postOf(state: State, seat: number): Post {
  const { x } = cannonOf(state, seat);
  const mates = state.cannons.filter((other) => other.seat !== seat && isStanding(other));
  const rank = mates.filter((mate) => (mate.x - x || mate.seat - seat) < 0).length;
  return { rank, of: mates.length + 1 };
}

/** A post's share of the columns between two. */
function shareOf({ rank, of }: Post, left: number, right: number): [from: number, to: number] {
  const width = (right - left) / of;
  return [left + rank * width, right - (of - 1 - rank) * width];
}

/** One waits for flyers where their path comes lowest. */
function flyerAmbush(flyer: Flyer, post: Post, from: number): number {
  const [left, right] = shareOf(post, FIELD.width / 2 - 24, FIELD.width / 2 + 24);
  let best = { x: from, value: -Infinity };
  for (let along = 0; along < pathLength(flyer); along += 2) {
    const { x, y } = placeOf(flyer, along - flyer.along) ?? { x: from, y: 0 };
    const value = 6 * y - Math.abs(x - from) / 2;
    if (value > best.value && x > left && x < right) best = { x, value };
  }
  return best.x;
}

/** A capsule that is near enough to the ground, and to the cannon, to go and get. */
function capsuleToCatch(state: State, seat: number, from: number): Capsule | undefined {
  if (dropsToLanding(state) <= 2) return undefined;
  return state.capsules.find(({ x, y }) => {
    const way = Math.abs(x - from);
    return way < 30 && way >= 2 * (SHIELD_TOP - y) && nearestCannon(state, x)?.seat === seat;
  });
}

/** There is no catching the last aliens, so one waits in the open where the lowest will pass. */
function ambush(state: State, post: Post, from: number): number {
  const { aliens } = state;
  // By id, since the stepping order flips at each wall.
  const { x } = aliens.reduce((lowest, alien) => alien.id > lowest.id ? alien : lowest);
  const [left, right] = [x - roomToMarch(state, -1), x + roomToMarch(state, 1)];
  const cost = (spot: number): number =>
    Math.abs(spot - from) + (isShielded(state, spot) ? FIELD.width : 0);
  const margin = (right - left) / 4;
  const [first, end] = shareOf(post, left + margin, right - margin);
  let best = withinWalls(Math.floor(first) + 0.5);
  for (let spot = best; spot < end; spot++) if (cost(spot) < cost(best)) best = spot;
  return best;
}

/** Where to go from `from`, for a player who can follow aliens at up to `pace` columns a tick. */
export function bestAim(
  state: State,
  seat: number,
  targets: readonly Target[],
  from: number,
  pace: number,
): number {
  const [capsule, [flyer]] = [capsuleToCatch(state, seat, from), state.flyers];
  if (capsule) return capsule.x;
  const post = postOf(state, seat);
  if (flyer) return flyerAmbush(flyer, post, from);
  if (state.aliens.length > 0 && marchSpeed(state, -1) > pace) return ambush(state, post, from);
  const span = { left: FIELD.width, right: 0 };
  for (const { x } of targets) {
    span.left = Math.min(span.left, x);
    span.right = Math.max(span.right, x);
  }
  const [left, right] = shareOf(post, span.left, span.right);
  let best = { x: from, value: -Infinity };
  for (const { x, worth } of targets) {
    const trespass = Math.max(0, left - x, x - right) * TRESPASS_COST;
    const value = worth - Math.abs(x - from) - trespass - (isShielded(state, x) ? 16 : 0);
    if (value > best.value) best = { x, value };
  }
  return best.x;
}
