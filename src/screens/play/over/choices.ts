// What a finished run is called, and what the player may do next.
import type { Run } from "../../../engine/field.ts";
import { Color } from "../../../graphics/color.ts";
import type { Attempt } from "../../../store/attempt.ts";
import { contestAt, triesOpen } from "../../../store/progress/contests.ts";
import type { Choice } from "../../../ui/dialog.ts";
import type { Cabinet } from "../../cabinet.ts";
import { upToDate } from "../../known-competitions.ts";
import type { NextStep } from "../pause.ts";

export const PRACTISE_AGAIN = "Play again, for practice";

export function afterwards(again = "Play again"): Choice<NextStep>[] {
  return [
    { label: again, result: "again" },
    { label: "Main menu", result: "menu" },
    { label: "Quit", result: "quit" },
  ];
}

export function choicesAfter(
  { context }: Cabinet,
  { set, competition, recording: { run } }: Attempt,
): Choice<NextStep>[] {
  const contest = contestAt(set, run.setup);
  if (!contest || (contest.terms && !competition)) return afterwards();
  const left = triesOpen(upToDate(context, contest), context.playerFolder);
  if (left === 0) return afterwards(PRACTISE_AGAIN);
  if (left === Infinity) return afterwards("Play another try");
  // It does not come first, so that one Enter too many costs no try.
  const choices = afterwards(`Play another try (${left} left)`);
  choices.splice(1, 0, ...choices.splice(0, 1));
  return choices;
}

export function heading({ outcome }: Run): { title: string; color: Color } {
  return outcome === "won"
    ? { title: "YOU WIN", color: Color.lime }
    : { title: "GAME OVER", color: Color.red };
}
