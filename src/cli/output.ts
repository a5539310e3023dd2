// Results go to standard output and messages to standard error.
import { existsSync } from "node:fs";
import process from "node:process";
import { printable } from "../engine/text.ts";
import { causeOf, FileError } from "../store/files.ts";

export { jsonLines } from "../store/json-lines.ts";

/** A command was called wrongly. Its message is ready to show. */
export class UsageError extends Error {}

export const EXIT = { done: 0, failed: 1, usage: 2 } as const;

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function warn(text: string): void {
  process.stderr.write(`${text}\n`);
}

/** Prints many lines in few writes, without joining them all in memory. */
export function printLines(lines: Iterable<string>): void {
  let batch: string[] = [];
  for (const line of lines) {
    if (batch.push(line) < 2000) continue;
    print(batch.join("\n"));
    batch = [];
  }
  if (batch.length) print(batch.join("\n"));
}

/** No command overwrites a file unless it is told to. */
export function demandFreePath(path: string, force: boolean | undefined): void {
  if (force || !existsSync(path)) return;
  throw new FileError(`${printable(path)}: the file exists already. Add --force to overwrite it.`);
}

/** Runs `action`, and turns its failure into a message that names the file and the cause. */
export function withFileError<T>(path: string, doing: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw new FileError(printable(`${path}: cannot ${doing}: ${causeOf(error)}`));
  }
}
