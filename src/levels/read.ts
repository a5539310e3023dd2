import type { Game } from "../engine/game.ts";
import { decodeLines } from "./decode.ts";
import { readForeign } from "./foreign/formats.ts";
import { readLayout } from "./layout.ts";
import { MAX_FILE_BYTES } from "./limits.ts";
import { findGame, levelName, readNative } from "./native.ts";
import { errorAt, TOP_OF_FILE } from "./problems.ts";
import { type LevelReport, refusal } from "./report.ts";
import { gameOfGrid, kindOf, unknownFormat } from "./unknown.ts";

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

function readLevels(lines: string[], games: readonly Game[], fileName: string): LevelReport[] {
  const layout = readLayout(lines);
  const native = (): LevelReport[] => [readNative(layout, games, fileName)];
  if (layout.entries.some(({ key }) => key === "game")) return native();
  const refuse = (message: string): LevelReport[] => refusedFile(fileName, message).levels;
  const kind = kindOf(lines);
  const likely = kind || layout.entries.length ? undefined : gameOfGrid(layout, games);
  if (likely) return refuse(`no "game" setting: add "game: ${likely.about.id}" above this grid`);
  const pacmaze = findGame(games, "pacmaze");
  const foreign = pacmaze && readForeign(lines, layout, pacmaze, fileName);
  return foreign ?? (layout.entries.length && !kind ? native() : refuse(unknownFormat(kind)));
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
  return { lines, levels: readLevels(lines, games, fileName) };
}
