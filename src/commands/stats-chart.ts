// A bar chart of progress in plain ASCII.
import { localDay } from "../store/calendar.ts";
import type { Step } from "../store/scoreboard/stats.ts";

const HEIGHT = 6;
const WIDEST_BAR = 4;
/** Room for the scale, without its axis. */
export const SCALE_WIDTH = 7;

/** In at most six characters. */
function scaleLabel(points: number): string {
  const [unit, size] = points < 1e6 ? ["", 1] : points < 1e8 ? ["k", 1e3] : ["M", 1e6];
  return points < 1e11 ? `${Math.round(points / size)}${unit}` : points.toExponential(0);
}

/** A row holds two heights: "." is half of "#". Any score shows as at least that. */
function barCell(best: number, highest: number, row: number): string {
  const halves = Math.max(1, Math.round(best / highest * HEIGHT * 2)) - 2 * row;
  return halves >= 2 ? "#" : halves === 1 ? "." : " ";
}

/** The steps get at most `width` columns. Charts that share `highest` can be compared. */
export function chartLines(steps: readonly Step[], highest: number, width: number): string[] {
  const room = Math.min(WIDEST_BAR, Math.floor(width / steps.length));
  const margin = (text = ""): string => `${text} `.padStart(SCALE_WIDTH);
  const rows = Array.from({ length: HEIGHT }, (_, fromTop) => {
    const row = HEIGHT - 1 - fromTop;
    const bars = steps.map(({ best }) =>
      barCell(best, highest, row).repeat(Math.max(1, room - 1)).padStart(room)
    );
    const isMarked = (row + 1) % (HEIGHT / 2) === 0;
    return `${margin(isMarked ? scaleLabel(highest * (row + 1) / HEIGHT) : "")}|${bars.join("")}`;
  });
  const [first, last] = [localDay(steps[0]?.from ?? NaN), localDay(steps.at(-1)?.to ?? NaN)];
  const span = room * steps.length;
  const days = first === last ? first : `${first}${` to ${last}`.padStart(span - first.length)}`;
  return [...rows, `${margin("0")}+${"-".repeat(span)}`, `${margin()} ${days}`];
}
