// The arcade as the only thing that an account of OpenSSH's server can run.
import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import process from "node:process";
import type { Command } from "commander";
import { BANNED, type Caller, Club } from "../club/club.ts";
import { markUsed } from "../club/folders.ts";
import { originOf, plainAddress } from "../club/origins.ts";
import { Presence } from "../club/presence.ts";
import { EXIT } from "../commands/errors.ts";
import { readRequest } from "../commands/remote/remote.ts";
import { type Answer, failure, refuseScreen, resolveNow } from "../commands/remote/request.ts";
import type { Cabinet } from "../screens/cabinet.ts";
import { visitorContext } from "../screens/context.ts";
import { fingerprint } from "../server/login/keys.ts";
import { findHome } from "../store/home.ts";
import { openScoreboard } from "../store/scoreboard/board.ts";
import { hasTerminal, runFullScreen } from "./full-screen.ts";
import { narrowOutput } from "./output.ts";

const CHECK_EVERY_MS = 1000;

/** With `ExposeAuthInfo yes`, sshd names a file that lists how the visitor logged in. */
function visitorsKey(): string | undefined {
  const path = process.env.SSH_USER_AUTH;
  const key = path && /^publickey \S+ (\S+)/m.exec(readFileSync(path, "utf8"))?.[1];
  return key ? fingerprint(Buffer.from(key, "base64")) : undefined;
}

function show({ status, output = "", message = "" }: Answer): void {
  process.stderr.write(message);
  process.stdout.write(output);
  process.exitCode = status;
}

/** Lets the host see this visitor, and ends the visit on the host's word. */
function attend(cabinet: Cabinet, club: Club, caller: Caller): void {
  const { clock: { time }, playerFolder } = cabinet.context;
  const presence = new Presence(club, caller, cabinet.settings.name);
  let cancel = time.after(CHECK_EVERY_MS, check);

  function check(): void {
    const order = presence.check(cabinet.currentName());
    if (order) cabinet.close(EXIT.failed).messages.unshift(`arcade: ${order}.`);
    else cancel = time.after(CHECK_EVERY_MS, check);
  }

  cabinet.closed.then(() => cancel());
  // A hang-up ends the process without waiting for the cabinet.
  process.on("exit", () => {
    presence.end();
    if (playerFolder) markUsed(playerFolder);
  });
}

async function serveVisitor(command: Command): Promise<void> {
  const { env } = process;
  const home = findHome(env);
  const [address = "unknown"] = env.SSH_CONNECTION?.split(" ") ?? [];
  const caller = { key: visitorsKey(), origin: originOf(plainAddress(address)) };
  const club = new Club(home);
  if (club.isBanned(caller)) return show(failure(`${BANNED}.`));
  const visit = {
    board: openScoreboard(home.scores),
    club,
    key: caller.key,
    hasTerminal: hasTerminal(),
    narrow: narrowOutput(),
  };
  const request = resolveNow(readRequest(env.SSH_ORIGINAL_COMMAND ?? "", visit));
  if ("status" in request) return show(request);
  const unfit = refuseScreen(hasTerminal() ? env.TERM ?? "" : undefined);
  if (unfit) return show(unfit);
  await runFullScreen(command, (cabinet) => {
    attend(cabinet, club, caller);
    request.start(cabinet);
  }, {
    ...visitorContext(club, caller.key, request.overrides),
    // There is no shell to go back to.
    suspend: undefined,
  });
}

export function addSsh(program: Command): void {
  const command = program.command("ssh")
    .summary("the restricted command for OpenSSH's ForceCommand")
    .description(
      "Runs what SSH_ORIGINAL_COMMAND asks for, if it is one of the commands for visitors.",
    );
  command.action(() => serveVisitor(command));
}
