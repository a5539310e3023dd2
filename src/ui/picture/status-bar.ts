// The top row: score, gauges, lives and stage.
import { TICKS_PER_SECOND } from "../../engine/buttons.ts";
import { budgetLeft, type Run, shownStage } from "../../engine/field.ts";
import type { Status } from "../../engine/game.ts";
import { isPlaying, raceDeadline } from "../../engine/race.ts";
import { clockTime } from "../../engine/replay.ts";
import { placeOf, seatScores } from "../../engine/run.ts";
import { isContest, isRush } from "../../engine/setup.ts";
import { BOLD, Color, type Ink, INVERSE, type Look } from "../../graphics/color.ts";
import { labelled, type Span, spansWidth } from "../../graphics/frame.ts";
import { seatColor, seatDigit } from "../../graphics/seats.ts";
import { capitalised, shorten, textWidth } from "../../graphics/text.ts";
import { TIME_LIMIT } from "../../levels/settings.ts";
import { span } from "../line.ts";
import { stageTitle } from "./banner.ts";
import { type BarParts, fitted, roomBetween } from "./bar.ts";
import { shortLives } from "./seat-row.ts";

const MOST_HEARTS = 5;
const NEAR_LIMIT = { ticks: 60 * TICKS_PER_SECOND, turns: 20 };
const NEAR_END = { ticks: 30 * TICKS_PER_SECOND, turns: 30 };
const TITLE_TICKS = 2 * TICKS_PER_SECOND;
const SETBACK_TICKS = 4 * TICKS_PER_SECOND;
const WIDEST_GAUGES = 30;
/** From this many columns, the bar of a split screen has room to name its clock. */
const WIDE_LANE = 56;

function timeText(ticksLeft: number): string {
  return clockTime(ticksLeft + TICKS_PER_SECOND - 1);
}

/** A limit that the level sets is always shown, and the game's own only as it comes near. */
function limitSpans(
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

function livesSpans(run: Run, lives: number, look: Look): Span[] {
  if (!run.game.about.hasLives) return [];
  if (!look.unicode || lives > MOST_HEARTS) return labelled("LIVES", lives, Color.red);
  return [span("♥".repeat(Math.max(0, lives)).padStart(3), Color.red)];
}

function urgency(left: number, near: number): Ink {
  return left <= near / 3 ? Color.red | INVERSE : left <= near ? Color.orange : Color.white;
}

/** What is left of a rush. */
function budgetSpans(field: Run): Span[] {
  if (!isRush(field.setup)) return [];
  const left = budgetLeft(field);
  return field.game.about.isTurnBased
    ? labelled("LEFT", left, urgency(left, NEAR_END.turns))
    : labelled("TIME", timeText(left), urgency(left, NEAR_END.ticks));
}

/** The time that those who are still racing have, once that is short. */
function deadlineSpans(run: Run): Span[] {
  const left = run.lanes && isPlaying(run) ? raceDeadline(run) - run.tick : Infinity;
  if (left > NEAR_END.ticks) return [];
  return labelled("ENDS IN", timeText(left), urgency(left, NEAR_END.ticks));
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

/** A seat's gauges, or why it has none. */
function seatGauges(field: Run, status: Status, seat: number, look: Look): Span[] {
  const { game, setup, state } = field;
  const hasFallen = setup.together === "coop" && status.seats[seat]?.lives === 0 && !status.cause;
  if (!hasFallen) return game.gauges(state, look, seat);
  const text = `Back next ${game.about.stageWord.toLowerCase()}`;
  return [span(shownStage(field).isLast ? "Out of lives" : text, Color.yellow | BOLD)];
}

/** Two at one keyboard have half of the room each, unless their gauges are the same. */
function ownGauges(
  field: Run,
  status: Status,
  seats: readonly number[],
  look: Look,
  room: number,
): Span[] {
  const all = seats.map((seat) => seatGauges(field, status, seat, look));
  if (all.length < 2 || new Set(all.map(textOf)).size === 1) return all[0] ?? [];
  return seats.flatMap((seat, index) => {
    const share = Math.floor(room / seats.length) - 3;
    const shown = fitted(all[index] ?? [], share);
    const rest = Math.max(0, Math.min(share, WIDEST_GAUGES) - spansWidth(shown));
    const digit = span(seatDigit(seat), seatColor(seat) | BOLD | INVERSE);
    return [digit, span(" "), ...shown, span(" ".repeat(rest + 1))];
  });
}

function textOf(spans: readonly Span[]): string {
  return spans.map(({ text }) => text).join("");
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
  /** It takes the place of the gauges, for someone who is not playing on that field. */
  remark?: string;
}

export function statusParts(
  { run, seat, own, remark }: BarSubject,
  width: number,
  look: Look,
  beside: readonly Span[],
): BarParts {
  const [field, place] = placeOf(run, seat);
  const { about } = run.game;
  const status = run.game.status(field.state);
  const isOneSeat = remark === undefined && (run.setup.seats === 1 || own.length === 1);
  const gap = span(width >= 100 ? "    " : "  ");
  const news = remark ?? newsOf(field, status);
  const left = [...scoreSpans(run, own), gap, ...news && remark === undefined ? [] : beside];
  const lives = status.seats[place]?.lives ?? 0;
  const hasLives = isOneSeat && (lives > 0 || run.setup.together !== "versus");
  const clocks = [deadlineSpans(run), budgetSpans(field)];
  const hasClock = clocks.some(({ length }) => length > 0);
  const stage = labelled(about.stageWord, shownStage(field).number, about.color);
  const right = spaced([
    hasLives ? livesSpans(run, lives, look) : [],
    limitSpans(field, status, hasClock) ?? (hasClock && width < 100 ? [] : stage),
    ...clocks,
  ], gap);
  const room = roomBetween(left, right, width);
  if (remark !== undefined) return [left, [notice(remark, room)], right];
  const seats = run.lanes || own.length === 0 ? [place] : own;
  const gauges = ownGauges(field, status, seats, look, room);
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
  const digit = span(seatDigit(seat), seatColor(seat) | BOLD | INVERSE);
  const left = [digit, ...labelled(" SCORE", score, Color.white)];
  const clocks = [deadlineSpans(race), budgetSpans(lane), limitSpans(lane, status, false) ?? []];
  // The number alone has to do.
  const clock = clocks.find(({ length }) => length > 0)?.slice(width < WIDE_LANE ? 1 : 0) ?? [];
  const right = spaced([game.about.hasLives ? [shortLives(lives, look)] : [], clock], span(" "));
  const news = lane.racer?.setback ? "" : newsOf(lane, status);
  const middle = news
    ? [notice(news, roomBetween(left, right, width))]
    : game.gauges(state, look, 0);
  return [left, middle, right];
}
