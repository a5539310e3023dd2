// Results go to standard output and messages to standard error.
import process from "node:process";
import { CommanderError } from "commander";
import { EXIT, UsageError } from "../commands/errors.ts";
import { narrowWidth } from "../commands/narrow.ts";
import { printable } from "../graphics/text.ts";
import { causeOf, errorCode, exists, FileError } from "../store/files.ts";

export function endOnOutputError(error: unknown): never {
  // Whoever was reading has seen enough, as `head` does.
  if (errorCode(error) === "EPIPE") process.exit(EXIT.done);
  warn(`arcade: cannot write the output: ${causeOf(error)}`);
  process.exit(EXIT.failed);
}

/** Says why a command has failed. Throws anything that is a fault of ours. */
export function exitStatusFor(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.usage;
  // Line mode learns of a closed pipe by itself.
  if (errorCode(error) === "EPIPE") return EXIT.done;
  if (error instanceof UsageError) warn(`arcade: ${error.message}`);
  else if (error instanceof FileError) warn(error.message);
  else throw error;
  return error instanceof UsageError ? EXIT.usage : EXIT.failed;
}

export function print(text: string): void {
  try {
    process.stdout.write(`${text}\n`);
  } catch (error) {
    // Deno throws where Node would emit, for a file on a full disk.
    endOnOutputError(error);
  }
  // The error event would only arrive once a long command had done all of its work.
  if (process.stdout.errored) endOnOutputError(process.stdout.errored);
}

const { Deno } = globalThis as { Deno?: { stdout: { writeSync(bytes: Uint8Array): number } } };
const encoder = new TextEncoder();

/** Past Node's stream, which costs more than painting a frame. What fails is left to the stream. */
export function writeToTerminal(text: string): void {
  let bytes = encoder.encode(text);
  try {
    while (Deno && bytes.length > 0 && process.stdout.writableLength === 0) {
      const written = Deno.stdout.writeSync(bytes);
      if (written === bytes.length) return;
      bytes = bytes.subarray(written);
    }
  } catch {
    // The stream waits for a terminal that is busy, and reports one that has gone.
  }
  process.stdout.write(bytes);
}

export function warn(text: string): void {
  process.stderr.write(`${text}\n`);
}

/** Prints many lines in few writes, without joining them all in memory. */
export function printLines(lines: Iterable<string>): void {
  let text = "";
  for (const line of lines) {
    text += `\n${line}`;
    if (text.length < 32 * 1024) continue;
    print(text.slice(1));
    text = "";
  }
  if (text) print(text.slice(1));
}

/** No command overwrites a file unless it is told to. */
export function demandFreePath(path: string, force: boolean | undefined): void {
  if (force || !exists(path)) return;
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

/** What a report takes as `narrow`. Piped output has none. */
export function narrowOutput(): number | undefined {
  return process.stdout.isTTY ? narrowWidth(process.stdout.columns) : undefined;
}
