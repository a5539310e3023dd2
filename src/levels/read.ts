import type { Game } from "../engine/game.ts";
import { savedLines, withPlainSpaces } from "./decode.ts";
import { foreignLines, readForeign } from "./foreign/formats.ts";
import { unwrap } from "./forms/unwrap.ts";
import { type Layout, readLayout } from "./layout.ts";
import { MAX_FILE_BYTES } from "./limits.ts";
import { findGame, levelName, NATIVE_FORMAT, readNative } from "./native.ts";
import { errorAt, TOP_OF_FILE } from "./problems.ts";
import { proposeLegend } from "./proposal.ts";
import { type LevelReport, refusal } from "./report.ts";
import { documentRefusal, gameOfGrid, kindOf, unknownFormat } from "./unknown.ts";

export interface LevelFile {
  /** As they would have been typed, for showing problems in place. */
  lines: readonly string[];
  /** At least one, even when the file holds nothing usable. */
  levels: LevelReport[];
}

/** A file that cannot be read as levels at all. */
export function refusedFile(fileName: string, message: string): LevelFile {
  const problems = [errorAt(TOP_OF_FILE, message)];
  return { lines: [], levels: [refusal("unknown", levelName(fileName), problems)] };
}

function readLevels(
  lines: readonly string[],
  layout: Layout,
  games: readonly Game[],
  fileName: string,
): LevelReport[] {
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

/** Adds the lines to paste to the first complaint about glyphs that we do not know. */
function withProposal(
  level: LevelReport,
  lines: readonly string[],
  layout: Layout,
  games: readonly Game[],
): LevelReport {
  const at = level.problems.findIndex(({ message }) =>
    /^unknown (glyph|level format)/.test(message)
  );
  const problem = level.problems[at];
  if (!problem || level.format === "berkeley") return level;
  const stated = level.format === NATIVE_FORMAT && level.game;
  const proposal = proposeLegend(
    lines,
    layout,
    stated ? [stated] : games,
    (pasted) => readNative(readLayout(unwrap(pasted)), games, level.name),
  );
  if (!proposal) return level;
  const message = `${problem.message}. ${proposal.message}`;
  return { ...level, problems: level.problems.with(at, { ...problem, ...proposal, message }) };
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
  const refused = documentRefusal(bytes);
  if (refused) return refusedFile(fileName, refused);
  const saved = savedLines(bytes);
  const lines = foreignLines(saved) ?? unwrap(saved.map(withPlainSpaces));
  if (lines.some((line) => line.includes("\0"))) {
    return refusedFile(fileName, "this is not a text file: save the level as plain text");
  }
  if (lines.every((line) => line.trim() === "")) {
    return refusedFile(fileName, 'the file is empty: "arcade levels new GAME" writes a starter');
  }
  const layout = readLayout(lines);
  const levels = readLevels(lines, layout, games, fileName);
  return { lines, levels: levels.map((level) => withProposal(level, lines, layout, games)) };
}
