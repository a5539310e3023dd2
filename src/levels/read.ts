import type { Game } from "../engine/game.ts";
import { savedLines, withPlainSpaces } from "./decode.ts";
import { foreignLines, readForeign } from "./foreign/formats.ts";
import { proposeLegend } from "./foreign/proposal.ts";
import { givesSize } from "./forms/number-lines.ts";
import { unwrap } from "./forms/unwrap.ts";
import { hasHeader, type Layout, readLayout } from "./layout.ts";
import { MAX_FILE_BYTES } from "./limits.ts";
import { findGame, levelName, NATIVE_FORMAT, readNative } from "./native.ts";
import { errorAt, TOP_OF_FILE, warningAt } from "./problems.ts";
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
  const likely = kind || hasHeader(layout) ? undefined : gameOfGrid(layout, games);
  if (likely) return refuse(`no "game" setting: add "game: ${likely.about.id}" above this grid`);
  const pacmaze = findGame(games, "pacmaze");
  const foreign = pacmaze && readForeign(lines, layout, pacmaze, fileName);
  return foreign ?? (hasHeader(layout) && !kind ? native() : refuse(unknownFormat(kind)));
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
    problem.message.startsWith("unknown glyph") ? problem.line : undefined,
    (pasted) => readNative(readLayout(unwrap(pasted)), games, level.name),
  );
  if (!proposal) return level;
  const message = `${problem.message}. ${proposal.message}`;
  return { ...level, problems: level.problems.with(at, { ...problem, ...proposal, message }) };
}

const isPlayable = (levels: readonly LevelReport[]): boolean => levels.every(({ text }) => text);

/** Lines of numbers are skipped only if the level needs that, or if they size a bare grid. */
function readLines(lines: readonly string[], games: readonly Game[], fileName: string): LevelFile {
  const layout = readLayout(lines);
  const levels = readLevels(lines, layout, games, fileName);
  const { skipped = [] } = layout;
  const isSize = levels.every(({ format, width, height }) =>
    format !== NATIVE_FORMAT && givesSize(skipped, width, height)
  );
  if (skipped.length > 0 && !isSize) {
    const whole = readLevels(lines, readLayout(lines, true), games, fileName);
    if (isPlayable(whole)) return { lines, levels: whole };
  }
  return { lines, levels: levels.map((level) => withProposal(level, lines, layout, games)) };
}

/** A comma or a `>` is also a glyph, so what can be played as typed is never unwrapped. */
function asTyped(
  lines: readonly string[],
  unwrapped: readonly string[],
  games: readonly Game[],
  fileName: string,
): LevelFile | undefined {
  if (lines.every((line, y) => line === unwrapped[y])) return undefined;
  const { levels } = readLines(lines, games, fileName);
  if (!isPlayable(levels)) return undefined;
  const [typed, other] = [readLayout(lines), readLayout(unwrapped)];
  if (typed.rows.join("\n") === other.rows.join("\n")) return { lines, levels };
  const warning = warningAt(
    typed.gridAt,
    "this grid is read as typed, though it looks like a sheet or a quotation: " +
      "to read it without the commas or marks, end the file's name in .csv",
  );
  return {
    lines,
    levels: levels.map((level) => ({ ...level, problems: [warning, ...level.problems] })),
  };
}

/**
 * Reads any bytes without throwing. `fileName` names a level that does not name itself, and
 * `isSheet` says that the file's ending is a spreadsheet's.
 */
export function readLevelFile(
  bytes: Uint8Array,
  games: readonly Game[],
  fileName: string,
  isSheet = false,
): LevelFile {
  if (bytes.length > MAX_FILE_BYTES) {
    return refusedFile(fileName, "the file is larger than the limit of 1 MiB");
  }
  const refused = documentRefusal(bytes);
  if (refused) return refusedFile(fileName, refused);
  const saved = savedLines(bytes);
  const foreign = foreignLines(saved);
  const typed = foreign ?? saved.map(withPlainSpaces);
  const lines = foreign ?? unwrap(typed);
  if (lines.some((line) => line.includes("\0"))) {
    return refusedFile(fileName, "this is not a text file: save the level as plain text");
  }
  if (lines.every((line) => line.trim() === "")) {
    return refusedFile(fileName, 'the file is empty: "arcade levels new GAME" writes a starter');
  }
  const plain = isSheet ? undefined : asTyped(typed, lines, games, fileName);
  return plain ?? readLines(lines, games, fileName);
}
