// The medals that a run has earned, by the `medals` of its levels.
import type { Run } from "../engine/run.ts";
import { MEDALS, valueOf } from "../levels/settings.ts";

export const METALS = ["bronze", "silver", "gold"] as const;
export type Medal = (typeof METALS)[number];

/** One place for each cleared stage. Only the points that were scored in that stage count. */
export function medalsOf({ setup, stages, stageScores }: Run): (Medal | undefined)[] {
  return stageScores.map((total, index) => {
    const points = total - (stageScores[index - 1] ?? 0);
    const needed = valueOf(stages(setup.first + index + 1).level, MEDALS) ?? [];
    return METALS[needed.findLastIndex((least) => points >= least)];
  });
}
