// The medals that a run has earned, by the `medals` of its levels.
import type { Run } from "../engine/field.ts";
import type { LevelText } from "../engine/game.ts";
import { isRush } from "../engine/setup.ts";
import { stageAt } from "../engine/stages.ts";
import { MEDALS, valueOf } from "./settings.ts";

export const METALS = ["bronze", "silver", "gold"] as const;
type Medal = (typeof METALS)[number];

export function medalAt(level: LevelText, points: number): Medal | undefined {
  return METALS[(valueOf(level, MEDALS) ?? []).findLastIndex((least) => points >= least)];
}

/** Undefined once gold is won, and where the level gives no medals. */
export function nextMedal(
  level: LevelText,
  points: number,
): { medal: Medal; points: number } | undefined {
  const needed = valueOf(level, MEDALS) ?? [];
  const index = needed.findIndex((least) => points < least);
  const medal = METALS[index];
  return medal && { medal, points: needed[index] ?? 0 };
}

/** The nth stage that a campaign has cleared, from 0, with the points of that stage alone. */
export function clearedStage(
  { setup, stageScores }: Run,
  nth: number,
): { level: LevelText; lap: number; points: number } | undefined {
  const total = stageScores[nth];
  if (total === undefined || isRush(setup)) return undefined;
  return { ...stageAt(setup, setup.first + nth + 1), points: total - (stageScores[nth - 1] ?? 0) };
}

export function medalFor(run: Run, nth: number): Medal | undefined {
  const stage = clearedStage(run, nth);
  return stage && medalAt(stage.level, stage.points);
}

/** As `Score.medals` has them. Undefined where the first lap earned none. */
export function medalLetters(run: Run): string | undefined {
  const { first, levels } = run.setup;
  const letters = run.stageScores.slice(0, levels.length - first)
    .map((_, nth) => medalFor(run, nth)?.[0] ?? "-").join("");
  return /[^-]/.test(letters) ? "-".repeat(first) + letters : undefined;
}
