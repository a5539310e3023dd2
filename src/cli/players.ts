// `arcade players`, the host's view of a server. It works through files, so it needs no port.
import process from "node:process";
import type { Command } from "commander";
import { damageNotice } from "../club/club.ts";
import {
  findPlayer,
  listPlayers,
  ModerationError,
  type PlayerRow,
  removePlayer,
  setBan,
  type Target,
} from "../club/moderation.ts";
import { kick } from "../club/presence.ts";
import { readRoster, type Roster, rosterPath } from "../club/roster.ts";
import { jsonLines } from "../commands/json-lines.ts";
import { padded, plural, printable } from "../graphics/text.ts";
import { localDay } from "../store/calendar.ts";
import { causeOf, FileError } from "../store/files.ts";
import { findHome, type Home } from "../store/home.ts";
import { print, printLines, warn, withFileError } from "./output.ts";

const FINGERPRINT_WIDTH = 50;

function rosterIn(home: Home): Roster {
  const { roster, damagedLines } = withFileError(
    rosterPath(home),
    "read it",
    () => readRoster(home),
  );
  if (damagedLines > 0) warn(damageNotice(home, damagedLines));
  return roster;
}

function rowLine({ name, fingerprint, online, lastSeen, banned, address }: PlayerRow): string {
  const key = fingerprint ?? (online ? "guest" : "any");
  const seen = online ? "now" : lastSeen ? localDay(Date.parse(lastSeen)) : "-";
  const notes = [address, banned && "banned"].filter(Boolean).join(", ");
  return printable(
    `${padded(name ?? "-", 6)}${key.padEnd(FINGERPRINT_WIDTH)}  ${seen.padEnd(12)}${notes}`,
  ).trimEnd();
}

function list({ json }: { json?: boolean }): void {
  const home = findHome(process.env);
  const rows = listPlayers(home, rosterIn(home));
  if (json) return printLines(jsonLines(rows));
  if (rows.length === 0) return warn(printable(`No visitor is known in ${home.folder}.`));
  printLines([`NAME  ${"KEY".padEnd(FINGERPRINT_WIDTH)}  LAST SEEN   NOTE`, ...rows.map(rowLine)]);
}

function kickTarget(_home: Home, { label, present }: Target): string {
  if (present.length === 0) throw new ModerationError(`${label} is not here.`);
  present.forEach(kick);
  return `Ending ${plural(present.length, "visit")} of ${label}. A run in play is saved.`;
}

const ACTIONS: Record<string, [summary: string, act: (home: Home, target: Target) => string]> = {
  kick: ["end a player's visit", kickTarget],
  ban: [
    "end a player's visit, and keep them out",
    (home, target) =>
      setBan(home, target, true)
        ? `Banned ${target.label}.`
        : `${target.label} was banned already.`,
  ],
  unban: [
    "let a banned player in again",
    (home, target) =>
      setBan(home, target, false)
        ? `${target.label} may come again.`
        : `${target.label} was not banned.`,
  ],
  remove: ["free a name, and delete its settings, saved runs, medals and tries", removePlayer],
};

export function addPlayers(program: Command): void {
  const players = program.command("players")
    .summary("list, kick and ban a server's visitors")
    .description("Lists the keys that this home's server knows, and the guests who are here.")
    .option("--json", "print a JSON array")
    .action(list);
  for (const [name, [summary, act]] of Object.entries(ACTIONS)) {
    players.command(name).description(summary)
      .argument("<name|fingerprint|address>", 'as "arcade players" lists them')
      .action((word: string) => {
        const home = findHome(process.env);
        const roster = rosterIn(home);
        try {
          print(act(home, findPlayer(home, roster, word)));
        } catch (error) {
          if (error instanceof ModerationError) throw new FileError(`arcade: ${error.message}`);
          throw new FileError(
            printable(`${rosterPath(home)}: cannot change it: ${causeOf(error)}`),
          );
        }
      });
  }
}
