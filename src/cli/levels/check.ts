import process from "node:process";
import type { Command } from "commander";
import { EXIT } from "../../commands/errors.ts";
import { jsonLines } from "../../commands/json-lines.ts";
import { termsFields, termsText } from "../../engine/competition.ts";
import { GAMES } from "../../games/list.ts";
import { plural, printable } from "../../graphics/text.ts";
import { countsText } from "../../levels/describe.ts";
import { findGame, NATIVE_FORMAT } from "../../levels/native.ts";
import { isError } from "../../levels/problems.ts";
import { refusedFile } from "../../levels/read.ts";
import type { LevelReport } from "../../levels/report.ts";
import { withTrial } from "../../levels/trial.ts";
import { causeOf } from "../../store/files.ts";
import { findHome } from "../../store/home.ts";
import { builtInFolder, describeProblems, levelPaths } from "../../store/levels/level-files.ts";
import { type FileInSet, filesWithTerms } from "../../store/levels/terms.ts";
import { print, printLines, warn } from "../output.ts";
import { findTarget, inputPath } from "../targets.ts";

/** One file at a time, and a folder that cannot be read stops no other from being checked. */
function* filesAt(target: string): Generator<FileInSet> {
  const game = findGame(GAMES, target);
  const place = game ? builtInFolder(game) : findTarget(target).path;
  let paths: string[] = [];
  try {
    paths = levelPaths(place, true);
  } catch (error) {
    const cause = causeOf(error).replace(`${printable(target)}: `, "");
    yield { path: target, ...refusedFile(target, cause) };
  }
  for (const file of filesWithTerms(findHome(process.env).levels, paths)) {
    yield { ...file, levels: file.levels.map(withTrial) };
  }
}

function verdict(path: string, level: LevelReport): string {
  const errors = level.problems.filter(isError).length;
  const source = level.format === NATIVE_FORMAT ? "" : ` from ${level.format}`;
  const outcome = level.text
    ? `ok: ${level.name} (${level.game?.about.id}${source}, ${countsText(level, level.counts)})`
    : `failed: ${level.name} (${plural(errors, "error")})`;
  return printable(`${path}: ${outcome}`);
}

function asJson({ path: file, terms }: FileInSet, level: LevelReport): unknown {
  const { text, game, format, name, width, height, counts, problems } = level;
  const ok = text !== undefined;
  return {
    file,
    ok,
    game: game?.about.id ?? null,
    format,
    name,
    width,
    height,
    counts,
    problems,
    ...terms && { competition: termsFields(terms) },
  };
}

function check(targets: string[], { json }: { json?: boolean }): void {
  const elements: unknown[] = [];
  let [checked, failed] = [0, 0];
  for (const target of targets) {
    for (const file of filesAt(inputPath(target))) {
      if (!json) describeProblems(file).forEach((problem) => warn(problem));
      for (const level of file.levels) {
        if (json) elements.push(asJson(file, level));
        else print(verdict(file.path, level));
        checked++;
        if (!level.text) failed++;
      }
      if (!json && file.terms && file.endsSet) {
        print(printable(`${file.endsSet}: competition: ${termsText(file.terms)}`));
      }
    }
  }
  if (json) printLines(jsonLines(elements));
  else if (checked > 1) print(`${checked} levels: ${checked - failed} ok, ${failed} failed`);
  if (failed) process.exitCode = EXIT.failed;
}

export function addLevelsCheck(levels: Command): void {
  levels.command("check")
    .summary("say what is wrong with levels")
    .description(
      "Reports problems with their lines and columns, and exits 1 if any is an error. " +
        "Warns if the autopilot loses every try on easy.",
    )
    .argument(
      "<game|file|folder...>",
      "a game, a file, a folder with its subfolders, an installed set, or - for standard input",
    )
    .option("--json", "print a JSON array, one element for each level")
    .action(check);
}
