// The commands that make a level: to standard output, or to a file if one is named.
import { join } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { UsageError } from "../../commands/errors.ts";
import { firstLevel, gameNamed, seedOption } from "../../commands/options.ts";
import { sizeOf } from "../../engine/grid.ts";
import { GAME_IDS } from "../../games/list.ts";
import type { Size } from "../../graphics/geometry.ts";
import { plural, printable } from "../../graphics/text.ts";
import { MAX_FILE_BYTES, MAX_GRID_SIDE, MAX_LEVELS } from "../../levels/limits.ts";
import { writeCampaign, writeNative } from "../../levels/native.ts";
import { parseSize } from "../../levels/settings.ts";
import { writeStarter } from "../../levels/starter.ts";
import { FileError } from "../../store/files.ts";
import { isFolder, isLevelName, type LevelSet } from "../../store/levels/level-files.ts";
import { writeUserFile } from "../../store/user-file.ts";
import { demandFreePath, print, warn, withFileError } from "../output.ts";
import { levelSetNamed } from "../targets.ts";

interface WriteOptions {
  force?: boolean;
}

const FILE_HELP = "where to write it; by default standard output";
const FORCE_HELP = "overwrite a file that exists";
const SEED_CHOICES = 1_000_000;
/** A room is measured inside its walls, which add this much to its grid. */
const BORDER = 2;

function write(path: string, content: string): void {
  withFileError(path, "write the level", () => writeUserFile(path, content));
}

function deliver(content: string, path: string | undefined, { force }: WriteOptions): void {
  if (path === undefined || path === "-") return print(content.replace(/\n$/, ""));
  if (isFolder(path)) throw new FileError(printable(`${path}: this is a folder: name a file`));
  demandFreePath(path, force);
  write(path, content);
  warn(printable(`Wrote ${path}. Try it with "arcade play ${path} --watch".`));
}

/** Writes nothing unless all of the names are free. */
function deliverCampaign(texts: readonly string[], folder: string, { force }: WriteOptions): void {
  const files = texts.map((text, index) => {
    return { text, path: join(folder, `${String(index + 1).padStart(2, "0")}.txt`) };
  });
  for (const { path } of files) demandFreePath(path, force);
  for (const { path, text } of files) write(path, text);
  warn(printable(`Wrote ${plural(files.length, "level")} to ${folder}.`));
}

function joinedText(source: string, { game, levels }: LevelSet): string {
  const text = writeCampaign(game.about, levels);
  const fits = new TextEncoder().encode(text).length <= MAX_FILE_BYTES;
  if (fits && levels.length <= MAX_LEVELS) return text;
  throw new FileError(
    `${
      printable(source)
    }: this is too much for one file, which holds ${MAX_LEVELS} levels and 1 MiB`,
  );
}

function convert(
  source: string,
  out: string | undefined,
  options: WriteOptions & { level?: string; join?: boolean },
): void {
  const set = levelSetNamed(source);
  const texts = set.levels.map((level) => writeNative(set.game.about, level));
  if (options.level !== undefined || texts.length === 1) {
    return deliver(texts[firstLevel(set, options.level)] ?? "", out, options);
  }
  if (options.join) return deliver(joinedText(source, set), out, options);
  if (out === undefined || out === "-" || (isLevelName(out) && !isFolder(out))) {
    throw new UsageError(
      `${printable(source)} has ${texts.length} levels. Name a folder to write a file for each, ` +
        "add --join to write them as one, or choose one with --level.",
    );
  }
  deliverCampaign(texts, out, options);
}

function wantedSize(raw: string): Size {
  const size = parseSize(raw);
  const fits = (side: number): boolean => side >= 1 && side <= MAX_GRID_SIDE;
  if (size && fits(size.width) && fits(size.height)) return size;
  throw new InvalidArgumentError(`It must be WIDTHxHEIGHT, each from 1 to ${MAX_GRID_SIDE}.`);
}

function generate(
  gameName: string,
  path: string | undefined,
  options: WriteOptions & { seed?: number; size?: Size },
): void {
  const game = gameNamed(gameName);
  const { seed = Math.floor(Math.random() * SEED_CHOICES), size } = options;
  const { id } = game.about;
  const recipe = `--seed ${seed}${size ? ` --size ${size.width}x${size.height}` : ""}`;
  const level = game.generate(seed, size);
  deliver(
    `// arcade levels generate ${id} ${recipe}\n${writeNative(game.about, level)}`,
    path,
    options,
  );
  const { width, height } = sizeOf(level.rows);
  if (
    size &&
    (width < size.width || height < size.height || width > size.width + BORDER ||
      height > size.height + BORDER)
  ) {
    warn(`The grid is ${width}x${height}, in place of ${size.width}x${size.height}.`);
  }
}

export function addLevelsNew(levels: Command): void {
  levels.command("new")
    .description("write a starter level that explains itself")
    .argument("<game>", GAME_IDS.join(", "))
    .argument("[file]", FILE_HELP)
    .option("--force", FORCE_HELP)
    .action((game: string, path: string | undefined, options: WriteOptions) =>
      deliver(writeStarter(gameNamed(game).about), path, options)
    );
}

export function addLevelsConvert(levels: Command): void {
  levels.command("convert")
    .description("write any level, or another game's maze, in the arcade's own format")
    .argument("<source>", "a level file in any format that the arcade reads, a folder or a game")
    .argument("[out]", `${FILE_HELP}; a folder for several levels`)
    .option("--level <n|name>", "only this level")
    .option("--join", "write several levels as one file")
    .option("--force", FORCE_HELP)
    .action(convert);
}

export function addLevelsGenerate(levels: Command): void {
  levels.command("generate")
    .description("write a random level that passes the check")
    .argument("<game>", GAME_IDS.join(", "))
    .argument("[file]", FILE_HELP)
    .addOption(seedOption("the same seed and size give the same level in one release"))
    .option("--size <WxH>", "its size, or the nearest that the game can use", wantedSize)
    .option("--force", FORCE_HELP)
    .action(generate);
}
