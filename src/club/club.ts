// The roster as a running arcade sees it: read again whenever its file has changed.
import { plural } from "../graphics/text.ts";
import { causeOf, exists, quietly, stampOf } from "../store/files.ts";
import type { Home } from "../store/home.ts";
import { folderOfKey } from "./folders.ts";
import {
  changeRoster,
  type Member,
  memberNamed,
  nameOf,
  readRoster,
  type Roster,
  rosterPath,
} from "./roster.ts";

/** Whoever has connected. */
export interface Caller {
  /** Their address, as `originOf` counts it. */
  origin: string;
  /** The fingerprint of the key that logged in. A guest has none. */
  key?: string;
}

export const BANNED = "the host has banned you";

/** Nothing here throws. While the file cannot be read, what was last read of it holds. */
export class Club {
  private stamp: string | undefined;
  private roster: Roster = { members: [], banned: [] };
  private byKey = new Map<string, Member>();
  private banned = new Set<string>();

  constructor(readonly home: Home, private readonly warn: (text: string) => void = () => {}) {
    // From here on, a name in a key's settings is no claim.
    if (!exists(rosterPath(home))) quietly(() => changeRoster(home, () => {}));
    this.catchUp();
  }

  /** "" for a key that has claimed none. */
  nameOf(key: string | undefined): string {
    const member = this.memberOf(key);
    return member ? nameOf(member) : "";
  }

  /** The keys of one name share a folder. */
  folderOf(key: string): string {
    return folderOfKey(this.home, this.memberOf(key)?.keys[0] ?? key);
  }

  isClaimed(name: string): boolean {
    this.catchUp();
    return memberNamed(this.roster, name) !== undefined;
  }

  /** The name whose owner has asked for this key to be added. */
  invitationFor(key: string): string | undefined {
    this.catchUp();
    const member = this.roster.members.find(({ invited }) => invited.includes(key));
    return member && nameOf(member);
  }

  /** A ban of one key holds for all that share its name. */
  isBanned({ origin, key }: Caller): boolean {
    const keys = this.memberOf(key)?.keys ?? [key ?? ""];
    return [origin, ...keys].some((each) => this.banned.has(each));
  }

  private memberOf(key: string | undefined): Member | undefined {
    this.catchUp();
    return this.byKey.get(key ?? "");
  }

  private catchUp(): void {
    const stamp = stampOf(rosterPath(this.home));
    if (stamp === this.stamp) return;
    this.stamp = stamp;
    try {
      const { roster, damagedLines } = readRoster(this.home);
      this.roster = roster;
      this.byKey = new Map(
        roster.members.flatMap((member) => member.keys.map((key) => [key, member])),
      );
      this.banned = new Set(roster.banned);
      if (damagedLines > 0) this.warn(damageNotice(this.home, damagedLines));
    } catch (error) {
      this.warn(`${rosterPath(this.home)}: cannot read the names and bans: ${causeOf(error)}`);
    }
  }
}

export function damageNotice(home: Home, lines: number): string {
  return `${rosterPath(home)}: warning: skipped ${plural(lines, "damaged line")}`;
}
