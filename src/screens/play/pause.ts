// The dialogs over a run that is still in play.
import type { Game } from "../../engine/game.ts";
import { Color } from "../../graphics/color.ts";
import { type Choice, noOrYes, openDialog } from "../../ui/dialog.ts";
import type { Cabinet } from "../cabinet.ts";
import { openSettings } from "../settings.ts";
import { openHelp } from "./help.ts";

/** What a dialog over a run closes with. Without a result, play goes on. */
export type NextStep = "again" | "lap" | "leave" | "menu" | "quit";

export interface Pausing {
  game: Game;
  /** Saves the run and leaves it, unless that fails. Absent where there is nowhere to save. */
  save?(): void;
}

export type OnNextStep = (step?: NextStep) => void;

export function openPausedHelp(cabinet: Cabinet, game: Game): void {
  openHelp(cabinet, game, `${game.about.title}: paused`);
}

function saveChoice({ save }: Pausing): Choice<never>[] {
  return save ? [{ label: "Save and quit", act: () => save() }] : [];
}

/** Asks before a run is thrown away. */
export function askToQuit(cabinet: Cabinet, pausing: Pausing, onClose: OnNextStep): void {
  openDialog<NextStep>(cabinet.screens, {
    title: "PAUSED",
    color: Color.orange,
    lines: ["Quit and discard this run? (y/n)"],
    choices: [
      { label: "No, keep playing", keys: ["n"] },
      ...saveChoice(pausing),
      { label: "Yes, quit", keys: ["y"], result: "leave" },
    ],
  }, onClose);
}

function askToRestart(cabinet: Cabinet, onClose: OnNextStep): void {
  openDialog<NextStep>(cabinet.screens, {
    title: "PAUSED",
    color: Color.orange,
    lines: ["Restart and discard this run? (y/n)"],
    choices: noOrYes("keep playing", "restart", "again"),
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
      ...saveChoice(pausing),
      { label: "Quit", keys: ["q"], result: "leave" },
    ],
  }, (step) => {
    if (step === "leave") askToQuit(cabinet, pausing, onClose);
    else if (step === "again") askToRestart(cabinet, onClose);
    else onClose(step);
  });
}
