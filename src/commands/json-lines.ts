import { unicodeEscape } from "../graphics/text.ts";

/** JSON leaves these as they are, but a terminal would obey them. */
const TERMINAL_CONTROLS = /[\x7f-\x9f\u2028\u2029\p{Bidi_Control}]/gu;

function jsonLine(value: unknown): string {
  return JSON.stringify(value).replace(TERMINAL_CONTROLS, unicodeEscape);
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
