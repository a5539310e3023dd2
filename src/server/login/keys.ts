// Public keys: which ones can log in, and what they are called.
import type { Buffer } from "node:buffer";
import type { ParsedKey } from "ssh2";
import { sha256 } from "../../store/files.ts";
import { ssh2 } from "../ssh2.ts";

export const KEY_TYPES = [
  "ssh-ed25519",
  "ssh-rsa",
  "ecdsa-sha2-nistp256",
  "ecdsa-sha2-nistp384",
  "ecdsa-sha2-nistp521",
];

/** An RSA key signs under other names, since its own stands for SHA-1. */
export const SIGNATURES = KEY_TYPES.flatMap((type) =>
  type === "ssh-rsa" ? ["rsa-sha2-512", "rsa-sha2-256"] : type
);

/** Deno checks no signature of a larger key. */
export const LARGEST_RSA_BITS = 4096;

/** An RSA key's last field is its modulus, which a zero byte may precede. */
export function isTooLarge(key: ParsedKey): boolean {
  if (key.type !== "ssh-rsa") return false;
  const fields = key.getPublicSSH();
  const exponentAt = 4 + key.type.length;
  const modulusAt = exponentAt + 4 + fields.readUInt32BE(exponentAt);
  return fields.readUInt32BE(modulusAt) - Number(fields[modulusAt + 4] === 0) >
    LARGEST_RSA_BITS / 8;
}

/** As `ssh-keygen -l` prints it. */
export function fingerprint(publicKey: Buffer): string {
  return `SHA256:${sha256(publicKey, "base64").replace(/=+$/, "")}`;
}

/** ssh2 returns some of its errors and throws others. */
export function parseKey(text: string): ParsedKey | undefined {
  try {
    const key = ssh2().utils.parseKey(text);
    return key instanceof Error || !KEY_TYPES.includes(key.type) ? undefined : key;
  } catch {
    return undefined;
  }
}
