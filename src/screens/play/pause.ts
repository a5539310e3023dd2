// The dialogs over a run that is still in play.
import type { Run } from "../../engine/field.ts";
import { scoreOf } from "../../engine/run.ts";
import { Color } from "../../graphics/color.ts";
import { plural } from "../../graphics/text.ts";
import { afterTryText, type Contest, triedText } from "../../store/progress/contests.ts";
import { latestTry } from "../../store/progress/tries.ts";
import { type Choice, noOrYes, openDialog } from "../../ui/dialog.ts";
import type { Cabinet } from "../cabinet.ts";
import { openSettings } from "../settings.ts";
import { openHelp, twistLines } from "./help.ts";
import { aboutInPlay } from "./key-hints.ts";

/** What a dialog over a run closes with. Without a result, play goes on. */
export type NextStep = "again" | "lap" | "leave" | "menu" | "quit";

export interface Pausing {
  run: Run;
  /** What it is a try at. A try is ended, and not discarded. */
  contest?: Contest;
  /** Where the player's tries are kept. */
  playerFolder?: string;
  /** Saves the run and leaves it, unless that fails. Absent where there is nowhere to save. */
  save?(): void;
}

export type OnNextStep = (step?: NextStep) => void;

export function openPausedHelp(cabinet: Cabinet, run: Run): void {
  const { game, setup } = run;
  openHelp(
    cabinet,
    { game, setup, actions: aboutInPlay(run).actions },
    `${game.about.title}: paused`,
  );
}

function question(verb: string, { run, contest, playerFolder }: Pausing): string[] {
  if (!contest) return [`${verb} and discard this run? (y/n)`];
  return [
    `${verb} and end your try at ${plural(scoreOf(run), "point")}? (y/n)`,
    afterTryText(contest, playerFolder),
  ];
}

function saveChoice({ save }: Pausing): Choice<never>[] {
  return save ? [{ label: "Save and quit", act: () => save() }] : [];
}

/** Asks before a run is thrown away. */
export function askToQuit(cabinet: Cabinet, pausing: Pausing, onClose: OnNextStep): void {
  openDialog<NextStep>(cabinet.screens, {
    title: "PAUSED",
    color: Color.orange,
    lines: question("Quit", pausing),
    choices: [
      { label: "No, keep playing", keys: ["n"] },
      ...saveChoice(pausing),
      { label: "Yes, quit", keys: ["y"], result: "leave" },
    ],
  }, onClose);
}

function askToRestart(cabinet: Cabinet, pausing: Pausing, onClose: OnNextStep): void {
  openDialog<NextStep>(cabinet.screens, {
    title: "PAUSED",
    color: Color.orange,
    lines: question("Restart", pausing),
    choices: noOrYes("keep playing", "restart", "again"),
  }, onClose);
}

export function openPause(cabinet: Cabinet, pausing: Pausing, onClose: OnNextStep): void {
  const { run, contest, playerFolder } = pausing;
  openDialog<NextStep>(cabinet.screens, {
    title: "PAUSED",
    lines: contest?.terms
      ? [triedText(contest, latestTry(playerFolder, contest.key))]
      : twistLines(run),
    choices: [
      { label: "Resume", keys: ["p"] },
      { label: "Restart", result: "again" },
      { label: "Help", keys: ["?"], act: () => openPausedHelp(cabinet, pausing.run) },
      { label: "Settings", act: () => openSettings(cabinet) },
      ...saveChoice(pausing),
      { label: "Quit", keys: ["q"], result: "leave" },
    ],
  }, (step) => {
    if (step === "leave") askToQuit(cabinet, pausing, onClose);
    else if (step === "again") askToRestart(cabinet, pausing, onClose);
    else onClose(step);
  });
}
