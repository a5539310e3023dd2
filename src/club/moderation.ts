// What the host does with players: list them, and kick, ban, unban or remove one.
import { renameSync, rmSync } from "node:fs";
import { printable } from "../graphics/text.ts";
import { exists, namesIn } from "../store/files.ts";
import type { Home } from "../store/home.ts";
import { folderOfKey, isFingerprint, keyOfFolder, lastUsed, playersFolder } from "./folders.ts";
import { likenessOf } from "./names.ts";
import { typedOrigin } from "./origins.ts";
import { type Present, whoIsHere } from "./presence.ts";
import {
  changeRoster,
  type Member,
  memberNamed,
  memberWithKey,
  nameOf,
  type Roster,
} from "./roster.ts";

/** A key, a guest who is here, or a banned address. */
export interface PlayerRow {
  name: string | null;
  fingerprint: string | null;
  online: boolean;
  /** ISO 8601. */
  lastSeen: string | null;
  banned: boolean;
  /** Known only while they are here, and for a banned address. */
  address: string | null;
}

/** Whom a word of the host's stands for. */
export interface Target {
  label: string;
  /** Its fingerprints or its address, which a ban names. Empty for a guest's name. */
  ids: string[];
  /** The one key that was named, if a key was. */
  key?: string;
  present: Present[];
}

/** Its message is ready to show. */
export class ModerationError extends Error {}

function keysOf(roster: Roster, key: string): string[] {
  return memberWithKey(roster, key)?.keys ?? [key];
}

/** Those who are here come first, and then those who were here last. */
export function listPlayers(home: Home, roster: Roster): PlayerRow[] {
  const present = whoIsHere(home);
  const now = new Date().toISOString();
  const isBanned = (...ids: string[]): boolean => ids.some((id) => roster.banned.includes(id));
  const keys = new Set([
    ...roster.members.flatMap(({ keys }) => keys),
    ...namesIn(playersFolder(home)).flatMap((name) => keyOfFolder(name) ?? []),
    ...present.flatMap(({ key }) => key ?? []),
    ...roster.banned.filter(isFingerprint),
  ]);
  const keyRows = [...keys].map((key): PlayerRow => {
    const member = memberWithKey(roster, key);
    const here = present.find((each) => each.key === key);
    const usedAt = lastUsed(folderOfKey(home, member?.keys[0] ?? key));
    return {
      name: member ? nameOf(member) : null,
      fingerprint: key,
      online: !!here,
      lastSeen: here ? now : usedAt === undefined ? null : new Date(usedAt).toISOString(),
      banned: isBanned(...keysOf(roster, key)),
      address: here?.origin ?? null,
    };
  });
  const keyless = (name: string, online: boolean, address: string): PlayerRow => ({
    name: name || null,
    fingerprint: null,
    online,
    lastSeen: online ? now : null,
    banned: isBanned(address),
    address,
  });
  return [
    ...keyRows,
    ...present.filter(({ key }) => !key).map(({ name, origin }) => keyless(name, true, origin)),
    ...roster.banned.filter((id) => !isFingerprint(id)).map((id) => keyless("", false, id)),
  ].sort((a, b) =>
    Number(b.online) - Number(a.online) || (b.lastSeen ?? "").localeCompare(a.lastSeen ?? "")
  );
}

export function findPlayer(home: Home, roster: Roster, word: string): Target {
  const here = whoIsHere(home);
  const origin = typedOrigin(word);
  if (origin) {
    return { label: origin, ids: [origin], present: here.filter((each) => each.origin === origin) };
  }
  const key = [word, `SHA256:${word}`].find(isFingerprint);
  const member = key ? memberWithKey(roster, key) : memberNamed(roster, word);
  const ids = member?.keys ?? (key ? [key] : []);
  const present = here.filter((each) =>
    ids.length > 0 ? ids.includes(each.key ?? "") : likenessOf(each.name) === likenessOf(word)
  );
  if (ids.length + present.length === 0) {
    throw new ModerationError(
      printable(
        `"${word}" is no player's name, fingerprint or address. "arcade players" lists them.`,
      ),
    );
  }
  const label = printable(member ? nameOf(member) : key ?? word.toUpperCase());
  return { label, ids, key, present };
}

/** Says whether that has changed anything. */
export function setBan(home: Home, { label, ids, present }: Target, isBanned: boolean): boolean {
  if (ids.length === 0) {
    const addresses = [...new Set(present.map(({ origin }) => origin))].join(" or ");
    throw new ModerationError(
      `${label} is a guest, and has no key. Use the address: ${addresses}.`,
    );
  }
  return changeRoster(home, (roster) => {
    const others = roster.banned.filter((id) => !ids.includes(id));
    const wasBanned = others.length < roster.banned.length;
    roster.banned = isBanned ? [...others, ...ids] : others;
    return wasBanned !== isBanned;
  });
}

/** Takes one of several keys from its name, and leaves the folder with the rest. */
function removeKey(home: Home, member: Member, key: string): void {
  const [first, next = key] = member.keys;
  member.keys = member.keys.filter((each) => each !== key);
  const [from, to] = [folderOfKey(home, key), folderOfKey(home, next)];
  if (key !== first || !exists(from)) return;
  // What the next key had before it was added has been out of use since.
  rmSync(to, { recursive: true, force: true });
  renameSync(from, to);
}

/** Frees the names and deletes the folder, with its saved runs. Scores and bans stay. */
export function removePlayer(home: Home, { label, ids, key: named, present }: Target): string {
  const keys = ids.filter(isFingerprint);
  if (keys.length === 0) {
    throw new ModerationError(`${label} has no key, so nothing is kept of it.`);
  }
  if (present.length > 0) throw new ModerationError(`${label} is here. Kick or ban them first.`);
  return changeRoster(home, (roster) => {
    const member = memberWithKey(roster, keys[0]);
    if (member && named && member.keys.length > 1) {
      removeKey(home, member, named);
      return `That key no longer has the name ${label}.`;
    }
    const folders = keys.map((key) => folderOfKey(home, key)).filter(exists);
    if (!member && folders.length === 0) throw new ModerationError(`Nothing is kept of ${label}.`);
    roster.members = roster.members.filter((each) => each !== member);
    for (const folder of folders) rmSync(folder, { recursive: true, force: true });
    return `Removed ${label}. Their scores stay.`;
  });
}
