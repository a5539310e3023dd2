// What is written over the field: a stage's banner, and captions.
import { type Run, shownStage } from "../../engine/field.ts";
import { isPlaying, raceLength } from "../../engine/race.ts";
import { placeOf } from "../../engine/run.ts";
import { isContest, isRush } from "../../engine/setup.ts";
import { standingsOf, winnersOf } from "../../engine/standings.ts";
import { BOLD, Color, INVERSE, type Look } from "../../graphics/color.ts";
import { type Frame, type Span, write, writeCentred } from "../../graphics/frame.ts";
import type { Rect } from "../../graphics/geometry.ts";
import { seatColor, seatDigit } from "../../graphics/seats.ts";
import { capitalised, plural, printable, shorten, textWidth } from "../../graphics/text.ts";
import { SHOWN_WIDTH } from "../../levels/limits.ts";
import { medalFor } from "../../levels/medals.ts";
import { span } from "../line.ts";
import { levelWords } from "./messages.ts";
import type { Pane } from "./panes.ts";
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

interface Card {
  color: Color;
  title: string;
  lines: readonly Span[];
  /** It is set into the top edge. */
  award?: Span;
}

function drawCard(
  frame: Frame,
  area: Rect,
  { color, title, lines, award }: Card,
  look: Look,
): void {
  const rows = [span(title, Color.white | BOLD), ...lines];
  const widest = Math.max(...[...rows, award].map((row) => textWidth(row?.text ?? "")));
  const width = Math.min(area.width, widest + 6);
  const x = area.x + ((area.width - width) >> 1);
  const y = area.y + Math.floor(area.height * 0.4) - 2;
  const [top, side, bottom] = look.unicode ? ["╭─╮", "│ │", "╰─╯"] : ["+-+", "| |", "+-+"];
  [top, ...rows.map(() => side), bottom].forEach((parts, row) => {
    const line = parts.charAt(0) + parts.charAt(1).repeat(width - 2) + parts.charAt(2);
    write(frame, x, y + row, line, color, Color.black);
  });
  rows.forEach(({ text, ink }, row) =>
    writeCentred(frame, x + width / 2, y + 1 + row, shorten(text, width - 2), ink)
  );
  if (award) writeCentred(frame, x + width / 2, y, award.text, award.ink, Color.black);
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

export function drawBanner(frame: Frame, run: Run, look: Look, viewpoint: Viewpoint): void {
  const [seat, ...others] = run.setup.seats > 1 ? viewpoint.own : [];
  const lines = [span(run.lanes ? raceGoal(run) : levelWords(run, "hint") || "Get ready!")];
  if (seat !== undefined && others.length === 0) {
    lines.push(span(`You are player ${seatDigit(seat)}`, seatColor(seat) | BOLD));
  }
  const card = { color: run.game.about.color, title: stageTitle(run), lines, award: awardOf(run) };
  drawCard(frame, { x: 0, y: 0, width: frame.width, height: frame.height }, card, look);
}

/** Why a lane stands still while the race goes on, if it does. */
export function drawLaneCard(frame: Frame, pane: Pane, race: Run, look: Look): void {
  const [lane] = placeOf(race, pane.seat);
  const { racer, ready, outcome, cause = "" } = lane;
  const draw = (color: Color, title: string, text: string): void =>
    drawCard(frame, pane, { color, title, lines: [span(text)] }, look);
  if (outcome === "lost") draw(Color.red, "OUT", capitalised(cause));
  else if (outcome === "won") {
    const { place = 1 } = standingsOf(race).find(({ seat }) => seat === pane.seat) ?? {};
    const soFar = isRush(race.setup) && isPlaying(race) ? " so far" : "";
    draw(Color.lime, "FINISHED", `${ordinal(place)} place${soFar}`);
  } else if (racer?.setback && ready > CLEAR_VIEW_TICKS) {
    draw(Color.red, "START AGAIN", capitalised(racer.setback));
  }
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
