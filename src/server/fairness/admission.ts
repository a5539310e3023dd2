// Counting connections by where they come from.
import type { Limits } from "../limits.ts";

/** An IPv4 client of a dual-stack socket shows as ::ffff:a.b.c.d. */
export function plainAddress(address: string): string {
  return address.replace(/^::ffff:(?=\d+\.)/i, "");
}

/** One IPv6 customer has a whole /64, so that counts as one address. */
export function originOf(address: string): string {
  if (!address.includes(":")) return address;
  const [head = [], tail = []] = address.split("::").map((part) => part ? part.split(":") : []);
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill("0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}

/** Why one more connection from `origin` cannot join those from `present`, if it cannot. */
export function whyNoRoom(origin: string, present: string[], limits: Limits): string | undefined {
  if (present.length >= limits.maxConnections) return "the arcade is full";
  const neighbours = present.filter((each) => each === origin);
  return neighbours.length >= limits.maxPerAddress
    ? "too many connections from this address"
    : undefined;
}
