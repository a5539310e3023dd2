// Against several cannons, more aliens fly into the formation's gaps, so that it thins about as fast
// as it does against one. An outer column or rank that has been cleared stays cleared.
import type { Alien, State } from "../state.ts";
import { SHIELD_TOP } from "./field.ts";

/** The empty places within what is left of the level's formation: highest first, then innermost. */
function gapsOf({ aliens, level }: State): Alien[] {
  // Reinforcements have no place in the grid.
  const members = aliens.filter(({ id }) => id >= 0);
  const [first, last] = [members[0], members.at(-1)];
  if (!first || !last) return [];
  const taken = new Set(members.map(({ id }) => id));
  const columns = members.map(({ column }) => column);
  const [left, right] = [Math.min(...columns), Math.max(...columns)];
  const gaps: Alien[] = [];
  level.aliens.forEach(({ kind, x: column, y: row }, id) => {
    if (taken.has(id) || column < left || column > right) return;
    if (row < last.row || row > first.row) return;
    const x = first.x + (column - first.column) * level.pitch.x;
    const y = first.y + (row - first.row) * level.pitch.y;
    // None comes in among the shields, where nobody could stop it in time.
    if (y < SHIELD_TOP - 1) {
      gaps.push({ id, kind, column, row, x, y, pose: first.pose, flight: null });
    }
  });
  const offCentre = ({ column }: Alien): number => Math.abs(2 * column - left - right);
  return gaps.sort((a, b) => a.row - b.row || offCentre(a) - offCentre(b));
}

/** The aliens that set off now. The formation must stand in line. */
export function sendFillers(state: State): Alien[] {
  const { aliens, boss, march, tuning } = state;
  if (march.owed < 1 || boss || aliens.length < tuning.coop.leastToFill) return [];
  const fillers = gapsOf(state).slice(0, Math.floor(march.owed));
  march.owed -= fillers.length;
  for (const alien of fillers) alien.flight = { phase: "homing", x: alien.x, y: -1, leaves: 0 };
  return fillers;
}
