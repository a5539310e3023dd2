// Level files and folders on disk, and the sets of levels that they make.
import { type Dirent, readdirSync, type Stats, statSync } from "node:fs";
import { basename, extname, join, resolve } from "node:path";
import { type Terms, termsOf } from "../../engine/competition.ts";
import type { Game, LevelText } from "../../engine/game.ts";
import { sizeOf } from "../../engine/grid.ts";
import { GAMES } from "../../games/list.ts";
import { oneOf, printable } from "../../graphics/text.ts";
import { decodeLines } from "../../levels/decode.ts";
import { readLayout } from "../../levels/layout.ts";
import { MAX_FILE_BYTES } from "../../levels/limits.ts";
import { levelName, readNative } from "../../levels/native.ts";
import { describeProblem } from "../../levels/problems.ts";
import { type LevelFile, readLevelFile, refusedFile } from "../../levels/read.ts";
import { withClashes } from "../../levels/report.ts";
import { CAMPAIGN, valueOf } from "../../levels/settings.ts";
import { causeOf, FileError, quietly, readPlain, readUpTo, stampOf } from "../files.ts";
import { PACKAGE_FOLDER } from "../installation.ts";

/** Levels of one game that are played in order and share their score tables. */
export interface LevelSet {
  game: Game;
  name: string;
  isBuiltIn: boolean;
  levels: LevelText[];
}

export interface LoadedFile extends LevelFile {
  path: string;
  /** Absent if it could not be read. */
  bytes?: Uint8Array;
}

export const LEVEL_ENDINGS = [".txt", ".pmap", ".lay", ".dat", ".asc"];
export const BUILT_IN = "built-in";

function statsOf(path: string): Stats | undefined {
  return quietly(() => statSync(path));
}

export function isFolder(path: string): boolean {
  return statsOf(path)?.isDirectory() ?? false;
}

/** "level2" before "level10", whatever the case or the locale. */
export function naturalOrder(a: string, b: string): number {
  const key = (name: string): string =>
    name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(16, "0"));
  const [first, second] = key(a) === key(b) ? [a, b] : [key(a), key(b)];
  return first < second ? -1 : first > second ? 1 : 0;
}

/** Whether a folder's entry is meant as a level. Editors' backups and a README are not. */
export function isLevelName(name: string): boolean {
  return LEVEL_ENDINGS.includes(extname(name).toLowerCase()) &&
    !/^([.#]|(readme|licen[cs]e)\.)/i.test(name);
}

export const isSheetName = (name: string): boolean => /\.[ct]sv$/i.test(name);

/** Opening a named pipe would wait for ever. A broken link counts, so that it gets reported. */
export function isLevelFile(path: string): boolean {
  return isLevelName(basename(path)) && (statsOf(path)?.isFile() ?? true);
}

function pathsIn(folder: string, isDeep: boolean): string[] {
  let entries: Dirent[];
  try {
    entries = readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    throw new FileError(`${printable(folder)}: cannot read the folder: ${causeOf(error)}`);
  }
  return entries.sort((a, b) => naturalOrder(a.name, b.name)).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (!entry.isDirectory()) return isLevelFile(path) ? [path] : [];
    return isDeep && !entry.name.startsWith(".") ? pathsIn(path, isDeep) : [];
  });
}

/** The level files of a folder in play order, or else the path itself. `isDeep` adds subfolders. */
export function levelPaths(path: string, isDeep = false): string[] {
  const paths = isFolder(path) ? pathsIn(path, isDeep) : [path];
  if (paths.length > 0) return paths;
  const sheet = readdirSync(path).find(isSheetName);
  const advice = sheet
    ? `: give the path of ${sheet} itself, or make a .txt of it with "arcade levels convert"`
    : "";
  throw new FileError(
    printable(`${path}: the folder has no level files (${oneOf(LEVEL_ENDINGS)})${advice}`),
  );
}

/** Every level file in and under a folder, which need not exist. Links to folders are not entered. */
export function levelPathsUnder(folder: string): string[] {
  return isFolder(folder) ? pathsIn(folder, true) : [];
}

/** Text that changes whenever the levels at `path` are saved, by whatever means. */
export function levelsStamp(path: string): string {
  try {
    return levelPaths(path).map((file) => `${file} ${stampOf(file)}`).join("\n");
  } catch (error) {
    return causeOf(error);
  }
}

