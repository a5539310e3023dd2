// The dialogs over a run that is still in play.
import type { Game } from "../../engine/game.ts";
import { Color } from "../../graphics/color.ts";
import { type Choice, openDialog } from "../../ui/dialog.ts";
import type { Cabinet } from "../cabinet.ts";
import { openSettings } from "../settings.ts";
import { openHelp } from "./help.ts";

/** What a dialog over a run closes with. Without a result, play goes on. */
export type NextStep = "again" | "lap" | "leave" | "menu" | "quit";

export interface Pausing {
  game: Game;
  /** Says whether it worked. Absent where there is nowhere to save. */
  save?(): boolean;
}

export type OnNextStep = (step?: NextStep) => void;

export function openPausedHelp(cabinet: Cabinet, game: Game): void {
  openHelp(cabinet, game, `${game.about.title}: paused`);
}

/** The dialog stays if the run could not be saved. */
function saveChoice({ save }: Pausing, onClose: OnNextStep): Choice<never>[] {
  return save ? [{ label: "Save and quit", act: () => save() && onClose("leave") }] : [];
}

/** Asks before a run is thrown away. */
export function askToQuit(cabinet: Cabinet, pausing: Pausing, onClose: OnNextStep): void {
  openDialog<NextStep>(cabinet.screens, {
    title: "PAUSED",
    color: Color.orange,
    lines: ["Quit and discard this run? (y/n)"],
    choices: [
      { label: "No, keep playing", keys: ["n"] },
      ...saveChoice(pausing, onClose),
      { label: "Yes, quit", keys: ["y"], result: "leave" },
    ],
  }, onClose);
}

export function openPause(cabinet: Cabinet, pausing: Pausing, onClose: OnNextStep): void {
  openDialog<NextStep>(cabinet.screens, {
    title: "PAUSED",
    choices: [
      { label: "Resume", keys: ["p"] },
      { label: "Restart", result: "again" },
      { label: "Help", keys: ["?"], act: () => openPausedHelp(cabinet, pausing.game) },
      { label: "Settings", act: () => openSettings(cabinet) },
      ...saveChoice(pausing, onClose),
      { label: "Quit", keys: ["q"], result: "leave" },
    ],
  }, (step) => step === "leave" ? askToQuit(cabinet, pausing, onClose) : onClose(step));
}
