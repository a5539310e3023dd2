// SSH's own goodbye (RFC 4253, 11.1), whose text clients show. ssh2 always sends it empty.
import { Buffer } from "node:buffer";
import type { Socket } from "node:net";
import type { Connection as Client } from "ssh2";

export const REASON = { byApplication: 11, tooManyConnections: 12, noMoreLogins: 14 };

const DISCONNECT = 1;
const LINGER_MS = 500;

/** What is used here of ssh2's insides. */
interface Protocol {
  _cipher: { encrypt(packet: Buffer): void };
  _packetRW: {
    write: {
      allocStartKEX: number;
      alloc(length: number, isForced: boolean): Buffer;
      finalize(packet: Buffer, isForced: boolean): Buffer;
    };
  };
}

function goodbye(reason: number, text: string): Buffer {
  const payload = Buffer.alloc(1 + 4 + 4 + text.length + 4);
  payload[0] = DISCONNECT;
  payload.writeUInt32BE(reason, 1);
  payload.writeUInt32BE(text.length, 5);
  payload.write(text, 9, "ascii");
  return payload;
}

/** For a socket that ssh2 has never seen. A goodbye needs no key exchange. */
export function turnAway(socket: Socket, ident: string, why: string): void {
  const payload = goodbye(REASON.tooManyConnections, why);
  const padding = 4 + (8 - (5 + payload.length + 4) % 8) % 8;
  const packet = Buffer.alloc(5 + payload.length + padding);
  packet.writeUInt32BE(packet.length - 4, 0);
  packet[4] = padding;
  packet.set(payload, 5);
  socket.write(Buffer.concat([Buffer.from(`SSH-2.0-${ident}\r\n`), packet]));
  // Closing at once would reset the connection before the client has read the reason.
  setTimeout(() => socket.destroy(), LINGER_MS);
}

export function sayGoodbye(client: Client, reason: number, why: string): void {
  const { _cipher: cipher, _packetRW: { write } } =
    (client as unknown as { _protocol: Protocol })._protocol;
  const payload = goodbye(reason, why);
  const packet = write.alloc(payload.length, true);
  packet.set(payload, write.allocStartKEX);
  cipher.encrypt(write.finalize(packet, true));
}
