// Public keys: which ones can log in, and what they are called.
import type { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import type { ParsedKey } from "ssh2";
import { ssh2 } from "../ssh2.ts";

export const KEY_TYPES = [
  "ssh-ed25519",
  "ssh-rsa",
  "ecdsa-sha2-nistp256",
  "ecdsa-sha2-nistp384",
  "ecdsa-sha2-nistp521",
];

/** As `ssh-keygen -l` prints it. */
export function fingerprint(publicKey: Buffer): string {
  return `SHA256:${createHash("sha256").update(publicKey).digest("base64").replace(/=+$/, "")}`;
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
