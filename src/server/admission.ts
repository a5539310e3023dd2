// Counting connections by where they come from, and turning away those past a limit.
import { Buffer } from "node:buffer";
import type { Socket } from "node:net";
import type { Limits } from "./limits.ts";

const DISCONNECT = 1;
const TOO_MANY_CONNECTIONS = 12;
const LINGER_MS = 500;

/** An IPv4 client of a dual-stack socket shows as ::ffff:a.b.c.d. */
export function plainAddress(address: string): string {
  return address.replace(/^::ffff:(?=\d+\.)/i, "");
}

/** One IPv6 customer has a whole /64, so that counts as one address. */
function originOf(address: string): string {
  if (!address.includes(":")) return address;
  const [head = [], tail = []] = address.split("::").map((part) => part ? part.split(":") : []);
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill("0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}

/** Why one more connection from `address` cannot join those from `present`, if it cannot. */
export function whyNoRoom(address: string, present: string[], limits: Limits): string | undefined {
  if (present.length >= limits.maxConnections) return "the arcade is full";
  const neighbours = present.filter((each) => originOf(each) === originOf(address));
  return neighbours.length >= limits.maxPerAddress
    ? "too many connections from this address"
    : undefined;
}

/** SSH's own goodbye (RFC 4253, 11.1) needs no key exchange, and clients show its text. */
function goodbyePacket(text: string): Buffer {
  const payloadLength = 1 + 4 + 4 + text.length + 4;
  const padding = 4 + (8 - (5 + payloadLength + 4) % 8) % 8;
  const packet = Buffer.alloc(5 + payloadLength + padding);
  packet.writeUInt32BE(packet.length - 4, 0);
  packet.set([padding, DISCONNECT], 4);
  packet.writeUInt32BE(TOO_MANY_CONNECTIONS, 6);
  packet.writeUInt32BE(text.length, 10);
  packet.write(text, 14, "ascii");
  return packet;
}

export function turnAway(socket: Socket, ident: string, why: string): void {
  socket.write(Buffer.concat([Buffer.from(`SSH-2.0-${ident}\r\n`), goodbyePacket(why)]));
  // Closing at once would reset the connection before the client has read the reason.
  setTimeout(() => socket.destroy(), LINGER_MS);
}
