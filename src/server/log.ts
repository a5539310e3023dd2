// The one line that each connection leaves in the log.
import { unicodeEscape } from "../graphics/text.ts";

export interface Visit {
  address: string;
  /** The key's fingerprint, or "guest". Absent until the client has logged in. */
  who?: string;
  user?: string;
  command?: string;
  /** Why the connection ended. The first cause that is noted stands. */
  end?: string;
  error?: string;
}

const LONGEST_TEXT = 200;
const LONGEST_ERROR = 2000;

/** In quotes and plain ASCII, so that a client can forge no line and steer no terminal. */
function quoted(text: string, length: number): string {
  return JSON.stringify(text.length > length ? `${text.slice(0, length)}...` : text).replace(
    /[^ -~]/g,
    unicodeEscape,
  );
}

export function logLine(visit: Visit, date: Date, seconds: number): string {
  const { address, who = "-", user, command, end = "left", error } = visit;
  const texts = Object.entries({ user, command, end, error }).flatMap(([name, text]) =>
    text === undefined
      ? []
      : `${name}=${quoted(text, name === "error" ? LONGEST_ERROR : LONGEST_TEXT)}`
  );
  return [date.toISOString(), address, who, `${seconds.toFixed(1)}s`, ...texts].join(" ");
}

export function describeError(error: unknown): string {
  return error instanceof Error ? error.stack ?? error.message : `${error}`;
}

/** For an exception that belongs to no connection. */
export function faultLine(error: unknown, date: Date): string {
  return `${date.toISOString()} fault error=${quoted(describeError(error), LONGEST_ERROR)}`;
}
