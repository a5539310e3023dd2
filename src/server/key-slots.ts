// Which keys get a folder: how many in all, how many new ones from one address, and who makes room.
import { basename, join } from "node:path";
import type { Club } from "../club/club.ts";
import { keyOfFolder, markUsed, playersFolder, removeSpare, spareSince } from "../club/folders.ts";
import { exists, namesIn } from "../store/files.ts";
import type { Time } from "../terminal/time.ts";
import type { Limits } from "./limits.ts";

export interface KeySlots {
  /** `inUse` are the folders of those connected, which may not have been made yet. */
  claim(folder: string, origin: string, inUse: string[]): "granted" | "full" | "too soon";
  /** Call when a session with this folder has ended. */
  release(folder: string): void;
}

const HOUR_MS = 60 * 60 * 1000;

export function createKeySlots(club: Club, limits: Limits, time: Time): KeySlots {
  const players = playersFolder(club.home);
  /** `spareSince` by name. It is kept because a look into every folder would hold up the games. */
  const known = new Map<string, number | undefined>();
  let newcomers: { folder: string; origin: string; at: number; hasStored: boolean }[] = [];

  /** Follows what the host or `arcade ssh` has added or removed. */
  function catchUp(): void {
    const names = new Set(namesIn(players));
    for (const name of known.keys()) if (!names.has(name)) known.delete(name);
    for (const name of names) {
      if (!known.has(name)) known.set(name, spareSince(join(players, name)));
    }
  }

  function makeRoom(busy: string[]): boolean {
    for (;;) {
      const [oldest] = [...known]
        .flatMap(([name, since]) =>
          since === undefined || busy.includes(name) ? [] : { name, since }
        )
        .sort((a, b) => a.since - b.since);
      if (!oldest) return false;
      const folder = join(players, oldest.name);
      const since = club.nameOf(keyOfFolder(oldest.name)) ? undefined : spareSince(folder);
      const isAsKnown = since === oldest.since;
      known.set(oldest.name, isAsKnown ? undefined : since);
      if (isAsKnown && removeSpare(folder)) return known.delete(oldest.name);
    }
  }

  catchUp();
  return {
    claim(folder, origin, inUse) {
      markUsed(folder);
      if (exists(folder) || inUse.includes(folder) || club.nameOf(keyOfFolder(basename(folder)))) {
        return "granted";
      }
      newcomers = newcomers.filter((each) =>
        time.now() - each.at < HOUR_MS && (each.hasStored || inUse.includes(each.folder))
      );
      const neighbours = newcomers.filter((each) => each.origin === origin);
      if (neighbours.length >= limits.maxPerAddress) return "too soon";
      catchUp();
      const busy = inUse.map((each) => basename(each));
      const isFull = new Set([...known.keys(), ...busy]).size >= limits.maxKeys;
      if (isFull && !makeRoom(busy)) return "full";
      newcomers.push({ folder, origin, at: time.now(), hasStored: false });
      return "granted";
    },
    release(folder: string): void {
      if (!exists(folder)) return;
      markUsed(folder);
      known.set(basename(folder), spareSince(folder));
      for (const each of newcomers) each.hasStored ||= each.folder === folder;
    },
  };
}
