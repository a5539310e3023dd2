import type { Task } from "../background/slices.ts";
import { plural } from "../graphics/text.ts";
import type { CabinetContext } from "../screens/context.ts";
import { quietly } from "../store/files.ts";
import type { Limits } from "./limits.ts";

const EVERY_MS = 10 * 60 * 1000;

/** Has the home tidied now and from time to time, on another thread. Returns what stops it. */
export function startHousekeeping(
  { home, background, clock }: CabinetContext,
  { keyDays, maxReplayBytes }: Limits,
  log: (line: string) => void,
): () => void {
  let task: Task | undefined;
  let cancel = (): void => {};
  const tidy = (): void => {
    cancel = clock.time.after(EVERY_MS, tidy);
    task?.cancel();
    task = background.run("replays", "keepHouse", [home, { keyDays, maxReplayBytes }], (take) => {
      const { folders = 0, replays = 0 } = quietly(take) ?? {};
      if (folders + replays === 0) return;
      const gone = `${plural(folders, "unused key")} and ${plural(replays, "old replay")}`;
      log(`${new Date().toISOString()} housekeeping removed ${gone}`);
    });
  };
  tidy();
  return () => {
    cancel();
    task?.cancel();
  };
}
