// What a level has to say to the player during play: its hint, and then its script's lines.
import { TICKS_PER_SECOND, ticksIn } from "../../engine/buttons.ts";
import { type Run, shownStage } from "../../engine/field.ts";
import { printable, shorten, textWidth } from "../../graphics/text.ts";
import { SHOWN_WIDTH } from "../../levels/limits.ts";
import { SAY } from "../../levels/settings.ts";
import { wrapped } from "../line.ts";

/** A banner is gone before its hint can be read twice, so the hint stays this long. */
const HINT_TICKS = 7 * TICKS_PER_SECOND;
/** A line that is said sooner than this after another waits for its turn. */
const LEAST_TICKS = 2 * TICKS_PER_SECOND;

/** A message that is wider than the window is shown a page at a time, each for this long. */
export const PAGE_MS = 2600;
const MORE = " ..";

export function pagesOf(message: string, width: number): string[] {
  const count = pageCount(message, width);
  if (count === 1) return [message];
  let room = width - MORE.length;
  // Pages of even length leave no word alone on the last.
  while (room > width / 2 && wrapped(message, room - 1).length === count) room--;
  return wrapped(message, room)
    .map((page, index, { length }) => index < length - 1 ? page + MORE : page);
}

function pageCount(message: string, width: number): number {
  return textWidth(message) <= width ? 1 : wrapped(message, width - MORE.length).length;
}

/** How long `message` stays, which is `ticks` unless it has several pages. */
function stayOf(message: string, width: number, ticks: number): number {
  const count = pageCount(message, width);
  return count > 1 ? ticksIn(count * PAGE_MS) : ticks;
}

/** Time enough for a slow reader, in milliseconds. */
export function readingTime(text: string): number {
  return 2500 + 50 * textWidth(text);
}

/** One of the texts in the header of the level on show, fit to be drawn. */
export function levelWords(run: Run, key: "hint" | "intro" | "ending"): string {
  const width = SHOWN_WIDTH[key];
  return shorten(printable(shownStage(run).level.settings[key]?.slice(0, 4 * width) ?? ""), width);
}

function saying({ script, tick: now }: Run, width: number): string {
  let shown = { text: "", from: -Infinity };
  for (const { text, tick } of script.said) {
    const from = Math.max(tick, shown.from + stayOf(shown.text, width, LEAST_TICKS));
    if (from <= now) shown = { text, from };
    else break;
  }
  const stay = stayOf(shown.text, width, ticksIn(readingTime(shown.text)));
  return now < shown.from + stay ? printable(shown.text) : "";
}

/**
 * Ticks pass only while the player moves, so nothing can wait for its turn: the latest lines show
 * together, and those of turn 0 before the first move.
 */
function sayingByTurns(run: Run): string {
  const { script: { said, played }, tick: now } = run;
  const latest = said.at(-1)?.tick ?? now;
  const opening = (played.length > 0 ? [] : shownStage(run).level.script ?? [])
    .filter(({ at, action }) => at === 0 && action === SAY.key).map(({ argument }) => argument);
  const lines = said.filter(({ tick }) => tick === latest).map(({ text }) => text);
  const text = [...opening, ...lines].join("  ");
  return now < latest + ticksIn(readingTime(text)) ? printable(text) : "";
}

/** In the first stage the keys matter more than the hint. */
function lingeringHint(run: Run): string {
  const isNew = run.ready === 0 && run.tick - run.stageStart < HINT_TICKS;
  // The row of seats may need the place.
  const isShown = isNew && shownStage(run).number > 1 && run.setup.seats === 1;
  return isShown ? levelWords(run, "hint") : "";
}

/** "" when there is nothing to say. In a window of a small `width` it takes longer to say. */
export function messageOf(run: Run, width = Infinity): string {
  if (run.outcome !== "playing") return "";
  // A game of turns draws the hint itself.
  return run.game.about.isTurnBased ? sayingByTurns(run) : saying(run, width) || lingeringHint(run);
}
