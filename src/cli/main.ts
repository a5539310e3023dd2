import process from "node:process";
import { isMainThread } from "node:worker_threads";
import { CommanderError } from "commander";
import { serveJobs } from "../background/worker.ts";
import { EXIT, UsageError } from "../commands/errors.ts";
import { errorCode, FileError } from "../store/files.ts";
import { endOnOutputError, warn } from "./output.ts";
import { createProgram } from "./program.ts";

function exitStatusFor(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.usage;
  // Line mode learns of a closed pipe by itself.
  if (errorCode(error) === "EPIPE") return EXIT.done;
  if (error instanceof UsageError) warn(`arcade: ${error.message}`);
  else if (error instanceof FileError) warn(error.message);
  else throw error;
  return error instanceof UsageError ? EXIT.usage : EXIT.failed;
}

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

if (isMainThread) await runCommand();
else serveJobs();
