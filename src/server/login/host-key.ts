import { Buffer } from "node:buffer";
import { join } from "node:path";
import type { ParsedKey } from "ssh2";
import { printable } from "../../graphics/text.ts";
import { causeOf, errorCode, FileError, readPlain, writeWhole } from "../../store/files.ts";
import type { Home } from "../../store/home.ts";
import { ssh2 } from "../ssh2.ts";
import { fingerprint, parseKey } from "./keys.ts";

export interface HostKey {
  text: string;
  fingerprint: string;
}

const OWNER_ONLY = 0o600;
const MAX_BYTES = 64 * 1024;

function generateKey(): string {
  return ssh2().utils.generateKeyPairSync("ed25519").private;
}

function readOrCreate(path: string, generate: () => string): string {
  try {
    return new TextDecoder().decode(readPlain(path, MAX_BYTES));
  } catch (error) {
    if (errorCode(error) !== "ENOENT") throw error;
  }
  let text = generate();
  // ssh2 drops leading zero bytes, which spoils about one key in 256.
  while (!parseKey(text)) text = generate();
  writeWhole(path, text, OWNER_ONLY);
  return text;
}

/** Deno rejects many ECDSA keys in the form that ssh2 gives them, and every login would fail. */
function canSign(key: ParsedKey): boolean {
  return key.sign(Buffer.from("trial")) instanceof Uint8Array;
}

/** A damaged key is never replaced unasked, since every player's ssh would then sound the alarm. */
export function loadHostKey(home: Home, generate: () => string = generateKey): HostKey {
  const path = join(home.folder, "ssh_host_key");
  let text: string;
  try {
    text = readOrCreate(path, generate);
  } catch (error) {
    throw new FileError(printable(`${path}: cannot keep the host key here: ${causeOf(error)}`));
  }
  const key = parseKey(text);
  if (key?.isPrivateKey() && canSign(key)) {
    return { text, fingerprint: fingerprint(key.getPublicSSH()) };
  }
  const fault = key?.isPrivateKey()
    ? "the server cannot sign with this key. Use one of type Ed25519"
    : "this is no private key without a passphrase. Restore it";
  throw new FileError(printable(`${path}: ${fault}, or remove it to get a new one.`));
}
