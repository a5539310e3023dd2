// Reads a level file. Its bytes become lines, joined files are cut apart, and each piece loses what
// other programs put round it. `layout.ts` then finds its header and grid. With a `game` line it is
// for `native.ts`, and otherwise for one of the `foreign` formats.
import type { Game } from "../engine/game.ts";
import { savedLines, withPlainSpaces } from "./decode.ts";
import { foreignLines, readForeign } from "./foreign/formats.ts";
import { proposeLegend } from "./foreign/proposal.ts";
import { type Piece, splitLevels, withoutMarks } from "./forms/joined.ts";
import { givesSize } from "./forms/number-lines.ts";
import { unwrap } from "./forms/unwrap.ts";
import { hasHeader, type Layout, readLayout } from "./layout.ts";
import { MAX_FILE_BYTES, MAX_GRID_SIDE, MAX_LEVELS } from "./limits.ts";
import { isEntry, keyOf } from "./line-kinds.ts";
import { findGame, levelName, NATIVE_FORMAT, readNative } from "./native.ts";
import { errorAt, type Place, TOP_OF_FILE, warningAt } from "./problems.ts";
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

function readByFormat(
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

const EMPTY = 'the file is empty: "arcade levels new GAME" writes a starter';
const isEmpty = (lines: readonly string[]): boolean => lines.every((line) => line.trim() === "");
const isPlayable = (levels: readonly LevelReport[]): boolean => levels.every(({ text }) => text);

/** Lines of numbers are skipped only if the level needs that, or if they size a bare grid. */
function readLines(lines: readonly string[], games: readonly Game[], fileName: string): LevelFile {
  const layout = readLayout(lines);
  const levels = readByFormat(lines, layout, games, fileName);
  const { skipped = [] } = layout;
  const isSize = levels.every(({ format, width, height }) =>
    format !== NATIVE_FORMAT && givesSize(skipped, width, height)
  );
  if (skipped.length > 0 && !isSize) {
    const whole = readByFormat(lines, readLayout(lines, true), games, fileName);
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

function readOne(
  typed: readonly string[],
  games: readonly Game[],
  fileName: string,
  isSheet: boolean,
): LevelFile {
  const lines = unwrap(typed);
  if (isEmpty(lines)) return refusedFile(fileName, EMPTY);
  const plain = isSheet ? undefined : asTyped(typed, lines, games, fileName);
  return plain ?? readLines(lines, games, fileName);
}

/** A level that was read from a part of a file, with its problems at the lines of the whole. */
function renumbered(level: LevelReport, lineOf: (line: number) => number): LevelReport {
  const moved = <T extends Place>(place: T): T => ({ ...place, line: lineOf(place.line) });
  const problems = level.problems.map((problem) => ({
    ...moved(problem),
    message: problem.message.replace(
      /(?<=(?:already set on|" above) line )\d+/,
      (line) => `${lineOf(Number(line))}`,
    ),
  }));
  const termsAt = level.termsAt &&
    Object.fromEntries(Object.entries(level.termsAt).map(([key, place]) => [key, moved(place)]));
  return { ...level, problems, at: level.at && moved(level.at), ...termsAt && { termsAt } };
}

function placedInFile(level: LevelReport, { y, lines, isGuessed }: Piece): LevelReport {
  const doubt = warningAt(
    { line: lines.findIndex(isEntry) + 1, column: 1 },
    'these settings are read as those of the level below: put a "---" line where the one above ends',
  );
  const problems = isGuessed ? [doubt, ...level.problems] : level.problems;
  return renumbered({ ...level, problems }, (line) => line + y);
}

function withWrongGame(level: LevelReport, first: Game, { y, x, lines }: Piece): LevelReport {
  const line = y + Math.max(0, lines.findIndex((each) => keyOf(each) === "game")) + 1;
  const error = errorAt(
    { line, column: line === y + 1 ? x + 1 : 1 },
    `this level is for ${level.game?.about.id}, but the file's first is for ${first.about.id}: ` +
      "keep one game to a file",
  );
  return { ...level, text: undefined, problems: [error, ...level.problems] };
}

/** Reads each level of a file as it would be read alone. */
function readJoined(
  lines: readonly string[],
  games: readonly Game[],
  fileName: string,
  isSheet: boolean,
): LevelFile {
  const pieces = splitLevels(lines, games);
  if (pieces.length === 0) {
    return refusedFile(fileName, `the file has more levels than the limit of ${MAX_LEVELS}`);
  }
  if (pieces.length === 1) return readOne(lines, games, fileName, isSheet);
  const shown = lines.map(withoutMarks);
  let first: Game | undefined;
  const levels = pieces.flatMap((piece, index) => {
    const own = piece.lines.map((line, y) => y === 0 ? " ".repeat(piece.x) + line : line);
    const file = readOne(own, games, `${fileName} ${index + 1}`, isSheet);
    file.lines.forEach((line, y) => line === own[y] || (shown[piece.y + y] = line));
    return file.levels.map((each) => {
      const level = placedInFile(each, piece);
      first ??= level.game;
      return first && level.game && level.game !== first
        ? withWrongGame(level, first, piece)
        : level;
    });
  });
  return { lines: shown, levels };
}

function readSaved(
  saved: readonly string[],
  games: readonly Game[],
  fileName: string,
  isSheet: boolean,
): LevelFile {
  const foreign = foreignLines(saved);
  const typed = foreign ?? saved.map(withPlainSpaces);
  if (typed.some((line) => line.includes("\0"))) {
    return refusedFile(fileName, "this is not a text file: save the level as plain text");
  }
  if (foreign) return readLines(foreign, games, fileName);
  const file = readJoined(typed, games, fileName, isSheet);
  if (isPlayable(file.levels)) return file;
  // A code block or a quotation may hold all of the levels at once.
  const lines = unwrap(typed);
  const isWrapped = lines.some((line, y) => line !== typed[y]);
  if (!isWrapped || file.levels.length + splitLevels(lines, games).length <= 2) return file;
  const inner = readJoined(lines, games, fileName, isSheet);
  return isPlayable(inner.levels) || inner.levels.length > file.levels.length ? inner : file;
}

/** The indexes of all lines but those deep in a gap that is too tall to be a part of any grid. */
function worthReading(lines: readonly string[]): number[] {
  const indexes: number[] = [];
  let gap = 0;
  lines.forEach((line, y) => {
    gap = line.trim() === "" ? gap + 1 : 0;
    if (gap <= MAX_GRID_SIDE) indexes.push(y);
  });
  return indexes;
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
  const kept = worthReading(saved);
  const file = readSaved(kept.map((y) => saved[y] ?? ""), games, fileName, isSheet);
  if (kept.length === saved.length || file.lines.length === 0) return file;
  const lines = [...saved];
  kept.forEach((y, index) => lines[y] = file.lines[index] ?? "");
  const lineOf = (line: number): number => (kept[line - 1] ?? saved.length - 1) + 1;
  return { lines, levels: file.levels.map((level) => renumbered(level, lineOf)) };
}
