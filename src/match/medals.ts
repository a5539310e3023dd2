// The medals that a run has earned, by the `medals` of its levels.
import type { Run } from "../engine/field.ts";
import { stageAt } from "../engine/stages.ts";
import { MEDALS, valueOf } from "../levels/settings.ts";

export const METALS = ["bronze", "silver", "gold"] as const;
export type Medal = (typeof METALS)[number];

/** For the nth stage that the run has cleared, from 0. Only the points of that stage count. */
export function medalFor({ setup, stageScores }: Run, nth: number): Medal | undefined {
  const total = stageScores[nth];
  if (total === undefined) return undefined;
  const points = total - (stageScores[nth - 1] ?? 0);
  const needed = valueOf(stageAt(setup, setup.first + nth + 1).level, MEDALS) ?? [];
  return METALS[needed.findLastIndex((least) => points >= least)];
}
