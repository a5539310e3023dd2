// Which lanes of a race a viewer sees, and where.
import { TICKS_PER_SECOND } from "../../engine/buttons.ts";
import type { Run } from "../../engine/field.ts";
import { USUAL_FIELD } from "../../engine/game.ts";
import { isPlaying } from "../../engine/race.ts";
import { placeOf } from "../../engine/run.ts";
import { standingsOf } from "../../engine/standings.ts";
import type { Look } from "../../graphics/color.ts";
import type { Rect, Size } from "../../graphics/geometry.ts";
import { fieldIn, sharedFieldIn, SMALLEST_FIELD } from "./layout.ts";

/** A lane's part of the window. */
export interface Pane extends Rect {
  seat: number;
  /** Whether the row above it says whose it is. */
  hasHead: boolean;
}

/** Half of the usual window. */
const SMALLEST_PANE: Size = { width: 39, height: 19 };
/** A rival's lane need only give an idea. */
const LOWEST_RIVAL = 11;
/** The rivals' part of a wide window. */
const RIVALS_SHARE = 0.28;
/** A racer sees their own finish for this long, and then the others. */
const LINGER_TICKS = 2 * TICKS_PER_SECOND;

/** A column of the window is left between two panes. */
function grid(seats: readonly number[], area: Rect, columns: number, hasHead: boolean): Pane[] {
  const width = Math.floor((area.width + 1) / columns) - 1;
  const height = Math.floor(area.height / Math.ceil(seats.length / columns));
  const head = Number(hasHead);
  return seats.map((seat, index) => {
    return {
      seat,
      hasHead,
      x: area.x + index % columns * (width + 1),
      y: area.y + Math.floor(index / columns) * height + head,
      width,
      height: height - head,
    };
  });
}

/** The grid in which the lanes are largest, or none if they would be too small to read. */
function readableGrid(seats: readonly number[], area: Rect): Pane[] | undefined {
  const zoom = ([pane]: Pane[]): number =>
    !pane || pane.width < SMALLEST_PANE.width || pane.height < SMALLEST_PANE.height
      ? 0
      : Math.min(pane.width / USUAL_FIELD.width, pane.height / USUAL_FIELD.height);
  const [best] = seats.map((_, index) => grid(seats, area, index + 1, true))
    .sort((a, b) => zoom(b) - zoom(a));
  return best && zoom(best) > 0 ? best : undefined;
}

/** The windows that hold a lane for each of two at one keyboard: side by side, or stacked. */
const SPLIT_WINDOWS = [
  { columns: 2, width: 2 * SMALLEST_PANE.width + 1, height: SMALLEST_PANE.height + 2 },
  { columns: 2, width: 2 * SMALLEST_FIELD.width + 1, height: SMALLEST_FIELD.height + 2 },
  { columns: 1, width: SMALLEST_FIELD.width, height: 2 * (SMALLEST_FIELD.height + 2) },
] as const;

/** The first that `window` holds, or else the one that it is nearest to. */
export function splitWindowFor(window: Size): Size & { columns: number } {
  // A row is as tall as two columns are wide.
  const lack = ({ width, height }: Size): number =>
    Math.max(0, width - window.width) + 2 * Math.max(0, height - window.height);
  return SPLIT_WINDOWS.reduce((best, each) => lack(each) < lack(best) ? each : best);
}

/** Whether a lane among several is to show all of its field. A low one scrolls as it would alone. */
export function showsWhole({ height, hasHead }: Pane): boolean {
  return hasHead || height >= SMALLEST_PANE.height;
}

/** The rivals show only where that leaves the racer a whole field, and the link has room for them. */
function withRivals(seat: number, rivals: readonly number[], area: Rect, look: Look): Pane[] {
  const width = Math.max(SMALLEST_PANE.width + 1, Math.floor(area.width * RIVALS_SHARE));
  const own = { ...area, width: area.width - width - 1 };
  const fits = own.width >= USUAL_FIELD.width && area.height / rivals.length >= LOWEST_RIVAL + 1;
  if (!fits || !look.effects) return grid([seat], area, 1, false);
  const tallest = 1 + Math.max(USUAL_FIELD.height, Math.floor(width / 3));
  const height = Math.min(area.height, rivals.length * tallest);
  const side = { x: own.width + 1, y: area.y, width, height };
  return [...grid([seat], own, 1, false), ...grid(rivals, side, 1, true)];
}

/** False once all of the viewer's own racers are done, while others race on. */
export function isRacing(race: Run, own: readonly number[]): boolean {
  return own.some((seat) =>
    !isPlaying(race) || race.tick - placeOf(race, seat)[0].tick < LINGER_TICKS
  );
}

/** A racer's own lane comes first. `followed` is shown to a watcher who has room for only one. */
export function panesOf(
  race: Run,
  window: Size,
  look: Look,
  own: readonly number[],
  followed = 0,
): Pane[] {
  const area = sharedFieldIn(window, own.length > 0);
  const others = (race.lanes ?? []).map((_, seat) => seat).filter((seat) => !own.includes(seat));
  if (isRacing(race, own) || others.length === 0) {
    const [first = 0] = own;
    if (own.length < 2) return withRivals(first, others, area, look);
    // Each lane has a bar above it, and those of the top row take the place of the status bar.
    const withTopRow = { ...area, y: 0, height: area.height + 1 };
    return grid(own, withTopRow, splitWindowFor(window).columns, true)
      .map((pane) => ({ ...pane, hasHead: false }));
  }
  // The heads of all lanes say what the row of seats would.
  const all = others.length > 1 && readableGrid(others, own.length > 0 ? area : fieldIn(window));
  return all || grid([followed], area, 1, false);
}

/** The best placed of those who are still racing, or else the winner. */
export function leaderOf(race: Run): number {
  const seats = standingsOf(race).map(({ seat }) => seat);
  const racing = isPlaying(race)
    ? seats.find((seat) => isPlaying(placeOf(race, seat)[0]))
    : undefined;
  return racing ?? seats[0] ?? 0;
}
