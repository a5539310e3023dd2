// From a file to the editor's first screen, by way of a question if its game is not known.
import { basename } from "node:path";
import type { Game } from "../../engine/game.ts";
import { GAMES } from "../../games/list.ts";
import { Color } from "../../graphics/color.ts";
import { printable, shorten } from "../../graphics/text.ts";
import { writeStarter } from "../../levels/starter.ts";
import type { OpenFile } from "../../store/user-file.ts";
import { dialogView } from "../dialog.ts";
import type { Cabinet, View } from "../view.ts";
import { change, type Desk, openDesk } from "./desk.ts";
import { type Draft, readDraft, withSetting } from "./draft.ts";
import { editorView } from "./editor.ts";
import { offerRecovery } from "./saving.ts";

export interface Opening {
  file: OpenFile;
  /** Absent for a file that is missing or empty. */
  draft?: Draft;
  /** Absent if neither the file nor the caller names one. */
  game?: Game;
  /** Whether the file's own `game` line is missing or wrong. */
  lacksGame: boolean;
}

function deskFor(cabinet: Cabinet, { file, draft, lacksGame }: Opening, game: Game): Desk {
  const first = draft ?? readDraft(new TextEncoder().encode(writeStarter(game.about)));
  const desk = openDesk(cabinet, game, file, first);
  if (draft && lacksGame) change(desk, withSetting(draft, "game", game.about.id));
  return desk;
}

function start(cabinet: Cabinet, opening: Opening, game: Game): View {
  const desk = deskFor(cabinet, opening, game);
  // The question goes on top of the editor, which is not on the stack until this returns.
  queueMicrotask(() => offerRecovery(desk));
  return editorView(desk);
}

export function openingView(cabinet: Cabinet, opening: Opening): View {
  if (opening.game) return start(cabinet, opening, opening.game);
  const name = shorten(printable(basename(opening.file.path)), 40);
  return dialogView(cabinet, {
    title: opening.draft ? "WHICH GAME?" : "NEW LEVEL",
    color: Color.cyan,
    lines: [`Which game is ${name} for?`],
    choices: GAMES.map((game) => ({
      label: game.about.title,
      pick: () => cabinet.replace(start(cabinet, opening, game)),
    })),
  });
}
