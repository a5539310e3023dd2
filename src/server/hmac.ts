// HMAC (RFC 2104) as two calls of the system's hash. ssh2 signs every packet with a new `createHmac`,
// and Deno's builds three streams for each, which costs more than painting the frame does.
import type { Buffer } from "node:buffer";
import { builtin } from "../store/installation.ts";

const SIZES = { sha256: { block: 64, digest: 32 }, sha512: { block: 128, digest: 64 } };
type Algorithm = keyof typeof SIZES;
const [INNER_PAD, OUTER_PAD] = [0x36, 0x5c];
const USUAL_PACKET_BYTES = 1024;

/** Signs one packet after another with one key, which is no longer than the hash's block. */
class PacketMac {
  /** The padded key, and then the packet so far. */
  private inner: Uint8Array;
  /** The padded key, and then the hash of `inner`. */
  private readonly outer: Uint8Array;
  private readonly block: number;
  private length: number;

  constructor(private readonly algorithm: Algorithm, key: Uint8Array) {
    const { block, digest } = SIZES[algorithm];
    const padded = (pad: number, room: number): Uint8Array =>
      Uint8Array.from({ length: block + room }, (_, index) => (key[index] ?? 0) ^ pad);
    this.inner = padded(INNER_PAD, USUAL_PACKET_BYTES);
    this.outer = padded(OUTER_PAD, digest);
    this.block = this.length = block;
  }

  update(bytes: Uint8Array): void {
    const { inner, length } = this;
    this.length += bytes.length;
    if (this.length > inner.length) (this.inner = new Uint8Array(this.length)).set(inner);
    this.inner.set(bytes, length);
  }

  digest(): Buffer {
    const { algorithm, inner, outer, block, length } = this;
    const { hash } = builtin("node:crypto");
    this.length = block;
    outer.set(hash(algorithm, inner.subarray(0, length), "buffer"), block);
    return hash(algorithm, outer, "buffer");
  }
}

const byKey = new WeakMap<Uint8Array, PacketMac>();

/** Each direction of a connection has its own key. Undefined for any other hash. */
export function packetMac(algorithm: string, key: Uint8Array): PacketMac | undefined {
  if (algorithm !== "sha256" && algorithm !== "sha512") return undefined;
  if (!byKey.has(key)) byKey.set(key, new PacketMac(algorithm, key));
  return byKey.get(key);
}
