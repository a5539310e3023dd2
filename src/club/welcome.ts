// The host's welcome, `motd.txt`.
import { join } from "node:path";
import { printable } from "../graphics/text.ts";
import { decodeLines } from "../levels/decode.ts";
import { quietly, readPlain } from "../store/files.ts";
import type { Home } from "../store/home.ts";

const MOST_BYTES = 4096;

/** Its lines as harmless text. None, if there is no such file or it cannot be read. */
export function readWelcome(home: Home): string[] {
  const bytes = quietly(() => readPlain(join(home.folder, "motd.txt"), MOST_BYTES));
  if (!bytes) return [];
  let end = Math.min(bytes.length, MOST_BYTES);
  // Half a character at the cut would have the whole text read as Latin-1.
  while (end < bytes.length && end > MOST_BYTES - 4 && ((bytes[end] ?? 0) & 0xc0) === 0x80) end--;
  const lines = decodeLines(bytes.subarray(0, end))
    .map((line) => printable(line.replaceAll("\t", "    ")).trimEnd());
  return lines.slice(Math.max(0, lines.findIndex(Boolean)), lines.findLastIndex(Boolean) + 1);
}
