// When waiting ghosts leave: by their own count of pellets, by a shared one after a lost life,
// or because the player has stopped eating.
import type { Ghost, State } from "../state.ts";
import { PERSONALITIES } from "./legend.ts";
import type { Maze } from "./maze.ts";
import { scaledPellets } from "./targets.ts";

function rank({ personality }: Ghost): number {
  return PERSONALITIES.indexOf(personality);
}

function nextToLeave({ ghosts }: State): Ghost | undefined {
  let next: Ghost | undefined;
  for (const ghost of ghosts) {
    if (ghost.mode === "waiting" && (!next || rank(ghost) < rank(next))) next = ghost;
  }
  return next;
}

function isShyWaiting({ ghosts }: State): boolean {
  return ghosts.some(({ personality, mode }) => personality === "shy" && mode === "waiting");
}

function release({ house, clock, tuning }: State, ghost: Ghost): void {
  ghost.mode = "leaving";
  ghost.heldUntil = Math.max(ghost.heldUntil, house.busyUntil, clock);
  house.busyUntil = ghost.heldUntil + tuning.setOffTicks;
}

function countSharedPellet(state: State, maze: Maze, count: number): void {
  const limits = state.tuning.housePelletsAfterDeath;
  state.house.sharedCount = count;
  for (const ghost of state.ghosts) {
    if (ghost.mode !== "waiting") continue;
    if (count !== scaledPellets(state, maze, limits[ghost.personality])) continue;
    if (ghost.personality !== "shy") release(state, ghost);
    else state.house.sharedCount = null;
  }
}

export function countPellet(state: State, maze: Maze): void {
  const { house } = state;
  house.idleTicks = 0;
  if (house.sharedCount !== null) return countSharedPellet(state, maze, house.sharedCount + 1);
  const next = nextToLeave(state);
  if (!next) return;
  const index = state.ghosts.indexOf(next);
  house.counts[index] = (house.counts[index] ?? 0) + 1;
}

function hasWaitedEnough(state: State, maze: Maze, ghost: Ghost): boolean {
  if (ghost.personality === "hunter") return true;
  if (state.house.sharedCount !== null) return false;
  // A crowd shares out the wait of the usual four, so that all of it gets to play.
  const share = Math.min(1, PERSONALITIES.length / state.ghosts.length);
  const limit = scaledPellets(state, maze, state.rules.housePellets[ghost.personality] * share);
  return (state.house.counts[state.ghosts.indexOf(ghost)] ?? 0) >= limit;
}

export function releaseGhosts(state: State, maze: Maze): void {
  const { house } = state;
  const isIdle = ++house.idleTicks >= state.rules.idleTicks;
  if (isIdle) house.idleTicks = 0;
  const next = nextToLeave(state);
  if (next && (isIdle || hasWaitedEnough(state, maze, next))) release(state, next);
  if (house.calm) house.calm = isShyWaiting(state);
}
