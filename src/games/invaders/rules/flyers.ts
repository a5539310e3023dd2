// A bonus round. Each row of the grid flies by in single file, along a path that is shown ahead.
import { between, type Point } from "../../../graphics/geometry.ts";
import type { Level } from "../level.ts";
import type { Pattern } from "../settings.ts";
import type { Flyer, State } from "../state.ts";
import type { Tuning } from "../tuning.ts";
import { FIELD } from "./field.ts";

type Corners = readonly (readonly [x: number, y: number])[];

function withRoundCorners(corners: readonly Point[]): Point[] {
  return corners.flatMap((corner, index) => {
    const [before, after] = [corners[index - 1], corners[index + 1]];
    return before && after ? [between(corner, before, 0.25), between(corner, after, 0.25)] : corner;
  });
}

/** A place for each column of the way. A row counts as two, so that the speed looks even. */
function pathThrough(corners: Corners): Point[] {
  const curve = withRoundCorners(withRoundCorners(corners.map(([x, y]) => ({ x, y }))));
  const path: Point[] = [];
  let along = 0;
  curve.reduce((from, to) => {
    const [across, down] = [to.x - from.x, 2 * (to.y - from.y)];
    const length = Math.sqrt(across * across + down * down);
    for (; along < length; along++) path.push(between(from, to, along / length));
    along -= length;
    return to;
  });
  return path;
}

const CORNERS: Record<Pattern, Corners> = {
  sweep: [[-3, 3], [20, 13], [60, 13], [83, 3]],
  dive: [[16, -1], [16, 15], [46, 15], [46, -1]],
  zigzag: [[-3, 2], [74, 4], [10, 10], [50, 14], [83, 14]],
  loop: [[-3, 14], [62, 14], [62, 2], [28, 2], [28, 12], [83, 9]],
  ripple: [[-3, 3], [20, 18], [40, 1], [60, 18], [83, 3]],
};

/** Each is worked out when it is first flown. */
const paths: Partial<Record<Pattern, readonly Point[]>> = {};

function pathOf(pattern: Pattern): readonly Point[] {
  return paths[pattern] ??= pathThrough(CORNERS[pattern]);
}

export function pathLength({ pattern }: Flyer): number {
  return pathOf(pattern).length - 1;
}

/** Where it is, or will be after `further` columns. Nowhere, before and after its flight. */
export function placeOf({ along, pattern, squadron }: Flyer, further = 0): Point | undefined {
  const step = Math.floor(along + further);
  if (step < 0) return undefined;
  const path = pathOf(pattern);
  const from = path[step];
  const to = path[step + 1];
  if (!from || !to) return undefined;
  const { x, y } = between(from, to, along + further - step);
  return { x: squadron % 2 ? FIELD.width - x : x, y };
}

/** In the order in which they come. A row sets off once the one before it is nearly through. */
export function lineUp(
  { flyers, patterns }: Level,
  { flyers: { lead, spacing } }: Tuning,
): Flyer[] {
  const queue: Flyer[] = [];
  flyers.forEach(({ x, y }, index) => {
    const [ahead, cell] = [queue.at(-1), flyers[index - 1]];
    const isFollowing = ahead && cell?.y === y;
    const squadron = (ahead?.squadron ?? -1) + (isFollowing ? 0 : 1);
    const gap = isFollowing ? (x - cell.x) * spacing : lead + (ahead ? pathLength(ahead) / 2 : 0);
    const pattern = patterns[squadron % patterns.length] ?? "sweep";
    queue.push({ squadron, pattern, along: (ahead?.along ?? 0) - gap });
  });
  return queue;
}

/** Columns a tick. Never over one, so that none can hop over a shot. */
export function flyerSpeed({ odds, pace, tuning }: State): number {
  return Math.min(1, tuning.flyers.speed * pace.march * odds.march);
}

export function flyBy(state: State): void {
  const [first] = state.flyers;
  if (!first) return;
  // Once a row has been shot down, nobody wants to wait for the next.
  const way = Math.max(flyerSpeed(state), -first.along - state.tuning.flyers.lead);
  state.flyers = state.flyers.filter((flyer) => (flyer.along += way) < pathLength(flyer));
}

export function isPerfect({ flyersShot, level }: State): boolean {
  return flyersShot > 0 && flyersShot === level.flyers.length;
}
