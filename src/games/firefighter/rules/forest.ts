// The share of the forest that still stands.
import type { State } from "../state.ts";
import { damage } from "./fires.ts";

/** In whole percent. A tree that is half burnt counts half. */
export function forestLeft(state: State): number {
  const { plots } = state.level;
  let [trees, lost] = [0, 0];
  for (let index = 0; index < plots.length; index++) {
    if (plots[index]?.kind !== "tree") continue;
    trees++;
    lost += Math.min(1, damage(state, index));
  }
  return trees ? Math.round(100 * (1 - lost / trees)) : 100;
}

export function isForestLost(state: State): boolean {
  const { forest } = state.level;
  return !!forest && forestLeft(state) < forest;
}
