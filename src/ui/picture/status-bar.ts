// The top row: score, gauges, lives and stage.
import { TICKS_PER_SECOND } from "../../engine/buttons.ts";
import { type Run, shownStage } from "../../engine/field.ts";
import type { Status } from "../../engine/game.ts";
import { clockTime } from "../../engine/replay.ts";
import { Color, INVERSE, type Look } from "../../graphics/color.ts";
import {
  fill,
  type Frame,
  labelled,
  type Span,
  spansWidth,
  writeSpans,
} from "../../graphics/frame.ts";
import { TIME_LIMIT } from "../../levels/settings.ts";
import { span } from "../line.ts";

const MOST_HEARTS = 5;
const NEAR_LIMIT = { ticks: 60 * TICKS_PER_SECOND, turns: 20 };

/** A limit that the level sets is always shown, and the game's own only as it comes near. */
function limitSpans(run: Run, { clock, limit }: Status): Span[] | undefined {
  const { isTurnBased } = run.game.about;
  const near = isTurnBased ? NEAR_LIMIT.turns : NEAR_LIMIT.ticks;
  const left = Math.max(0, (limit ?? 0) - clock);
  if (!limit || (left > near && !shownStage(run).level.settings[TIME_LIMIT.key])) return undefined;
  const ink = left <= near / 4 ? Color.red | INVERSE : Color.yellow;
  if (isTurnBased) return labelled("LEFT", left, ink);
  return labelled("TIME", clockTime(left + TICKS_PER_SECOND - 1), ink);
}

function livesSpans(run: Run, lives: number, look: Look): Span[] {
  if (!run.game.about.hasLives) return [];
  if (!look.unicode || lives > MOST_HEARTS) return labelled("LIVES", lives, Color.red);
  return [span("♥".repeat(Math.max(0, lives)).padStart(3), Color.red)];
}

/** What stands at the left, in the middle and at the right of the status bar. */
export type StatusParts = [Span[], Span[], Span[]];

export function statusParts(
  run: Run,
  width: number,
  look: Look,
  beside: readonly Span[],
): StatusParts {
  const status = run.game.status(run.state);
  const { score = 0, lives = 0 } = status.seats[0] ?? {};
  const gap = span(width >= 100 ? "    " : "  ");
  const stage = labelled(run.game.about.stageWord, shownStage(run).number, run.game.about.color);
  return [
    [...labelled("SCORE", `${score}`.padEnd(5), Color.white), gap, ...beside],
    run.game.gauges(run.state, look, 0),
    [...livesSpans(run, lives, look), gap, ...limitSpans(run, status) ?? stage],
  ];
}

export function paintStatusBar(row: Frame, [left, gauges, right]: StatusParts): Frame {
  fill(row, { x: 0, y: 0, width: row.width, height: 1 }, " ", Color.gray, Color.night);
  const from = writeSpans(row, 1, 0, left);
  const to = row.width - 1 - spansWidth(right);
  writeSpans(row, Math.max(from + 1, (from + to - spansWidth(gauges)) >> 1), 0, gauges);
  writeSpans(row, to, 0, right);
  return row;
}
