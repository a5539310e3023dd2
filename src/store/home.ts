import { homedir } from "node:os";
import { join, resolve } from "node:path";

/** Where the arcade keeps things. No folder has to exist until something is saved in it. */
export interface Home {
  folder: string;
  scores: string;
  replays: string;
  levels: string;
}

export function findHome(env: Readonly<Record<string, string | undefined>>): Home {
  const folder = resolve(env.ARCADE_HOME || join(env.HOME || homedir(), ".arcade"));
  return {
    folder,
    scores: join(folder, "scores.jsonl"),
    replays: join(folder, "replays"),
    levels: join(folder, "levels"),
  };
}
