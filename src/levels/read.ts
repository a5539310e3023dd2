import type { Game } from "../engine/game.ts";
import { decodeLines } from "./decode.ts";
import { readLayout } from "./layout.ts";
import { MAX_FILE_BYTES } from "./limits.ts";
import { levelName, readNative } from "./native.ts";
import { errorAt, TOP_OF_FILE } from "./problems.ts";
import { type LevelReport, refusal } from "./report.ts";

export interface LevelFile {
  /** For showing problems in place. */
  lines: string[];
  /** At least one, even when the file holds nothing usable. */
  levels: LevelReport[];
}

/** A file that cannot be read as levels at all. */
export function refusedFile(fileName: string, message: string): LevelFile {
  const problems = [errorAt(TOP_OF_FILE, message)];
  return { lines: [], levels: [refusal("unknown", levelName(fileName), problems)] };
}

/** Reads any bytes without throwing. `fileName` names a level that does not name itself. */
export function readLevelFile(
  bytes: Uint8Array,
  games: readonly Game[],
  fileName: string,
): LevelFile {
  if (bytes.length > MAX_FILE_BYTES) {
    return refusedFile(fileName, "the file is larger than the limit of 1 MiB");
  }
  const lines = decodeLines(bytes);
  if (lines.some((line) => line.includes("\0"))) {
    return refusedFile(fileName, "this is not a text file: save the level as plain text");
  }
  if (lines.every((line) => line.trim() === "")) {
    return refusedFile(fileName, 'the file is empty: "arcade levels new GAME" writes a starter');
  }
  return { lines, levels: [readNative(readLayout(lines), games, fileName)] };
}
