// The levels in the home's `levels/` folder.
import { readdirSync } from "node:fs";
import { join, sep } from "node:path";
import { causeOf } from "./files.ts";
import type { Home } from "./home.ts";
import { isFolder, isLevelFile, type LevelSet, loadLevelSet, naturalOrder } from "./level-files.ts";

/** A file, or a folder that is a campaign. It has either a set or an error. */
export interface CustomLevels {
  fileName: string;
  set?: LevelSet;
  /** Names files from the levels folder on, since players on a server see this too. */
  error?: string;
}

export function listCustomLevels({ levels: folder }: Home): CustomLevels[] {
  let names: string[];
  try {
    names = readdirSync(folder);
  } catch (error) {
    return isFolder(folder)
      ? [{ fileName: "levels", error: `cannot read the folder: ${causeOf(error)}` }]
      : [];
  }
  const isWanted = (name: string): boolean =>
    isLevelFile(join(folder, name)) || (!name.startsWith(".") && isFolder(join(folder, name)));
  return names.filter(isWanted).sort(naturalOrder).map((fileName) => {
    try {
      return { fileName, set: loadLevelSet(join(folder, fileName)).set };
    } catch (error) {
      return { fileName, error: causeOf(error).replaceAll(folder + sep, "") };
    }
  });
}
