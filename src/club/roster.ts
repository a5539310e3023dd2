// `players.jsonl`: which keys have which names, and who is banned. The server, `arcade ssh` and the
// host's commands all read it and change it, each change under a lock.
import { join } from "node:path";
import { exists, namesIn } from "../store/files.ts";
import type { Home } from "../store/home.ts";
import { type LineFile, readLines, rewriteLines } from "../store/line-file.ts";
import { loadSettings } from "../store/settings.ts";
import { isFingerprint, keyOfFolder, lastUsed, playersFolder } from "./folders.ts";
import { faultInName, likenessOf } from "./names.ts";

export interface Member {
  /** The one in use comes last. The earlier ones stay theirs, since scores stand under them. */
  names: string[];
  /** Fingerprints. The first names the folder that they all share. */
  keys: string[];
  /** Keys that may claim the name too, and have not yet. */
  invited: string[];
}

export interface Roster {
  members: Member[];
  /** Fingerprints, and addresses as `originOf` counts them. */
  banned: string[];
}

type Line = Member | { ban: string };

const isListOf = (value: unknown, isItem: (item: unknown) => boolean): value is unknown[] =>
  Array.isArray(value) && value.every(isItem);

const ROSTER: LineFile = {
  mostBytes: 16 * 1024 * 1024,
  isEntry: ({ names, keys, invited, ban }) =>
    typeof ban === "string" ||
    (isListOf(names, (name) => typeof name === "string") && names.length > 0 &&
      isListOf(keys, isFingerprint) && keys.length > 0 && isListOf(invited, isFingerprint)),
};

export function rosterPath(home: Home): string {
  return join(home.folder, "players.jsonl");
}

export function nameOf({ names }: Member): string {
  return names.at(-1) ?? "";
}

export function memberWithKey({ members }: Roster, key: string | undefined): Member | undefined {
  return members.find(({ keys }) => keys.some((each) => each === key));
}

export function memberNamed({ members }: Roster, name: string): Member | undefined {
  const likeness = likenessOf(name);
  return members.find(({ names }) => names.some((each) => likenessOf(each) === likeness));
}

/**
 * A home without a roster has each key's last name in its settings, and those count as claimed. Of two
 * keys with one name, the one that was here last keeps it.
 */
function membersBySettings(home: Home): Member[] {
  const folderOf = (name: string): string => join(playersFolder(home), name);
  const latestFirst = namesIn(playersFolder(home))
    .map((folder) => ({ folder, usedAt: lastUsed(folderOf(folder)) ?? 0 }))
    .sort((a, b) => b.usedAt - a.usedAt);
  const members = new Map<string, Member>();
  for (const { folder } of latestFirst) {
    const [key, { name }] = [keyOfFolder(folder), loadSettings(folderOf(folder)).settings];
    if (!key || faultInName(name) || members.has(likenessOf(name))) continue;
    members.set(likenessOf(name), { names: [name], keys: [key], invited: [] });
  }
  return [...members.values()];
}

function rosterOf(home: Home, lines: readonly Line[]): Roster {
  if (!exists(rosterPath(home))) return { members: membersBySettings(home), banned: [] };
  return {
    members: lines.flatMap((line) => "ban" in line ? [] : line),
    banned: lines.flatMap((line) => "ban" in line ? line.ban : []),
  };
}

/** Throws if the file is there and cannot be read. */
export function readRoster(home: Home): { roster: Roster; damagedLines: number } {
  const { entries, others } = readLines<Line>(rosterPath(home), ROSTER);
  return { roster: rosterOf(home, entries), damagedLines: others.length };
}

/** `change` alters the roster in place. It is written if that has made a difference. */
export function changeRoster<Result>(home: Home, change: (roster: Roster) => Result): Result {
  let result: Result | undefined;
  rewriteLines<Line>(rosterPath(home), ROSTER, (lines) => {
    const roster = rosterOf(home, lines);
    const before = JSON.stringify(roster);
    result = change(roster);
    if (JSON.stringify(roster) === before && exists(rosterPath(home))) return undefined;
    return [...roster.members, ...roster.banned.map((ban) => ({ ban }))];
  });
  return result as Result;
}
