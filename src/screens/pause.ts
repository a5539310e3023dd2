import { Color } from "../graphics/color.ts";
import { type Choice, dialogView } from "./dialog.ts";
import { settingsView } from "./settings.ts";
import type { Cabinet, View } from "./view.ts";

/** What the dialogs over a run can do with it. */
export interface PlayActions {
  isPractice: boolean;
  /** Says whether it worked. Absent where there is nowhere to save. */
  save?(): boolean;
  help(): View;
  /** A new run on the same levels. */
  again(): View;
  /** Goes round again after a win. */
  goAgain(): void;
}

/** Each of these dialogs lies right on top of its run, so leaving the run closes two screens. */
export const DIALOG_AND_RUN = 2;

function saveChoice(cabinet: Cabinet, { save }: PlayActions): Choice[] {
  if (!save) return [];
  return [{ label: "Save and quit", pick: () => save() && cabinet.pop(DIALOG_AND_RUN) }];
}

/** Asks before a run is thrown away. */
export function quitView(cabinet: Cabinet, play: PlayActions): View {
  return dialogView(cabinet, {
    title: "PAUSED",
    color: Color.orange,
    lines: ["Quit and discard this run? (y/n)"],
    choices: [
      { label: "No, keep playing", keys: ["n"], pick: () => cabinet.pop() },
      ...saveChoice(cabinet, play),
      { label: "Yes, quit", keys: ["y"], pick: () => cabinet.pop(DIALOG_AND_RUN) },
    ],
  });
}

export function pauseView(cabinet: Cabinet, play: PlayActions): View {
  return dialogView(cabinet, {
    title: "PAUSED",
    choices: [
      { label: "Resume", keys: ["p"], pick: () => cabinet.pop() },
      { label: "Restart", pick: () => cabinet.replace(play.again(), DIALOG_AND_RUN) },
      { label: "Help", keys: ["?"], pick: () => cabinet.push(play.help()) },
      { label: "Settings", pick: () => cabinet.push(settingsView(cabinet)) },
      ...saveChoice(cabinet, play),
      { label: "Quit", keys: ["q"], pick: () => cabinet.replace(quitView(cabinet, play)) },
    ],
  });
}
