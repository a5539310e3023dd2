// Results go to standard output and messages to standard error.
import { existsSync } from "node:fs";
import process from "node:process";
import { printable } from "../engine/text.ts";
import { FileError } from "../store/files.ts";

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

/** JSON leaves these as they are, but a terminal would obey them. */
const TERMINAL_CONTROLS = /[\x7f-\x9f\u2028\u2029\p{Bidi_Control}]/gu;

function jsonLine(value: unknown): string {
  const escaped = (glyph: string): string =>
    `\\u${glyph.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(TERMINAL_CONTROLS, escaped);
}

/** A JSON array, one element to a line. */
export function* jsonLines(values: Iterable<unknown>): Generator<string> {
  let previous: string | undefined;
  for (const value of values) {
    yield previous === undefined ? "[" : `  ${previous},`;
    previous = jsonLine(value);
  }
  yield* previous === undefined ? ["[]"] : [`  ${previous}`, "]"];
}

/** No command overwrites a file unless it is told to. */
export function demandFreePath(path: string, force: boolean | undefined): void {
  if (force || !existsSync(path)) return;
  throw new FileError(`${printable(path)}: the file exists already. Add --force to overwrite it.`);
}
