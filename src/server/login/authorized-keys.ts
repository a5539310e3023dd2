// The file of public keys that may log in, in OpenSSH's format.
import { Buffer } from "node:buffer";
import { statSync } from "node:fs";
import { printable } from "../../graphics/text.ts";
import { decodeLines } from "../../levels/decode.ts";
import { causeOf, FileError, quietly, readUpTo, stampOf } from "../../store/files.ts";
import { fingerprint, isTooLarge, KEY_TYPES, LARGEST_RSA_BITS, parseKey } from "./keys.ts";

/** Both take a fingerprint. */
export interface KeyCheck {
  admits(key: string): boolean;
  /** For a key that has logged in. It is cheap, and false while the file is being saved or cannot be read. */
  isRevoked(key: string): boolean;
}

/** An editor may empty a file before it fills it again. */
const SETTLED_MS = 1000;
const MAX_BYTES = 4 * 1024 * 1024;
const ANY_KEY_TYPE = /^(ssh|ecdsa|sk)-\S+$/;

function whySkipped([first = "", ...rest]: string[]): string {
  if (KEY_TYPES.includes(first)) return "the key is damaged";
  if (ANY_KEY_TYPE.test(first)) return "only Ed25519, ECDSA and RSA keys work here";
  return rest.some((word) => ANY_KEY_TYPE.test(word))
    ? "it has options, which this server does not enforce. Remove them to admit the key"
    : "it is no public key. Use the line from a .pub file";
}

function parseLines(path: string, lines: string[], warn: (text: string) => void): Set<string> {
  return new Set(lines.flatMap((line, index) => {
    const words = line.trim().split(/\s+/);
    if (/^(#|$)/.test(words[0] ?? "")) return [];
    const key = parseKey(words.slice(0, 2).join(" "));
    if (key && !isTooLarge(key)) return fingerprint(key.getPublicSSH());
    const why = key ? `an RSA key may have ${LARGEST_RSA_BITS} bits at most` : whySkipped(words);
    warn(printable(`${path}:${index + 1}: warning: line skipped: ${why}.`));
    return [];
  }));
}

/** A pipe, such as `<(cat *.pub)` makes, has nothing more to give after the first reading. */
function canReread(path: string): boolean {
  return !/^\/(dev\/(stdin$|fd\/)|proc\/)/.test(path) && statSync(path).isFile();
}

/** A file is read again at each login, so that adding or removing a key needs no restart. */
export function openAuthorizedKeys(
  path: string,
  warn: (text: string) => void,
  now: () => number = () => performance.now(),
): KeyCheck {
  let parsed: Uint8Array | undefined;
  let keys = new Set<string>();
  let isFixed = false;
  let seen: { stamp: string; since: number; isRead?: boolean } = { stamp: "", since: 0 };

  function read(): Uint8Array {
    if (!canReread(path)) {
      // Opening a pipe would halt the server until someone writes to it.
      if (parsed) throw new Error("it is no longer a file");
      isFixed = true;
    }
    const bytes = readUpTo(path, MAX_BYTES);
    if (bytes.length > MAX_BYTES) throw new Error("it is larger than 4 MiB");
    return bytes;
  }

  function reload(): void {
    if (isFixed) return;
    try {
      const bytes = read();
      if (parsed && Buffer.compare(bytes, parsed) === 0) return;
      keys = parseLines(path, decodeLines(bytes), warn);
      parsed = bytes;
    } catch (error) {
      throw new FileError(printable(`${path}: cannot read the authorized keys: ${causeOf(error)}`));
    }
  }

  /** Whether the file has stayed as it is for a moment, and has been read since. */
  function hasSettled(): boolean {
    const stamp = stampOf(path);
    if (stamp !== seen.stamp) seen = { stamp, since: now() };
    if (now() - seen.since < SETTLED_MS) return false;
    return seen.isRead ??= quietly(() => (reload(), true)) ?? false;
  }

  reload();
  if (keys.size === 0) {
    throw new FileError(printable(
      `${path}: there is no usable key, so nobody could log in. Add the line from each player's .pub file.`,
    ));
  }
  return {
    admits(key: string): boolean {
      try {
        reload();
        return keys.has(key);
      } catch (error) {
        warn(causeOf(error));
        return false;
      }
    },
    isRevoked: (key) => !isFixed && hasSettled() && !keys.has(key),
  };
}
