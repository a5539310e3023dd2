import { BOLD, Color, INVERSE } from "../../graphics/color.ts";
import type { Span } from "../../graphics/frame.ts";
import { padded, printable, shorten } from "../../graphics/text.ts";
import { localDay } from "../../store/calendar.ts";
import type { Score } from "../../store/scores.ts";
import { TABLE_LENGTH } from "../../store/tables.ts";
import { span } from "../../ui/line.ts";

const MEDALS: Color[] = [Color.gold, Color.white, Color.orange];

/** Enough for a guest, or for a team of three. */
const NAME_WIDTH = 11;

function playersOf({ name, team, guest }: Score): string {
  return printable(team?.join("+") || name) + (guest ? " (guest)" : "");
}

/** A line of a table, 25 columns wider than its names. `index` counts from 0. A fresh score stands out. */
export function scoreLine(
  index: number,
  score?: Score,
  isFresh = false,
  nameWidth = NAME_WIDTH,
): Span[] {
  const rank = `${index + 1}.`.padStart(3);
  if (!score) return [span(`${rank}  ---`, Color.slate)];
  const points = `${score.score}`.padStart(7);
  const room = nameWidth + 7 - points.length;
  const name = padded(shorten(playersOf(score), room), room);
  const day = localDay(Date.parse(score.date ?? ""));
  const text = `${rank}  ${name} ${points}  ${day.padEnd(10)}`;
  return [span(text, isFresh ? Color.yellow | BOLD | INVERSE : MEDALS[index] ?? Color.silver)];
}

/** What a run's end says of its place. Nothing past the top ten. */
export function rankText(rank: number): string {
  if (rank > TABLE_LENGTH) return "";
  return rank === 1 ? "A new high score!" : `Number ${rank} in the table`;
}
