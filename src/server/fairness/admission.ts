// Counting connections by where they come from.
import type { Limits } from "../limits.ts";

/** Why one more connection from `origin` cannot join those from `present`, if it cannot. */
export function whyNoRoom(origin: string, present: string[], limits: Limits): string | undefined {
  if (present.length >= limits.maxConnections) return "the arcade is full";
  const neighbours = present.filter((each) => each === origin);
  return neighbours.length >= limits.maxPerAddress
    ? "too many connections from this address"
    : undefined;
}
