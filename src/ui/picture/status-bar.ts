// The top row: score, gauges, lives and stage.
import { TICKS_PER_SECOND } from "../../engine/buttons.ts";
import { type Run, shownStage } from "../../engine/field.ts";
import type { Status } from "../../engine/game.ts";
import { isPlaying } from "../../engine/race.ts";
import { placeOf, seatScores } from "../../engine/run.ts";
import { isContest, isRush } from "../../engine/setup.ts";
import { BOLD, Color, type Look } from "../../graphics/color.ts";
import { labelled, type Span, spansWidth } from "../../graphics/frame.ts";
import { capitalised, shorten, textWidth } from "../../graphics/text.ts";
import { span } from "../line.ts";
import { stageTitle } from "./banner.ts";
import { type BarParts, roomBetween } from "./bar.ts";
import { budgetSpans, deadlineSpans, limitSpans } from "./clocks.ts";
import { digitOf, gaugesFor } from "./gauges.ts";
import { shortLives, showsLives } from "./seat-row.ts";
import { ALONE } from "./viewpoint.ts";

const MOST_HEARTS = 5;
const TITLE_TICKS = 2 * TICKS_PER_SECOND;
const SETBACK_TICKS = 4 * TICKS_PER_SECOND;
const WIDE_BAR = 100;

function livesSpans(lives: number, look: Look): Span[] {
  if (!look.unicode || lives > MOST_HEARTS) return labelled("LIVES", lives, Color.red);
  return [span("♥".repeat(Math.max(0, lives)).padStart(3), Color.red)];
}

/** Said for a moment where a stage has no banner, or the banner is gone too soon. */
function newsOf(field: Run, { clock }: Status): string {
  const { game, setup, racer, ready, tick, stageStart } = field;
  const age = tick - stageStart;
  if (!isPlaying(field) || ready > 0) return "";
  if (racer?.setback) {
    return age < SETBACK_TICKS ? `${capitalised(racer.setback)}: start again` : "";
  }
  const hadNoBanner = stageStart > 0 && (isRush(setup) || racer);
  const isNew = age < TITLE_TICKS && (!game.about.isTurnBased || clock === 0);
  return hadNoBanner && isNew ? stageTitle(field) : "";
}

function notice(text: string, width: number): Span {
  return span(shorten(text, width), Color.yellow | BOLD);
}

/** The team's, one's own in a contest, or else the highest. */
function scoreSpans(run: Run, own: readonly number[]): Span[] {
  const scores = seatScores(run);
  const [name, score] = !isContest(run.setup)
    ? ["SCORE", scores.reduce((sum, each) => sum + each)]
    : own.length === 1
    ? ["SCORE", scores[own[0] ?? 0]]
    : ["TOP SCORE", Math.max(...scores)];
  return labelled(name, `${score}`.padEnd(5), Color.white);
}

function spaced(parts: readonly (readonly Span[])[], gap: Span): Span[] {
  return parts.filter(({ length }) => length > 0)
    .flatMap((part, index) => index > 0 ? [gap, ...part] : part);
}

export interface BarSubject {
  run: Run;
  /** The seat whose field is on show. */
  seat: number;
  own: readonly number[];
  /** The seat that a spectator has come to see. */
  watched?: number;
  /** It takes the place of the gauges, for someone who is not playing on that field. */
  remark?: string;
}

export function statusParts(
  { run, seat, own, watched, remark }: BarSubject,
  width: number,
  look: Look,
  beside: readonly Span[],
): BarParts {
  const [field, place] = placeOf(run, seat);
  const { about } = run.game;
  const status = run.game.status(field.state);
  const isOneSeat = remark === undefined && (run.setup.seats === 1 || own.length === 1);
  const gap = span(width >= WIDE_BAR ? "    " : "  ");
  const news = remark ?? newsOf(field, status);
  const score = scoreSpans(run, watched === undefined ? own : [watched]);
  const left = [...score, gap, ...news && remark === undefined ? [] : beside];
  const lives = status.seats[place]?.lives ?? 0;
  const clocks = [deadlineSpans(run), budgetSpans(field)];
  const hasClock = clocks.some(({ length }) => length > 0);
  const stage = labelled(about.stageWord, shownStage(field).number, about.color);
  const right = spaced([
    isOneSeat && showsLives(run) ? livesSpans(lives, look) : [],
    limitSpans(field, status, hasClock) ??
      (hasClock && about.hasLives && width < WIDE_BAR ? [] : stage),
    ...clocks,
  ], gap);
  const room = roomBetween(left, right, width);
  if (remark !== undefined) return [left, [notice(remark, room)], right];
  const gauges = gaugesFor(
    field,
    status,
    run.lanes || run.setup.seats === 1 ? ALONE.own : own,
    look,
    room,
  );
  return [
    left,
    news
      ? [notice(news, room), gap, ...whole(gauges, room - textWidth(news) - textWidth(gap.text))]
      : gauges,
    right,
  ];
}

function whole(spans: Span[], width: number): Span[] {
  return spansWidth(spans) <= width ? spans : [];
}

/** The bar over one half of a split screen. */
export function laneParts(race: Run, seat: number, width: number, look: Look): BarParts {
  const [lane] = placeOf(race, seat);
  const { game, state } = lane;
  const status = game.status(state);
  const { score = 0, lives = 0 } = status.seats[0] ?? {};
  const left = [digitOf(seat), ...labelled(" SCORE", score, Color.white)];
  const clocks = [deadlineSpans(race), budgetSpans(lane), limitSpans(lane, status, false) ?? []];
  const clock = clocks.find(({ length }) => length > 0) ?? [];
  const hearts = game.about.hasLives ? [shortLives(lives, look)] : [];
  const gauges = game.gauges(state, look, 0);
  const named = spaced([hearts, clock], span(" "));
  // The clock loses its name before a gauge has to go.
  const fits = spansWidth(gauges) <= roomBetween(left, named, width);
  const right = fits ? named : spaced([hearts, clock.slice(1)], span(" "));
  const news = lane.racer?.setback ? "" : newsOf(lane, status);
  return [left, news ? [notice(news, roomBetween(left, right, width))] : gauges, right];
}
