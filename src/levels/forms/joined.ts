// Cuts a file of several levels, as `cat` joins them, into the files that it was made of.
import type { Game } from "../../engine/game.ts";
import { bareValue } from "../header.ts";
import { MAX_LEVELS, SHOWN_WIDTH } from "../limits.ts";
import { isComment, isCue, isEntry, isWords, keyOf } from "../line-kinds.ts";
import { findGame } from "../native.ts";
import { isError } from "../problems.ts";
import { ownGlyphs } from "./own-glyphs.ts";
import { FILE_MARKS, findSeam, isDrawn, type Seam, type Upper } from "./seams.ts";

/** One level's part of the file. */
export interface Piece extends Seam {
  lines: string[];
}

interface GameLine extends Seam {
  game?: Game;
  /** It could as well be the end of a name or a comment, such as "// a minigame: escape". */
  isInWords?: boolean;
}

const GAME_LINE = /^\s*game\s*[:=](.*)/is;
/** At the end of the last line of the file before. */
const LATE_GAME_LINE = /game ?[:=] ?([a-z -]{1,20})(\s\/\/.{0,200})?$/i;
const RULE_LINE = "---";

export const withoutMarks = (line: string): string => line.replace(FILE_MARKS, "");

const glyphsOf = (game?: Game): string[] => game?.about.legend.map(({ glyph }) => glyph) ?? [];
const keysIn = (lines: readonly string[]): Set<string> =>
  new Set(lines.flatMap((line) => keyOf(line) ?? []));

const gridless = new WeakMap<Game, boolean>();

function needsNoGrid(game?: Game): boolean {
  if (!game) return false;
  const answer = gridless.get(game) ??
    !game.readLevel({ name: "", settings: {}, rows: [] }).flaws.some(isError);
  gridless.set(game, answer);
  return answer;
}

function isFreeText(line: string): boolean {
  return isComment(line) || isCue(line) || Object.hasOwn(SHOWN_WIDTH, keyOf(line) ?? "");
}

