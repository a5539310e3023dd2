// Claiming a name for a key, and sharing it with another key. Both answer with a sentence that says
// why not, or with nothing.
import { renameSync } from "node:fs";
import { join } from "node:path";
import { makeFolder, namesIn } from "../store/files.ts";
import type { Home } from "../store/home.ts";
import { REPLAY_ENDING } from "../store/replays.ts";
import { savedFolder } from "../store/saved-runs.ts";
import { scoreName } from "../store/scores.ts";
import { folderOfKey } from "./folders.ts";
import { faultInName } from "./names.ts";
import {
  changeRoster,
  type Member,
  memberNamed,
  memberWithKey,
  nameOf,
  type Roster,
} from "./roster.ts";

/** So that nobody can sit on many. */
export const MOST_NAMES = 3;
const MOST_KEYS = 5;

export function takenNotice(name: string): string {
  return `${name} belongs to another key.`;
}

function useName(member: Member, name: string): void {
  member.names = [...member.names.filter((each) => each !== name), name];
}

/** The key brings along its own names and unfinished runs. */
function addKey(home: Home, roster: Roster, owner: Member, key: string): string | undefined {
  const earlier = memberWithKey(roster, key);
  if (earlier && earlier.keys.length > 1) {
    return `This key shares ${nameOf(earlier)} with another.`;
  }
  const names = [...earlier?.names ?? [], ...owner.names];
  if (names.length > MOST_NAMES) return `Together you would have over ${MOST_NAMES} names.`;
  const from = savedFolder(folderOfKey(home, key));
  const to = savedFolder(folderOfKey(home, owner.keys[0] ?? key));
  for (const file of namesIn(from).filter((each) => each.endsWith(REPLAY_ENDING))) {
    makeFolder(to);
    renameSync(join(from, file), join(to, file));
  }
  const invited = owner.invited.filter((each) => each !== key);
  Object.assign(owner, { names, keys: [...owner.keys, key], invited });
  roster.members = roster.members.filter((each) => each !== earlier);
  return undefined;
}

export function claimName(home: Home, key: string, typed: string): string | undefined {
  const name = scoreName(typed);
  return faultInName(typed) ?? changeRoster(home, (roster) => {
    const [own, owner] = [memberWithKey(roster, key), memberNamed(roster, name)];
    if (owner && owner !== own) {
      return owner.invited.includes(key) ? addKey(home, roster, owner, key) : takenNotice(name);
    }
    if (own && own.names.length >= MOST_NAMES && !own.names.includes(name)) {
      return `A key gets only ${MOST_NAMES} names: ${own.names.join(", ")}.`;
    }
    if (own) useName(own, name);
    else roster.members.push({ names: [name], keys: [key], invited: [] });
    makeFolder(folderOfKey(home, own?.keys[0] ?? key));
    return undefined;
  });
}

/** The other key has yet to claim the name itself, so that nobody is given one unasked. */
export function inviteKey(home: Home, key: string, other: string): string | undefined {
  return changeRoster(home, (roster) => {
    const own = memberWithKey(roster, key);
    if (!own) return 'This key has no name yet. Claim one with "name ABC".';
    if (own.keys.includes(other)) return `That key has the name ${nameOf(own)} already.`;
    if (own.keys.length >= MOST_KEYS) return `A name can have ${MOST_KEYS} keys.`;
    // The oldest invitations lapse.
    own.invited = [...own.invited.filter((each) => each !== other), other].slice(
      own.keys.length - MOST_KEYS,
    );
    return undefined;
  });
}
