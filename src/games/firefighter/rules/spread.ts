// Fire spreads by throwing sparks into the trees beside it. A wet tree stops it on that side.
import type { GameEvent } from "../../../engine/game.ts";
import { Color } from "../../../graphics/color.ts";
import type { Point } from "../../../graphics/geometry.ts";
import { type Fire, show, type Spark, type State } from "../state.ts";
import { freshPlots, ignite, isFuel, isInHeat, isWet } from "./fires.ts";
import { groundAt } from "./land.ts";
import { flameSize, type Heading } from "./world.ts";

const SIDES = [-1, 1] as const;

/** The index of the plot that a fire will throw at on one side, or -1. */
export function nextInLine(state: State, fire: Fire, side: Heading): number {
  const { level: { plots, spread }, tuning: { spread: { from, leap } } } = state;
  if (!spread || fire.size < from) return -1;
  const index = plots[side === 1 ? "findIndex" : "findLastIndex"]((plot, at) => {
    const away = (plot.x - fire.x) * side;
    return away >= leap.min && away <= leap.max && isFuel(state, plot, at);
  });
  return isWet(state, index) ? -1 : index;
}

/** A spark that is thrown at a wet plot only hisses. */
export function throwSpark(state: State, from: Point, index: number, events: GameEvent[]): void {
  const x = state.level.plots[index]?.x ?? 0;
  if (isWet(state, index)) {
    return show(state, "splash", { x, y: groundAt(state.level, x) - 3 }, Color.cyan, "TOO WET");
  }
  state.sparks.push({ from, x, thrownAt: state.tick });
  events.push({ kind: "alert", what: "spark" });
}

export function spreadFires(state: State, events: GameEvent[]): void {
  const { level, pace, tuning: { fire: { scorchTicks }, spread }, wind } = state;
  if (!level.spread || state.tick % scorchTicks !== 0) return;
  for (const fire of state.fires) {
    for (const side of SIDES) {
      const index = nextInLine(state, fire, side);
      if (index < 0) continue;
      const fanning = Math.max(0, 1 + side * wind.speed / spread.wind);
      const way = side === 1 ? 1 : 0;
      fire.creep[way] += level.spread * pace.harm * fanning * scorchTicks / spread.every;
      if (fire.creep[way] < 1) continue;
      fire.creep[way] = 0;
      throwSpark(state, { x: fire.x, y: fire.y - flameSize(fire.size).height }, index, events);
    }
  }
}

/** Where dying fires do, it throws a spark at the nearest fuel out of a load's reach on each side. */
export function throwLastSparks(state: State, fire: Fire, events: GameEvent[]): void {
  const { level: { plots }, tuning } = state;
  if (!tuning.fire.lastSparks || fire.cause === "spark") return;
  for (const side of SIDES) {
    const index = plots[side === 1 ? "findIndex" : "findLastIndex"]((plot, at) => {
      const away = (plot.x - fire.x) * side;
      return away > tuning.spread.reach && away <= 2 * tuning.spread.leap.max &&
        isFuel(state, plot, at);
    });
    if (index >= 0) throwSpark(state, { x: fire.x, y: fire.y - 2 }, index, events);
  }
}

export function ticksToCatch({ tick, tuning }: State, { thrownAt }: Spark): number {
  return thrownAt + tuning.spread.warning - tick;
}

/** Sparks are in the order in which they were thrown, and so in that in which they catch. */
export function catchSparks(state: State, events: GameEvent[]): void {
  while (state.sparks[0] && ticksToCatch(state, state.sparks[0]) <= 0) {
    const { x } = state.sparks[0];
    state.sparks.shift();
    if (freshPlots(state).some((plot) => plot.x === x)) ignite(state, x, "spark", events);
  }
}

/** Wets what is not burning around column `x`, and says whether that stopped a fire's way. */
export function wetTrees(state: State, x: number): boolean {
  const { level, tuning: { firebreak } } = state;
  if (!level.firebreaks) return false;
  const inLine = state.fires.flatMap((fire) => SIDES.map((side) => nextInLine(state, fire, side)));
  level.plots.forEach((plot, index) => {
    if (Math.abs(plot.x - x) > firebreak.reach || isInHeat(state, plot.x)) return;
    const until = state.tick + Math.round(firebreak.lasts * level.firebreaks);
    state.wetUntil[index] = Math.max(until, state.wetUntil[index] ?? 0);
  });
  return inLine.some((index) => isWet(state, index));
}
