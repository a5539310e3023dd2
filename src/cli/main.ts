import process from "node:process";
import { isMainThread } from "node:worker_threads";
import { serveJobs } from "../background/worker.ts";
import { endOnOutputError, exitStatusFor } from "./output.ts";
import { createProgram } from "./program.ts";
import { rehearse } from "./rehearsal.ts";

async function runCommand(): Promise<void> {
  process.stdout.on("error", endOnOutputError);
  // Messages that nobody reads are no reason to stop half way.
  process.stderr.on("error", () => {});
  try {
    await createProgram().parseAsync(process.argv.slice(2), { from: "user" });
  } catch (error) {
    process.exitCode = exitStatusFor(error);
  }
}

if (!isMainThread) serveJobs();
else if (process.env.ARCADE_REHEARSAL) rehearse().then(() => process.exit());
else runCommand();