/** Whether `before` is a whole line, and not the start of one such as "name: Endgame: Escape". */
function endsFile(before: string, id: string, game: Game | undefined, hasGrid: boolean): boolean {
  if (isDrawn(before, { glyphs: new Set([" ", ...glyphsOf(game)]) })) return true;
  if (/[\s/"'(_-]$/.test(before)) return false;
  if (/\p{L}$/u.test(before) && /[A-Z]/.test(id) && isFreeText(before)) return false;
  return hasGrid || !(isEntry(before) || isComment(before)) || needsNoGrid(game);
}

function gameLineAt(line: string, y: number, games: readonly Game[]): GameLine | undefined {
  const x = Math.max(line.lastIndexOf("\ufeff"), line.lastIndexOf("\x1a")) + 1;
  const value = GAME_LINE.exec(line.slice(x))?.[1];
  if (value === undefined) return undefined;
  // The value may be followed by a sheet's empty cells, or by the next file.
  const name = bareValue(value.slice(0, 100)).replace(/([,;"]|game ?[:=]).*/i, "");
  return { y, x, game: findGame(games, name) };
}

/** No more than two past the limit. */
function findGameLines(lines: readonly string[], games: readonly Game[]): GameLine[] {
  const found: GameLine[] = [];
  let hasGrid = false;
  for (const [y, line] of lines.entries()) {
    const own = gameLineAt(line, y, games);
    if (own) found.push(own);
    hasGrid &&= !own;
    const late = found.length > 0 ? LATE_GAME_LINE.exec(line.trimEnd()) : null;
    const [id = "", before] = [late?.[1], line.slice(own?.x, late?.index ?? 0)];
    const game = late && before.trim() ? findGame(games, id) : undefined;
    if (late && game && endsFile(before, id, found.at(-1)?.game, hasGrid)) {
      found.push({ y, x: late.index, game, isInWords: isFreeText(before) });
      hasGrid = false;
    } else hasGrid ||= isWords(line) && !isEntry(line);
    if (found.length > MAX_LEVELS) break;
  }
  return found;
}

function cut(lines: readonly string[], from: Seam, to?: Seam): string[] {
  const part = lines.slice(from.y, to?.y);
  if (to?.x) part.push(lines[to.y]?.slice(0, to.x) ?? "");
  return part.map((line, y) => y === 0 ? line.slice(from.x) : line);
}

/** Whether a maze without a header stands above the first `game` line, and another under it. */
function startsBare(lines: readonly string[], { y }: GameLine): boolean {
  const hasWalls = (part: readonly string[]): boolean =>
    part.filter((line) => isWords(line) && !isEntry(line) && line.includes("#")).length > 2;
  return hasWalls(lines.slice(0, y)) && hasWalls(lines.slice(y));
}

/** Whether the file is whole without its second `game` line: no key twice, and one grid at most. */
function isOneLevel(
  lines: readonly string[],
  [first, second, third]: readonly GameLine[],
): boolean {
  if (!first || !second?.isInWords || third) return false;
  const keys = lines.flatMap((line) => keyOf(line) ?? []).filter((key) => key !== "legend");
  const hasGrid = lines.slice(first.y, second.y).some((line) => isWords(line) && !isEntry(line));
  return new Set(keys).size === keys.length &&
    !(hasGrid && lines.slice(second.y + 1).some(isWords));
}

function findSeams(lines: readonly string[], starts: readonly GameLine[]): Seam[] {
  const seams: Seam[] = [];
  let [keys, own] = [new Set<string>(), new Set<string>()];
  let read: Seam = { y: 0, x: 0 };
  for (const [index, next] of starts.slice(1).entries()) {
    const { y, game } = starts[index] ?? next;
    const top = { y: y + 1, x: 0 };
    const between = cut(lines, top, next);
    const head = cut(lines, read, top);
    keysIn(head).forEach((key) => keys.add(key));
    ownGlyphs([...head, ...between]).forEach((_, glyph) => own.add(glyph));
    const glyphs = new Set([" ", ...glyphsOf(game), ...own]);
    const upper: Upper = { glyphs, own, keys, needsNoGrid: () => needsNoGrid(game) };
    const isFileStart = next.x > 0;
    const seam = isFileStart
      ? undefined
      : findSeam(between, upper, keysIn(cut(lines, next, starts[index + 2])));
    read = isFileStart ? next : { ...seam ?? { x: 0 }, y: top.y + (seam?.y ?? 0) };
    if (!seam && !isFileStart) continue;
    seams.push(read);
    [keys, own] = [new Set(), new Set()];
  }
  return seams;
}

/** One piece for a file of one level, and none for a file with more levels than the limit. */
export function splitLevels(lines: readonly string[], games: readonly Game[]): Piece[] {
  const starts = findGameLines(lines, games);
  if (starts[0] && startsBare(lines, starts[0])) {
    starts.unshift({ y: -1, x: 0, game: findGame(games, "pacmaze") });
  }
  if (starts.length > MAX_LEVELS) return [];
  const seams = [{ y: 0, x: 0 }, ...isOneLevel(lines, starts) ? [] : findSeams(lines, starts)];
  if (seams.length === 1) return [{ y: 0, x: 0, lines: [...lines] }];
  return seams.map(({ y, x, isGuessed }: Seam, index) => ({
    y,
    x: [...withoutMarks(lines[y]?.slice(0, x) ?? "")].length,
    isGuessed,
    lines: cut(lines, { y, x }, seams[index + 1]).map(withoutMarks),
  }));
}

/** Whether `lines` are read as just these levels. */
export function holdsLevels(
  lines: readonly string[],
  levels: readonly (readonly string[])[],
  games: readonly Game[],
): boolean {
  const essence = (parts: typeof levels): string =>
    JSON.stringify(parts.map((part) => part.filter(isWords)));
  return essence(splitLevels(lines, games).map((piece) => piece.lines)) === essence(levels);
}

/** The lines of one file, with a rule between its levels only if they need one to stay apart. */
export function joinLevels(
  levels: readonly (readonly string[])[],
  games: readonly Game[],
): string[] {
  const plain = levels.flat();
  if (levels.length === 1 || holdsLevels(plain, levels, games)) return plain;
  return levels.flatMap((level, index) => index === 0 ? level : [RULE_LINE, ...level]);
}
