// Keeps long work off the loop that plays the ticks. Work on something that lives in this thread,
// such as the score index, is done in slices. A job goes to a worker thread.
//
// Each lane is a thread of its own, so that a slow job holds up only its own kind. A cabinet waits
// for one job before it starts another of that kind and calls its jobs off when it closes, so no
// visitor can queue up more than a few.
import type { Time } from "../terminal/time.ts";
import { type JobArguments, type JobName, type JobResult, workOf } from "./jobs.ts";
import { createSlicer, type Done, type Slicer, type Task } from "./slices.ts";
import { type JobThread, startJobThread } from "./worker.ts";

/**
 * "brief" is for files and for built-in stages. It keeps the order of its jobs, and in a player's
 * own terminal, where there is nobody else to hold up, it does them at once.
 */
export type Lane = "brief" | "replays" | "levels";

export interface Background {
  slice: Slicer;
  /** `done` may be called before this returns. */
  run<Name extends JobName>(
    lane: Lane,
    name: Name,
    values: JobArguments<Name>,
    done: Done<JobResult<Name>>,
  ): Task;
  /** Drops the slices, waits for what is being written, and ends the threads. */
  close(): Promise<void>;
}

interface BackgroundOptions {
  /** What a thread runs. Without it, jobs are done in slices. */
  program?: string;
  isShared?: boolean;
}

const LANES: readonly Lane[] = ["brief", "replays", "levels"];

export function createBackground(
  time: Time,
  { program, isShared }: BackgroundOptions = {},
): Background {
  let isClosed = false;
  const slice = createSlicer({
    now: time.now,
    after: (delay, action) => time.after(delay, () => isClosed || action()),
  });
  const threads = new Map<Lane, JobThread>();

  function threadFor(lane: Lane): JobThread | undefined {
    if (!program || (lane === "brief" && !isShared)) return undefined;
    const thread = threads.get(lane) ?? startJobThread(program, () => threads.delete(lane));
    threads.set(lane, thread);
    return thread;
  }

  // Starting a thread holds the loop for a tenth of a second, so a server does it before it listens.
  if (isShared) LANES.forEach(threadFor);

  return {
    slice,
    run: (lane, name, values, done) =>
      threadFor(lane)?.run(name, values, done) ?? slice(workOf(name, values), done),
    async close(): Promise<void> {
      isClosed = true;
      await threads.get("brief")?.idle();
      threads.forEach((thread) => thread.stop());
    },
  };
}
