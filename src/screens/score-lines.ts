import { BOLD, Color, INVERSE } from "../graphics/color.ts";
import type { Span } from "../graphics/frame.ts";
import { padded, printable, shorten } from "../graphics/text.ts";
import { dayOf, type Score } from "../store/scores.ts";
import { TABLE_LENGTH } from "../store/tables.ts";
import { span } from "./widgets.ts";

const MEDALS: Color[] = [Color.gold, Color.white, Color.orange];

/** Ten lines of a table, 36 columns wide. The score with the id `fresh` stands out. */
export function scoreLines(scores: readonly Score[], fresh?: string): Span[][] {
  return Array.from({ length: TABLE_LENGTH }, (_, index) => {
    const rank = `${index + 1}.`.padStart(3);
    const score = scores[index];
    if (!score) return [span(`${rank}  ---`, Color.slate)];
    const name = padded(shorten(printable(score.name), 6), 6);
    const text = `${rank}  ${name}${`${score.score}`.padStart(10)}    ${dayOf(score).padEnd(11)}`;
    return [
      span(
        text,
        score.id === fresh ? Color.yellow | BOLD | INVERSE : MEDALS[index] ?? Color.silver,
      ),
    ];
  });
}
