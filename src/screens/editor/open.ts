// From a file to the editor's first screen, by way of a question if its game is not known.
import { basename } from "node:path";
import type { Game } from "../../engine/game.ts";
import { GAMES } from "../../games/list.ts";
import { Color } from "../../graphics/color.ts";
import { printable, shorten } from "../../graphics/text.ts";
import { writeStarter } from "../../levels/starter.ts";
import type { OpenFile } from "../../store/user-file.ts";
import { openDialog } from "../../ui/dialog.ts";
import type { Cabinet } from "../cabinet.ts";
import { type Draft, readDraft, withSetting } from "./draft.ts";
import { offerRecovery } from "./saving.ts";
import { openEditorScreen } from "./screen.ts";
import { change, createEditor } from "./state.ts";

export interface Opening {
  file: OpenFile;
  /** Absent for a file that is missing or empty. */
  draft?: Draft;
  /** Absent if neither the file nor the caller names one. */
  game?: Game;
  /** Whether the file's own `game` line is missing or wrong. */
  lacksGame: boolean;
}

function start(cabinet: Cabinet, { file, draft, lacksGame }: Opening, game: Game): void {
  const first = draft ?? readDraft(new TextEncoder().encode(writeStarter(game.about)));
  const editor = createEditor(cabinet, game, file, first);
  if (draft && lacksGame) change(editor, withSetting(draft, "game", game.about.id));
  openEditorScreen(editor);
  offerRecovery(editor);
}

export function openEditor(cabinet: Cabinet, opening: Opening): void {
  if (opening.game) return start(cabinet, opening, opening.game);
  const name = shorten(printable(basename(opening.file.path)), 40);
  openDialog(cabinet.screens, {
    title: opening.draft ? "WHICH GAME?" : "NEW LEVEL",
    color: Color.cyan,
    lines: [`Which game is ${name} for?`],
    choices: GAMES.map((game) => ({ label: game.about.title, result: game })),
  }, (game) => game && start(cabinet, opening, game));
}
