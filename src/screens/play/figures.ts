// The figures that every run closes on.
import { type Run, shownStage } from "../../engine/field.ts";
import type { Figure } from "../../engine/game.ts";
import { clockTime } from "../../engine/replay.ts";
import { BOLD, Color } from "../../graphics/color.ts";
import { capitalised, textWidth } from "../../graphics/text.ts";
import { medalFor, METALS } from "../../match/medals.ts";
import { type Line, span } from "../../ui/line.ts";

export const FIGURES_WIDTH = 34;

function medalFigures(run: Run): Figure[] {
  const medals = run.stageScores.map((_, nth) => medalFor(run, nth));
  return METALS.toReversed().flatMap((metal) => {
    const { length } = medals.filter((each) => each === metal);
    return length > 0 ? [{ label: `${capitalised(metal)} medals`, value: `${length}` }] : [];
  });
}

function figureLine({ label, value }: Figure): Line {
  const gap = Math.max(1, FIGURES_WIDTH - textWidth(label + value));
  return [span(label + " ".repeat(gap), Color.gray), span(value, Color.white)];
}

/** What ended the run, and then one line for each figure. */
export function figureLines(run: Run): Line[] {
  const { game, stagesCleared, cause } = run;
  const stage = game.about.stageWord.toLowerCase();
  // In a game of turns the clock rests while the player thinks.
  const time = game.about.isTurnBased ? [] : [{ label: "Time", value: clockTime(run.tick) }];
  const figures = [
    { label: `${capitalised(stage)}s cleared`, value: `${stagesCleared}` },
    ...time,
    ...game.figures?.(run.state) ?? [],
    ...medalFigures(run),
  ];
  const end = `${capitalised(stage)} ${shownStage(run).number}: ${cause ?? "cleared"}`;
  return [[span(end, (cause ? Color.orange : Color.lime) | BOLD)], "", ...figures.map(figureLine)];
}
