// What is running out: a stage's limit, a rush's budget, or a race.
import { TICKS_PER_SECOND } from "../../engine/buttons.ts";
import { budgetLeft, type Run, shownStage } from "../../engine/field.ts";
import type { Status } from "../../engine/game.ts";
import { isPlaying, raceDeadline } from "../../engine/race.ts";
import { clockTime } from "../../engine/replay.ts";
import { isRush } from "../../engine/setup.ts";
import { Color, type Ink, INVERSE } from "../../graphics/color.ts";
import { labelled, type Span } from "../../graphics/frame.ts";
import { TIME_LIMIT } from "../../levels/settings.ts";

const NEAR_LIMIT = { ticks: 60 * TICKS_PER_SECOND, turns: 20 };
const NEAR_END = { ticks: 30 * TICKS_PER_SECOND, turns: 30 };

function timeText(ticksLeft: number): string {
  return clockTime(ticksLeft + TICKS_PER_SECOND - 1);
}

/** A limit that the level sets is always shown, and the game's own only as it comes near. */
export function limitSpans(
  run: Run,
  { clock, limit }: Status,
  isBesideClock: boolean,
): Span[] | undefined {
  const { isTurnBased } = run.game.about;
  const near = isTurnBased ? NEAR_LIMIT.turns : NEAR_LIMIT.ticks;
  const left = Math.max(0, (limit ?? 0) - clock);
  if (!limit || (left > near && !shownStage(run).level.settings[TIME_LIMIT.key])) return undefined;
  if (isRush(run.setup) && left >= budgetLeft(run)) return undefined;
  const ink = left <= near / 4 ? Color.red | INVERSE : Color.yellow;
  const name = isBesideClock ? "LIMIT" : isTurnBased ? "LEFT" : "TIME";
  return labelled(name, isTurnBased ? left : timeText(left), ink);
}

function urgency(left: number, near: number): Ink {
  return left <= near / 3 ? Color.red | INVERSE : left <= near ? Color.orange : Color.white;
}

/** What is left of a rush. */
export function budgetSpans(field: Run): Span[] {
  if (!isRush(field.setup)) return [];
  const left = budgetLeft(field);
  return field.game.about.isTurnBased
    ? labelled("LEFT", left, urgency(left, NEAR_END.turns))
    : labelled("TIME", timeText(left), urgency(left, NEAR_END.ticks));
}

/** The time that those who are still racing have, once that is short. */
export function deadlineSpans(run: Run): Span[] {
  const left = run.lanes && isPlaying(run) ? raceDeadline(run) - run.tick : Infinity;
  if (left > NEAR_END.ticks) return [];
  return labelled("ENDS IN", timeText(left), urgency(left, NEAR_END.ticks));
}