/** Never throws: a file that cannot be read comes back with that as its problem. */
export function loadLevelFile(path: string): LoadedFile {
  return loadFor(GAMES, path);
}

function loadFor(games: readonly Game[], path: string): LoadedFile {
  const name = basename(path, extname(path));
  let bytes: Uint8Array;
  try {
    bytes = readUpTo(path, MAX_FILE_BYTES);
  } catch (error) {
    return { path, ...refusedFile(name, `cannot read the file: ${causeOf(error)}`) };
  }
  return { path, bytes, ...readLevelFile(bytes, games, name, isSheetName(path)) };
}

/** Every problem of a file, each with its line and a caret. */
export function describeProblems({ path, lines, levels }: LoadedFile): string[] {
  return levels.flatMap(({ problems }) =>
    problems.map((each) => describeProblem(path, lines, each))
  );
}

/** The first that any of the levels gives. */
export function campaignTitle(levels: readonly LevelText[]): string | undefined {
  return levels.map((level) => valueOf(level, CAMPAIGN)).find(Boolean);
}

/** A file or a folder as one campaign. Throws a FileError that lists every problem. */
export function loadLevelSet(path: string, games = GAMES): { set: LevelSet; warnings: string[] } {
  return levelSetOf(path, levelPaths(path).map((each) => loadFor(games, each)));
}

/** The campaign that the files at `path` make. Throws as `loadLevelSet` does. */
export function levelSetOf(
  path: string,
  files: readonly LoadedFile[],
): { set: LevelSet; warnings: string[] } {
  const messages = withClashes(files).flatMap(describeProblems);
  const reports = files.flatMap((file) => file.levels.map((report) => ({ ...report, file })));
  const levels = reports.flatMap(({ text }) => text ?? []);
  const [first] = reports;
  if (!first?.game || levels.length < reports.length) throw new FileError(messages.join("\n"));
  const stranger = reports.find(({ game }) => game !== first.game);
  if (stranger) {
    throw new FileError(printable(
      `${stranger.file.path}:1:1: error: this level is for ${stranger.game?.about.id}, but ` +
        `${first.file.path} is for ${first.game.about.id}: keep one game to a folder`,
    ));
  }
  const ownName = basename(resolve(path), isFolder(path) ? "" : extname(path));
  const title = campaignTitle(levels);
  const name = !title && levels.length === 1 ? first.name : levelName(title ?? ownName);
  return { set: { game: first.game, name, isBuiltIn: false, levels }, warnings: messages };
}

export function builtInFolder(game: Game): string {
  return join(PACKAGE_FOLDER, "levels", game.about.id);
}

const builtInSets = new Map<Game, LevelSet>();

/** Proving every level winnable would delay the first frame, and each is read in full when it starts. */
export function unchecked(game: Game): Game {
  return { ...game, readLevel: ({ rows }) => ({ flaws: [], size: sizeOf(rows), counts: {} }) };
}

/** Our own files need none of the guessing that other people's get, which would delay it too. */
function builtInLevel(game: Game, path: string): LevelText {
  const lines = decodeLines(readPlain(path, MAX_FILE_BYTES));
  const { text, problems } = readNative(
    readLayout(lines),
    [unchecked(game)],
    basename(path, ".txt"),
  );
  if (text) return text;
  throw new FileError(problems.map((each) => describeProblem(path, lines, each)).join("\n"));
}

/** A run's first frame needs one level, so each is read when it is first looked at. */
function builtInLevels(game: Game): LevelText[] {
  const folder = builtInFolder(game);
  const levels: LevelText[] = [];
  readdirSync(folder).filter(isLevelName).sort(naturalOrder).forEach((name, index) => {
    let level: LevelText | undefined;
    const get = (): LevelText => level ??= builtInLevel(game, join(folder, name));
    Object.defineProperty(levels, index, { get, enumerable: true });
  });
  return levels;
}

export function builtInSet(game: Game): LevelSet {
  const set = builtInSets.get(game) ?? {
    game,
    name: BUILT_IN,
    isBuiltIn: true,
    levels: builtInLevels(game),
  };
  builtInSets.set(game, set);
  return set;
}

/** What makes a set a competition, if anything does. Asking the built-in levels would read them all. */
export function termsOfSet({ isBuiltIn, levels }: LevelSet): Terms | undefined {
  return isBuiltIn ? undefined : termsOf(levels);
}
