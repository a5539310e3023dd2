import { BOLD, Color, INVERSE } from "../../graphics/color.ts";
import type { Span } from "../../graphics/frame.ts";
import { padded, printable, shorten } from "../../graphics/text.ts";
import { dayOf, type Score } from "../../store/scores.ts";
import { span } from "../../ui/line.ts";

const MEDALS: Color[] = [Color.gold, Color.white, Color.orange];

/** A line of a table, 36 columns wide. `index` counts from 0. A fresh score stands out. */
export function scoreLine(index: number, score?: Score, isFresh = false): Span[] {
  const rank = `${index + 1}.`.padStart(3);
  if (!score) return [span(`${rank}  ---`, Color.slate)];
  const name = padded(shorten(printable(score.name), 6), 6);
  const text = `${rank}  ${name}${`${score.score}`.padStart(10)}    ${dayOf(score).padEnd(11)}`;
  return [span(text, isFresh ? Color.yellow | BOLD | INVERSE : MEDALS[index] ?? Color.silver)];
}
