// The home's competitions, as last found in the background. All cabinets of a process share them.
import type { Task } from "../background/slices.ts";
import { exists, quietly } from "../store/files.ts";
import type { Competition } from "../store/progress/competitions.ts";
import type { Contest } from "../store/progress/contests.ts";
import type { CabinetContext } from "./context.ts";

const FRESH_MS = 10_000;

/** `done` may be called before this returns. */
export function lookForCompetitions(
  { background, clock, competitions, home }: CabinetContext,
  done: () => void,
): Task | undefined {
  function found(all: Competition[]): undefined {
    // The same list stays the same object, which tells a screen that it has nothing to redo.
    if (JSON.stringify(all) !== JSON.stringify(competitions.all)) competitions.all = all;
    competitions.staleAt = clock.time.now() + FRESH_MS;
    done();
  }

  // Most homes have no levels, and need no thread to find that out.
  if (!exists(home.levels)) return found([]);
  return background.run(
    "levels",
    "findCompetitions",
    [home.levels],
    (take) => found(quietly(take) ?? []),
  );
}

/** Looks again if it is time to, and nobody else is looking. */
export function keepCompetitionsFresh(context: CabinetContext, done = (): void => {}): void {
  const { competitions, clock } = context;
  if (clock.time.now() < competitions.staleAt) return;
  competitions.staleAt = Infinity;
  lookForCompetitions(context, done);
}

/** The host may have changed the terms since a try began. Of two copies, the last to close counts. */
export function upToDate({ competitions }: CabinetContext, contest: Contest): Contest {
  const end = ({ terms: { closes = Number.MAX_SAFE_INTEGER } }: Competition): number => closes;
  const [last] = competitions.all.filter(({ key }) => key === contest.key).sort((a, b) =>
    end(b) - end(a)
  );
  return last ? { key: last.key, terms: last.terms } : contest;
}
