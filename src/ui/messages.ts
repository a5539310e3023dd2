// What a level has to say to the player during play: its hint, and then its script's lines.
import { TICKS_PER_SECOND, ticksIn } from "../engine/buttons.ts";
import { type Run, shownStage } from "../engine/run.ts";
import { printable, shorten } from "../graphics/text.ts";
import { SHOWN_WIDTH } from "../levels/limits.ts";

/** A banner is gone before its hint can be read twice, so the hint stays this long. */
const HINT_TICKS = 7 * TICKS_PER_SECOND;
/** A line that is said sooner than this after another waits for its turn. */
const LEAST_TICKS = 2 * TICKS_PER_SECOND;

/** Time enough for a slow reader, in milliseconds. */
export function readingTime(text: string): number {
  return 2500 + 50 * text.length;
}

/** One of the texts in the header of the level on show, fit to be drawn. */
export function levelWords(run: Run, key: "hint" | "intro" | "ending"): string {
  const width = SHOWN_WIDTH[key];
  return shorten(printable(shownStage(run).level.settings[key]?.slice(0, 4 * width) ?? ""), width);
}

function saying({ script, tick: now }: Run): string {
  let shown = { text: "", from: -Infinity };
  for (const { text, tick } of script.said) {
    const from = Math.max(tick, shown.from + LEAST_TICKS);
    if (from <= now) shown = { text, from };
    else break;
  }
  return now < shown.from + ticksIn(readingTime(shown.text)) ? printable(shown.text) : "";
}

/** In the first stage the keys matter more than the hint, and a game of turns draws its own. */
function lingeringHint(run: Run): string {
  const isNew = run.ready === 0 && run.tick - run.stageStart < HINT_TICKS;
  const isShown = isNew && !run.game.about.isTurnBased && shownStage(run).number > 1;
  return isShown ? levelWords(run, "hint") : "";
}

/** "" when there is nothing to say. */
export function messageOf(run: Run): string {
  return run.outcome === "playing" ? saying(run) || lingeringHint(run) : "";
}
