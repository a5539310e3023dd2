import type { Command } from "commander";
import { addLevelsCheck } from "./check.ts";
import { addLevelsEdit } from "./edit.ts";
import { addLevelsInstall } from "./install.ts";
import { addLevelsList, addLevelsShow } from "./show.ts";
import { addLevelsSolve } from "./solve.ts";
import { addLevelsConvert, addLevelsGenerate, addLevelsNew } from "./write.ts";

/** In the order of `--help`. */
const COMMANDS = [
  addLevelsList,
  addLevelsCheck,
  addLevelsShow,
  addLevelsNew,
  addLevelsConvert,
  addLevelsGenerate,
  addLevelsEdit,
  addLevelsInstall,
  addLevelsSolve,
];

export function addLevels(program: Command): void {
  const levels = program.command("levels").summary(
    "list, check, make, convert, edit and install levels",
  )
    .description("Tools for levels, which are plain text files.");
  for (const addCommand of COMMANDS) addCommand(levels);
}
