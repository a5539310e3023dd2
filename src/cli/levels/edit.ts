import type { Command } from "commander";
import { UsageError } from "../../commands/errors.ts";
import { firstLevel, gameNamed, withLookAndSound } from "../../commands/options.ts";
import type { Game } from "../../engine/game.ts";
import { GAME_IDS, GAMES } from "../../games/list.ts";
import { printable } from "../../graphics/text.ts";
import { decodeLines } from "../../levels/decode.ts";
import { splitLevels, withoutMarks } from "../../levels/forms/joined.ts";
import { oversize } from "../../levels/glyphs.ts";
import { readLayout } from "../../levels/layout.ts";
import { NATIVE_FORMAT } from "../../levels/native.ts";
import { gameOfGrid } from "../../levels/unknown.ts";
import { readDraft } from "../../screens/editor/draft.ts";
import { openEditor, type Opening } from "../../screens/editor/open.ts";
import { FileError } from "../../store/files.ts";
import { describeProblems, loadLevelFile } from "../../store/levels/level-files.ts";
import { openFile } from "../../store/user-file.ts";
import { runFullScreen } from "../full-screen.ts";
import { withFileError } from "../output.ts";
import { findTarget } from "../targets.ts";

const textOf = (lines: readonly string[]): string => withoutMarks(lines.join("\n"));

/** Refuses what the editor could not show or mend, before the screen is taken over. */
function openingFor(path: string, wanted: Game | undefined, level?: string): Opening {
  const file = withFileError(path, "edit it", () => openFile(path));
  if (!file.bytes || new TextDecoder().decode(file.bytes).trim() === "") {
    return { file, game: wanted, lacksGame: true };
  }
  const loaded = loadLevelFile(path);
  const index = firstLevel(loaded, level);
  const { format, game } = loaded.levels[index] ?? {};
  const layout = readLayout(splitLevels(loaded.lines, GAMES)[index]?.lines ?? []);
  if (format !== NATIVE_FORMAT && format !== "unknown") {
    throw new FileError(printable(
      `${path}: this maze is in another format (${format}), which the editor does not write. ` +
        `Make a copy to edit with "arcade levels convert".`,
    ));
  }
  if (
    loaded.lines.length && textOf(loaded.lines) !== textOf(decodeLines(file.bytes)) &&
    format === NATIVE_FORMAT
  ) {
    throw new FileError(printable(
      `${path}: this level is as a spreadsheet or another program saved it, which the editor ` +
        `does not write. Make a copy to edit with "arcade levels convert".`,
    ));
  }
  // A bare grid in one game's glyphs lacks only its "game" line.
  const likely = format === NATIVE_FORMAT ? undefined : gameOfGrid(layout, GAMES);
  if ((format !== NATIVE_FORMAT && !likely) || oversize(layout)) {
    throw new FileError(describeProblems(loaded).join("\n"));
  }
  if (game && wanted && game !== wanted) {
    throw new UsageError(printable(`${path} is a level for ${game.about.id}: leave out --game.`));
  }
  return {
    file,
    draft: readDraft(file.bytes, index),
    game: game ?? wanted ?? likely,
    lacksGame: !game,
  };
}

export function addLevelsEdit(levels: Command): void {
  const command = levels.command("edit")
    .summary("paint a level on the full screen")
    .description("Opens a level in the editor. A new file begins as the game's starter level.")
    .argument("<file|set>", "the level file, or the name of an installed one")
    .option("--level <n|name>", "which level, in a file of several; by default the first")
    .option("--game <game>", `the game of a new level: ${GAME_IDS.join(", ")}`);
  withLookAndSound(command).action(
    async (word: string, options: { game?: string; level?: string }) => {
      const wanted = options.game === undefined ? undefined : gameNamed(options.game);
      // An ending, or a game to start from, says that a new file is meant.
      const path = wanted || /[./]/.test(word) ? word : findTarget(word).path;
      const opening = openingFor(path, wanted, options.level);
      await runFullScreen(command, (cabinet) => openEditor(cabinet, opening));
    },
  );
}
