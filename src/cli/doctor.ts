import { accessSync, constants } from "node:fs";
import { dirname } from "node:path";
import process from "node:process";
import type { Command } from "commander";
import { withLookOptions } from "../commands/options.ts";
import type { Cabinet } from "../screens/cabinet.ts";
import { type Finding, findingLine, openDoctor, terminalFindings } from "../screens/doctor.ts";
import { describePlayers } from "../sound/players.ts";
import { causeOf, exists } from "../store/files.ts";
import { findHome } from "../store/home.ts";
import { openScoreboard } from "../store/scoreboard/board.ts";
import { loadSettings, settingsPath, soundOf } from "../store/settings.ts";
import { hasTerminal, runFullScreen } from "./full-screen.ts";
import { printLines } from "./output.ts";

/** A path, with a remark if it is missing or cannot be written. */
function describePath(path: string): string {
  let existing = path;
  while (!exists(existing) && existing !== dirname(existing)) existing = dirname(existing);
  try {
    accessSync(existing, constants.W_OK);
    return existing === path ? path : `${path} (not made yet)`;
  } catch (error) {
    return `${path} (cannot be written: ${causeOf(error)})`;
  }
}

function fileFindings(): Finding[] {
  const home = findHome(process.env);
  const settings = settingsPath(home.folder);
  const problem = openScoreboard(home.scores).problem();
  return [
    ["Scores", problem ? `${home.scores} (cannot be read: ${problem})` : describePath(home.scores)],
    [
      "Settings",
      loadSettings(home.folder).notice ? `${settings} (damaged)` : describePath(settings),
    ],
    ["Replays", describePath(home.replays)],
    ["Custom levels", describePath(home.levels)],
  ];
}

function soundFinding(): Finding {
  const sound = soundOf(loadSettings(findHome(process.env).folder).settings);
  return ["Sound", `${sound} (${describePlayers(process.env)})`];
}

export function addDoctor(program: Command): void {
  const command = program.command("doctor")
    .description("see what this terminal can do, test keys, and find the files");
  withLookOptions(command).action(async () => {
    const files = [soundFinding(), ...fileFindings()];
    let cabinet: Cabinet | undefined;
    if (hasTerminal() && process.env.TERM !== "dumb") {
      await runFullScreen(command, (opened) => openDoctor(cabinet = opened, files));
    }
    // The report stays on the screen afterwards, where it can be copied.
    const none: Finding = ["Terminal", 'none that can be tested. Over SSH, connect with "ssh -t".'];
    printLines([...cabinet ? terminalFindings(cabinet) : [none], ...files].map(findingLine));
  });
}
