// The packets that ssh2 gets wrong or leaves empty, and which are therefore written here.
import { Buffer } from "node:buffer";
import type { Socket } from "node:net";
import type { Connection as Client } from "ssh2";

export const REASON = { byApplication: 11, tooManyConnections: 12, noMoreLogins: 14 };

const MESSAGE = { disconnect: 1, extensions: 7 };
const LINGER_MS = 500;

/** What is used here of ssh2's insides. */
interface Protocol {
  _cipher: { encrypt(packet: Buffer): void };
  _kex: { remoteExtInfoEnabled: boolean };
  _onHandshakeComplete(negotiated: unknown): void;
  _packetRW: {
    write: {
      allocStartKEX: number;
      alloc(length: number, isForced: boolean): Buffer;
      finalize(packet: Buffer, isForced: boolean): Buffer;
    };
  };
}

const protocolOf = (client: Client): Protocol =>
  (client as unknown as { _protocol: Protocol })._protocol;

/** Numbers and strings as RFC 4251 encodes them. */
function encode(message: number, ...fields: (number | string)[]): Buffer {
  const parts = fields.flatMap((field) => {
    const text = Buffer.from(typeof field === "string" ? field : "");
    const head = Buffer.alloc(4);
    head.writeUInt32BE(typeof field === "string" ? text.length : field);
    return [head, text];
  });
  return Buffer.concat([Buffer.of(message), ...parts]);
}

function sendPayload({ _cipher: cipher, _packetRW: { write } }: Protocol, payload: Buffer): void {
  const packet = write.alloc(payload.length, true);
  packet.set(payload, write.allocStartKEX);
  cipher.encrypt(write.finalize(packet, true));
}

/** SSH's own goodbye (RFC 4253, 11.1), whose text clients show. */
export function sayGoodbye(client: Client, reason: number, why: string): void {
  sendPayload(protocolOf(client), encode(MESSAGE.disconnect, reason, why, ""));
}

/** The same for a socket that ssh2 has never seen, since a goodbye needs no key exchange. */
export function turnAway(socket: Socket, ident: string, why: string): void {
  const payload = encode(MESSAGE.disconnect, REASON.tooManyConnections, why, "");
  const padding = 4 + (8 - (5 + payload.length + 4) % 8) % 8;
  const packet = Buffer.alloc(5 + payload.length + padding);
  packet.writeUInt32BE(packet.length - 4, 0);
  packet[4] = padding;
  packet.set(payload, 5);
  socket.write(Buffer.concat([Buffer.from(`SSH-2.0-${ident}\r\n`), packet]));
  // Closing at once would reset the connection before the client has read the reason.
  setTimeout(() => socket.destroy(), LINGER_MS);
}

/**
 * Tells the client which signatures log in (RFC 8308). ssh2's own list has some that do not, and a
 * missing comma in it hides two that do. Call before the first key exchange.
 */
export function announceSignatures(client: Client, names: string[]): void {
  const protocol = protocolOf(client);
  const complete = protocol._onHandshakeComplete;
  protocol._onHandshakeComplete = (negotiated) => {
    protocol._onHandshakeComplete = complete;
    if (protocol._kex.remoteExtInfoEnabled) {
      sendPayload(protocol, encode(MESSAGE.extensions, 1, "server-sig-algs", names.join()));
    }
    protocol._kex.remoteExtInfoEnabled = false;
    complete(negotiated);
  };
}
