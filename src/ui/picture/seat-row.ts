// How each of several seats is doing: its score and lives, or its place in a race.
import { TICKS_PER_SECOND } from "../../engine/buttons.ts";
import type { Run } from "../../engine/field.ts";
import type { Status } from "../../engine/game.ts";
import { distanceOf, isPlaying, raceLength } from "../../engine/race.ts";
import { clockTime } from "../../engine/replay.ts";
import { placeOf, seatsOf } from "../../engine/run.ts";
import { isRush } from "../../engine/setup.ts";
import { type Standing, standingsOf } from "../../engine/standings.ts";
import { BOLD, Color, INVERSE, type Look } from "../../graphics/color.ts";
import { type Span, spansWidth } from "../../graphics/frame.ts";
import { clamp } from "../../graphics/geometry.ts";
import { seatColor } from "../../graphics/seats.ts";
import { span } from "../line.ts";
import { fitted } from "./bar.ts";
import { seatLabel, type Viewpoint } from "./viewpoint.ts";

const ORDINALS = ["1st", "2nd", "3rd", "4th"];
/** The cells of a racer's progress bar, at each level of detail. */
const TRACKS = [16, 8, 4, 0];

const WIDEST = { racer: 34, scorer: 24 };

export function ordinal(place: number): string {
  return ORDINALS[place - 1] ?? `${place}th`;
}

/** "0:48.3", since races are close. */
export function finishTime({ revision }: Run, tick: number): string {
  const ticks = Math.max(0, tick - revision.readyTicks);
  return `${clockTime(ticks)}.${Math.floor(10 * (ticks % TICKS_PER_SECOND) / TICKS_PER_SECOND)}`;
}

/** One's own has an arrow before it. */
function tag(viewpoint: Viewpoint, seat: number, look: Look): Span[] {
  const isOwn = viewpoint.own.includes(seat);
  const ink = seatColor(seat) | BOLD;
  return [
    span(isOwn ? look.unicode ? "►" : ">" : " ", ink),
    span(seatLabel(viewpoint.names, seat), isOwn ? ink | INVERSE : ink),
  ];
}

/** In a versus everyone has one turn, whatever happens. */
export function showsLives({ game, setup }: Run): boolean {
  return game.about.hasLives && setup.together !== "versus";
}

/** In two columns, up to nine lives. */
export function shortLives(lives: number, look: Look): Span {
  return span(`${look.unicode ? "♥" : "x"}${lives}`, Color.red);
}

function teamChip(run: Run, { score, lives }: Status["seats"][number], look: Look): Span[] {
  const points = span(` ${score} `, Color.white);
  if (!showsLives(run)) return [points];
  return [points, lives > 0 ? shortLives(lives, look) : span("OUT", Color.gray)];
}

function progressSpans(lane: Run, seat: number, look: Look, track: number): Span[] {
  const share = clamp(distanceOf(lane) / raceLength(lane), 0, 1);
  const percent = span(`${Math.floor(100 * share)}%`.padStart(4), Color.white);
  if (track === 0) return [percent];
  const full = Math.floor(track * share);
  const [on, off] = look.unicode ? ["■", "·"] : ["#", "."];
  return [
    span(` ${on.repeat(full)}`, seatColor(seat)),
    span(off.repeat(track - full), Color.gray),
    percent,
  ];
}

function raceChip(lane: Run, standing: Standing, look: Look, track: number): Span[] {
  const { seat, place, score, finishedAt } = standing;
  const rank = span(` ${ordinal(place)}`, place === 1 ? Color.gold | BOLD : Color.silver);
  if (finishedAt !== undefined) {
    const time = `${track ? " DONE" : ""} ${finishTime(lane, finishedAt)}`;
    return [rank, span(time, Color.lime | BOLD)];
  }
  if (!isRush(lane.setup)) return [rank, ...progressSpans(lane, seat, look, track)];
  if (isPlaying(lane)) return [rank, span(` ${score}`, Color.white)];
  const word = span(lane.outcome === "lost" ? " OUT" : " DONE", Color.gray);
  // Where there is no room for both, the score tells the place.
  return [...track ? [rank] : [], span(` ${score}`, Color.gray), word];
}

/** One for each seat, all in as much detail as lets each fit `width` columns. Names go last. */
export function seatChips(run: Run, viewpoint: Viewpoint, look: Look, width: number): Span[][] {
  const standings = run.lanes ? standingsOf(run).sort((a, b) => a.seat - b.seat) : [];
  const bodies = (track: number): Span[][] =>
    run.lanes
      ? standings.map((each) => raceChip(placeOf(run, each.seat)[0], each, look, track))
      : seatsOf(run).map((each) => teamChip(run, each, look));
  const chips = (names: readonly string[], track: number): Span[][] =>
    bodies(track).map((body, seat) => [...tag({ ...viewpoint, names }, seat, look), ...body]);
  for (const track of run.lanes ? TRACKS : [0]) {
    const named = chips(viewpoint.names, track);
    // A bar is not worth the space between two chips.
    if (named.every((chip) => spansWidth(chip) <= width - Math.sign(track))) return named;
  }
  return chips([], 0);
}

/** Each seat has its share of the row, so that one's growing score does not move the others. */
export function seatRow(run: Run, viewpoint: Viewpoint, look: Look, width: number): Span[] {
  const share = Math.floor(width / run.setup.seats);
  const widest = run.lanes && !isRush(run.setup) ? WIDEST.racer : WIDEST.scorer;
  return seatChips(run, viewpoint, look, share).flatMap((chip) => {
    const shown = fitted(chip, share);
    const indent = Math.max(0, share - widest) >> 1;
    const rest = share - indent - spansWidth(shown);
    return [span(" ".repeat(indent)), ...shown, span(" ".repeat(Math.max(0, rest)))];
  });
}
