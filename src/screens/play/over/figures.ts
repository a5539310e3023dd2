// The figures that every run closes on.
import { type Run, shownStage } from "../../../engine/field.ts";
import type { Figure } from "../../../engine/game.ts";
import { clockTime } from "../../../engine/replay.ts";
import { isRush } from "../../../engine/setup.ts";
import { BOLD, Color } from "../../../graphics/color.ts";
import { capitalised, textWidth } from "../../../graphics/text.ts";
import { medalFor, METALS } from "../../../levels/medals.ts";
import { type Line, span } from "../../../ui/line.ts";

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

/** What ended the run. */
export function endLine(run: Run): Line {
  const { game: { about }, setup, outcome, cause } = run;
  const stage = `${about.stageWord.toLowerCase()} ${shownStage(run).number}`;
  const ink = (outcome === "won" ? Color.lime : Color.orange) | BOLD;
  if (outcome === "won" && isRush(setup)) {
    return [span(`${about.isTurnBased ? "All turns played" : "Time is up"}, in ${stage}`, ink)];
  }
  const how = { won: "cleared", lost: cause ?? "lost", playing: "given up" }[outcome];
  return [span(`${capitalised(stage)}: ${how}`, ink)];
}

/** One line for each figure. */
export function figureLines(run: Run): Line[] {
  const { game, stagesCleared } = run;
  const ticks = isRush(run.setup) ? run.spent : run.tick;
  const stage = game.about.stageWord.toLowerCase();
  // In a game of turns the clock rests while the player thinks.
  const time = game.about.isTurnBased ? [] : [{ label: "Time", value: clockTime(ticks) }];
  const figures = [
    { label: `${capitalised(stage)}s cleared`, value: `${stagesCleared}` },
    ...time,
    ...game.figures?.(run.state) ?? [],
    ...medalFigures(run),
  ];
  return figures.map(figureLine);
}
