// What is written over the field: a stage's banner, and captions.
import { type Run, shownStage } from "../../engine/field.ts";
import { isPlaying, raceLength } from "../../engine/race.ts";
import { placeOf } from "../../engine/run.ts";
import { isContest, isRush } from "../../engine/setup.ts";
import { standingsOf, winnersOf } from "../../engine/standings.ts";
import { BOLD, Color, INVERSE } from "../../graphics/color.ts";
import { type Frame, type Span, writeCentred } from "../../graphics/frame.ts";
import { seatColor, seatDigit } from "../../graphics/seats.ts";
import { capitalised, plural, printable, shorten } from "../../graphics/text.ts";
import { SHOWN_WIDTH } from "../../levels/limits.ts";
import { medalFor } from "../../levels/medals.ts";
import { span } from "../line.ts";
import type { Card } from "./card.ts";
import { levelWords } from "./messages.ts";
import { ordinal } from "./seat-row.ts";
import { seatLabel, type Viewpoint } from "./viewpoint.ts";

/** The banner lifts this long before play starts, so that the player can find their place. */
export const CLEAR_VIEW_TICKS = 25;
const CLOSING_WORDS = { won: "YOU WIN", lost: "GAME OVER", playing: "END OF THE REPLAY" };
const MEDAL_COLORS = { bronze: Color.orange, silver: Color.silver, gold: Color.yellow };

export function stageTitle(run: Run): string {
  const { number, level, lap } = shownStage(run);
  const name = shorten(printable(level.name), SHOWN_WIDTH.name);
  return `${run.game.about.stageWord} ${number}: ${name}${lap > 0 ? ` (lap ${lap + 1})` : ""}`;
}

/** Medals are for playing alone. */
function awardOf(run: Run): Span | undefined {
  const medal = run.setup.seats === 1 && medalFor(run, run.stagesCleared - 1);
  if (!medal) return undefined;
  const stage = `${run.game.about.stageWord.toLowerCase()} ${shownStage(run).number - 1}`;
  return span(` ${medal.toUpperCase()} MEDAL for ${stage} `, MEDAL_COLORS[medal] | BOLD | INVERSE);
}

function raceGoal(race: Run): string {
  if (isRush(race.setup)) return "The highest score wins";
  const [length, word] = [raceLength(race), race.game.about.stageWord.toLowerCase()];
  return `The first to clear ${length > 1 ? plural(length, word) : `this ${word}`} wins`;
}

export function bannerCard(run: Run, viewpoint: Viewpoint): Card {
  const [seat, ...others] = run.setup.seats > 1 ? viewpoint.own : [];
  const lines = [span(run.lanes ? raceGoal(run) : levelWords(run, "hint") || "Get ready!")];
  if (seat !== undefined && others.length === 0) {
    lines.push(span(`You are player ${seatDigit(seat)}`, seatColor(seat) | BOLD));
  }
  return { color: run.game.about.color, title: stageTitle(run), lines, award: awardOf(run) };
}

/** Why a lane stands still while the race goes on, if it does. */
export function laneCard(race: Run, seat: number): Card | undefined {
  const [{ racer, ready, outcome, cause = "" }] = placeOf(race, seat);
  if (outcome === "lost") {
    return { color: Color.red, title: "OUT", lines: [span(capitalised(cause))] };
  }
  if (outcome === "won") {
    const { place = 1 } = standingsOf(race).find((standing) => standing.seat === seat) ?? {};
    const soFar = isRush(race.setup) && isPlaying(race) ? " so far" : "";
    const lines = [span(`${ordinal(place)} place${soFar}`)];
    return { color: Color.lime, title: "FINISHED", lines };
  }
  if (!racer?.setback || ready <= CLEAR_VIEW_TICKS) return undefined;
  return { color: Color.red, title: "START AGAIN", lines: [span(capitalised(racer.setback))] };
}

/** What a recording ends on. */
export function closingWords(run: Run, names: readonly string[]): string {
  if (isPlaying(run) || !isContest(run.setup)) return CLOSING_WORDS[run.outcome];
  const winners = winnersOf(run).map((winner) => seatLabel(names, winner - 1));
  return winners.length > 1 ? `A TIE: ${winners.join(", ")}` : `PLAYER ${winners[0]} WINS`;
}

/** A word or two over the top of the field, such as "PAUSED". */
export function drawCaption(frame: Frame, text: string, y = 1): void {
  const ink = Color.yellow | BOLD | INVERSE;
  if (text) writeCentred(frame, frame.width / 2, y, ` ${text} `, ink, Color.black);
}
