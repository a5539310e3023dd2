// A thread that does jobs, from both of its ends.
import { setPriority } from "node:os";
import process from "node:process";
import { parentPort, Worker } from "node:worker_threads";
import type { Work } from "../engine/work.ts";
import { causeOf, quietly } from "../store/files.ts";
import { REAL_TIME } from "../terminal/time.ts";
import { type JobArguments, type JobName, type JobResult, workOf } from "./jobs.ts";
import { createSlicer, type Done, type Task, throwing } from "./slices.ts";

interface Order {
  id: number;
  name: JobName;
  values: JobArguments<JobName>;
  /** Shared between the threads: the progress, and then 1 once the job is called off. */
  signals: Float32Array;
}

interface Report {
  id: number;
  result?: unknown;
  error?: string;
}

export interface JobThread {
  run<Name extends JobName>(
    name: Name,
    values: JobArguments<Name>,
    done: Done<JobResult<Name>>,
  ): Task;
  /** Settles once no job is under way. */
  idle(): Promise<void>;
  stop(): void;
}

const NICENESS = 10;
const PROGRESS = 0;
const CANCELLED = 1;

function* watched({ name, values, signals }: Order): Work<unknown> {
  const work = workOf(name, values);
  while (!signals[CANCELLED]) {
    const step = work.next();
    if (step.done) return step.value;
    yield signals[PROGRESS] = step.value;
  }
}

/** What a worker thread does in place of a command. Jobs start in the order in which they came. */
export function serveJobs(): void {
  // On a single core the games come first. Only Linux takes this to mean one thread.
  if (process.platform === "linux") quietly(() => setPriority(NICENESS));
  const slice = createSlicer(REAL_TIME);
  parentPort?.on("message", (order: Order) =>
    slice(watched(order), (take) => {
      try {
        parentPort?.postMessage({ id: order.id, result: take() } satisfies Report);
      } catch (error) {
        parentPort?.postMessage({ id: order.id, error: causeOf(error) } satisfies Report);
      }
    }));
}

/** `program` must call `serveJobs`. `onLost` is told if the thread dies, as when memory runs out. */
export function startJobThread(program: string, onLost: () => void): JobThread {
  const worker = new Worker(program);
  const orders = new Map<number, Done<never>>();
  let lastId = 0;
  let whenIdle: (() => void)[] = [];

  function report({ id, result, error }: Report): void {
    const done = orders.get(id);
    orders.delete(id);
    done?.(error === undefined ? () => result as never : throwing(new Error(error)));
    if (orders.size > 0) return;
    whenIdle.forEach((resolve) => resolve());
    whenIdle = [];
  }

  worker.on("message", report).on("error", (error) => {
    onLost();
    for (const id of [...orders.keys()]) report({ id, error: causeOf(error) });
  });

  return {
    run(name, values, done): Task {
      const signals = new Float32Array(new SharedArrayBuffer(8));
      worker.postMessage({ id: ++lastId, name, values, signals } satisfies Order);
      orders.set(lastId, (take) => signals[CANCELLED] || done(take));
      return { progress: () => signals[PROGRESS] ?? 0, cancel: () => signals[CANCELLED] = 1 };
    },
    idle: () => new Promise((resolve) => orders.size ? whenIdle.push(resolve) : resolve()),
    stop: () => void worker.terminate(),
  };
}
