// The top row: score, gauges, lives and stage. In a narrow window the gauges come first, and what
// gives way to them is the best score, then the word "LIVES", the stage, and the clocks' names.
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
import { digitOf, gaugesOf, gaugeSpans, roomFor } from "./gauges.ts";
import { isNarrow } from "./layout.ts";
import { shortLives, showsLives } from "./seat-row.ts";
import { ALONE } from "./viewpoint.ts";

const MOST_HEARTS = 5;
const TITLE_TICKS = 2 * TICKS_PER_SECOND;
const SETBACK_TICKS = 4 * TICKS_PER_SECOND;
const WIDE_BAR = 100;
const SPACE: Span = { text: " ", ink: Color.silver };
/** A narrow bar has the best score only if this much is left, so that it does not come and go. */
const STEADY_ROOM = 27;

/** Wordings of one thing, the longest first. */
export type Remark = readonly string[];

function livesSpans(lives: number, look: Look): Span[] {
  if (!look.unicode || lives > MOST_HEARTS) return labelled("LIVES", lives, Color.red);
  return [span("♥".repeat(Math.max(0, lives)).padStart(3), Color.red)];
}

/** Said for a moment where a stage has no banner, or the banner is gone too soon. */
function newsOf(field: Run, { clock }: Status): Remark | undefined {
  const { game, setup, racer, ready, tick, stageStart } = field;
  const age = tick - stageStart;
  if (!isPlaying(field) || ready > 0) return undefined;
  if (racer?.setback) {
    const setback = capitalised(racer.setback);
    return age < SETBACK_TICKS ? [`${setback}: start again`, "Start again"] : undefined;
  }
  const hadNoBanner = stageStart > 0 && (isRush(setup) || racer);
  const isNew = age < TITLE_TICKS && (!game.about.isTurnBased || clock === 0);
  return hadNoBanner && isNew ? [stageTitle(field)] : undefined;
}

function notice(remark: Remark, width: number): Span {
  const text = remark.find((each) => textWidth(each) <= width) ?? remark.at(-1) ?? "";
  return span(shorten(text, width), Color.yellow | BOLD);
}

/** The team's, one's own in a contest, or else the highest. */
function scoreSpans(run: Run, status: Status, own: readonly number[]): Span[] {
  const scores = run.lanes ? seatScores(run) : status.seats.map(({ score }) => score);
  const [name, score] = !isContest(run.setup)
    ? ["SCORE", scores.reduce((sum, each) => sum + each)]
    : own.length === 1
    ? ["SCORE", scores[own[0] ?? 0]]
    : ["TOP SCORE", Math.max(...scores)];
  return labelled(name, `${score}`.padEnd(5), Color.white);
}

function spaced(parts: readonly (readonly Span[])[], gap: Span): Span[] {
  const spans: Span[] = [];
  for (const part of parts) {
    if (spans.length > 0 && part.length > 0) spans.push(gap);
    spans.push(...part);
  }
  return spans;
}

export interface BarSubject {
  run: Run;
  /** The seat whose field is on show. */
  seat: number;
  own: readonly number[];
  /** The seat that a spectator has come to see. */
  watched?: number;
  /** It takes the place of the gauges, for someone who is not playing on that field. */
  remark?: Remark;
}

/** What may stand on either side of the gauges. */
interface Sides {
  score: Span[];
  beside: readonly Span[];
  lives: number | undefined;
  stage: Span[];
  clocks: Span[][];
}

type Ends = [left: Span[], right: Span[]];

function fullEnds({ score, beside, lives, stage, clocks }: Sides, look: Look, gap: Span): Ends {
  const hearts = lives === undefined ? [] : livesSpans(lives, look);
  return [[...score, gap, ...beside], spaced([hearts, stage, ...clocks], gap)];
}

/** As much as leaves `needed` columns in the middle. */
function narrowEnds(sides: Sides, look: Look, width: number, needed: number): Ends {
  const { score, beside, lives, stage, clocks } = sides;
  const leaves = ([left, right]: Ends, room: number): boolean =>
    roomBetween(left, right, width) >= room;
  const full = fullEnds(sides, look, span("  "));
  if (leaves(full, Math.max(needed, STEADY_ROOM))) return full;
  // A word that stands alone, such as "DEMO", says what is on show, and outlasts the stage.
  const word = beside.slice(0, 1).filter(({ text }) => !text.endsWith(" "));
  const left = spaced([score, word], SPACE);
  const long = lives === undefined ? [] : livesSpans(lives, look);
  const short = lives === undefined ? [] : [shortLives(lives, look)];
  const worded: Ends = [left, spaced([long, stage, ...clocks], span("  "))];
  if (leaves(worded, Math.max(needed, STEADY_ROOM))) return worded;
  const fewer: Ends[] = [
    [left, spaced([short, stage, ...clocks], SPACE)],
    [left, spaced([short, ...clocks], SPACE)],
    [score, spaced([short, ...clocks], SPACE)],
  ];
  return fewer.find((ends) => leaves(ends, needed)) ??
    [score, spaced([short, ...clocks.map(unnamed)], SPACE)];
}

function unnamed(clock: Span[]): Span[] {
  return clock.slice(1);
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
  const isOneSeat = !remark && (run.setup.seats === 1 || own.length === 1);
  const news = remark ?? newsOf(field, status);
  const [deadline, budget] = [deadlineSpans(run), budgetSpans(field)];
  const hasClock = deadline.length + budget.length > 0;
  const limit = limitSpans(field, status, hasClock);
  const hasStage = !limit && !(hasClock && about.hasLives && width < WIDE_BAR);
  const sides: Sides = {
    score: scoreSpans(run, status, watched === undefined ? own : [watched]),
    beside: news && !remark ? [] : beside,
    lives: isOneSeat && showsLives(run) ? status.seats[place]?.lives ?? 0 : undefined,
    stage: hasStage ? labelled(about.stageWord, shownStage(field).number, about.color) : [],
    clocks: [limit ?? [], deadline, budget],
  };
  const seats = run.lanes || run.setup.seats === 1 ? ALONE.own : own;
  const all = remark ? [] : gaugesOf(field, status, seats, look);
  const gap = span(width >= WIDE_BAR ? "    " : "  ");
  const [left, right] = isNarrow(width)
    ? narrowEnds(sides, look, width, news ? textWidth(news.at(-1) ?? "") : roomFor(all))
    : fullEnds(sides, look, gap);
  const room = roomBetween(left, right, width);
  const gauges = gaugeSpans(all, room);
  if (!news) return [left, gauges, right];
  const said = notice(news, room);
  return [left, spaced([[said], whole(gauges, room - spansWidth([said, gap]))], gap), right];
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
  const named = spaced([hearts, clock], SPACE);
  // The clock loses its name before a gauge has to go.
  const fits = spansWidth(gauges) <= roomBetween(left, named, width);
  const right = fits ? named : spaced([hearts, unnamed(clock)], SPACE);
  const news = lane.racer?.setback ? undefined : newsOf(lane, status);
  return [left, news ? [notice(news, roomBetween(left, right, width))] : gauges, right];
}
