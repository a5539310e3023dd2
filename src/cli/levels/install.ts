import { basename, extname, join, resolve } from "node:path";
import process from "node:process";
import type { Command } from "commander";
import { termsOf, termsText } from "../../engine/competition.ts";
import { GAMES } from "../../games/list.ts";
import { plural, printable } from "../../graphics/text.ts";
import { findGame, writeCampaign } from "../../levels/native.ts";
import { exists, FileError, STANDARD_INPUT } from "../../store/files.ts";
import { findHome } from "../../store/home.ts";
import { holdsParcel, installParcel, namesakes, type Parcel } from "../../store/levels/install.ts";
import { findInstalled } from "../../store/levels/installed.ts";
import {
  isFolder,
  isLevelName,
  isSheetName,
  levelPaths,
  type LevelSet,
  levelSetOf,
  type LoadedFile,
  loadLevelFile,
} from "../../store/levels/level-files.ts";
import { print, warn, withFileError } from "../output.ts";
import { inputPath } from "../targets.ts";

/** A name that a list of levels does not pass over. */
function visibleName(name: string): string {
  const plain = printable(name).replaceAll("/", "-").replace(/^[.#]+/, "");
  return isLevelName(`${plain}.txt`) ? plain : `levels-${plain}`;
}

/** The very bytes that were checked, so that comments stay. */
function parcelOf(path: string, files: readonly LoadedFile[], set: LevelSet): Parcel {
  const name = basename(resolve(path));
  const bytesOf = (file?: LoadedFile): Uint8Array => file?.bytes ?? new Uint8Array();
  if (isFolder(path)) {
    const content = new Map(files.map((file) => [basename(file.path), bytesOf(file)]));
    return { name: visibleName(name), content };
  }
  if (isLevelName(name)) return { name, content: bytesOf(files[0]) };
  const stem = path === STANDARD_INPUT ? set.name : basename(name, extname(name));
  // Only its ending says how a sheet is to be read, and in the home it has another.
  const content = isSheetName(name)
    ? new TextEncoder().encode(writeCampaign(set.game.about, set.levels))
    : bytesOf(files[0]);
  return { name: `${visibleName(stem)}.txt`, content };
}

function shellWord(word: string): string {
  return /^[\p{L}\d_./+-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** The shortest word that leads to the entry. A game, or a path that exists, would win over it. */
function wordFor(folder: string, name: string, title: string, source: string): string {
  const stem = isFolder(join(folder, name)) ? name : basename(name, extname(name));
  const leadsThere = (word: string): boolean =>
    !word.startsWith("-") && !findGame(GAMES, word) &&
    (!exists(word) || resolve(word) === resolve(source)) &&
    findInstalled(folder, word).matches.join("/") === name;
  return [stem, title, name].find(leadsThere) ?? join(folder, name);
}

function install(source: string, { force }: { force?: boolean }): void {
  const path = inputPath(source);
  const files = levelPaths(path).map(loadLevelFile);
  const { set, warnings } = levelSetOf(path, files);
  warnings.forEach((warning) => warn(warning));
  const folder = findHome(process.env).levels;
  const parcel = parcelOf(path, files, set);
  const taken = namesakes(folder, parcel);
  const same = taken.find((name) => holdsParcel(join(folder, name), parcel));
  if (taken[0] && !same && !force) {
    throw new FileError(printable(
      `${join(folder, taken[0])}: other levels of this name are installed already. ` +
        "Add --force to replace them, or rename yours.",
    ));
  }
  if (!same) withFileError(folder, "install the levels", () => installParcel(folder, parcel));
  const name = same ?? parcel.name;
  const what = `"${set.name}" (${set.game.about.id}, ${plural(set.levels.length, "level")})`;
  const news = same ? `${what} is already installed` : `Installed ${what}`;
  print(printable(`${news} ${taken[0] && !same ? "over" : "as"} ${join(folder, name)}`));
  const terms = termsOf(set.levels);
  if (terms) print(`It is a competition: ${termsText(terms)}`);
  print(printable(`Play it with: arcade play ${shellWord(wordFor(folder, name, set.name, path))}`));
}

export function addLevelsInstall(levels: Command): void {
  levels.command("install")
    .summary("check levels and add them to your own")
    .description(
      'Copies levels into the arcade\'s folder, for the menu and for "arcade play NAME".',
    )
    .argument("<file|folder>", "one level, a campaign, or - for standard input")
    .option("--force", "replace other levels of the same name")
    .action(install);
}
