// The arcade as the only thing that an account of OpenSSH's server can run.
import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import process from "node:process";
import type { Command } from "commander";
import { readRequest } from "../commands/remote.ts";
import { type Answer, refuseScreen } from "../commands/request.ts";
import { finish } from "../engine/work.ts";
import { fingerprint } from "../server/login/keys.ts";
import { folderOfKey } from "../server/players.ts";
import { findHome } from "../store/home.ts";
import { loadInstalled } from "../store/installed.ts";
import { openScoreboard } from "../store/scoreboard/board.ts";
import { hasTerminal, runFullScreen } from "./full-screen.ts";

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

export function addSsh(program: Command): void {
  const command = program.command("ssh")
    .summary("the restricted command for OpenSSH's ForceCommand")
    .description(
      "Runs what SSH_ORIGINAL_COMMAND asks for, if it is the menu, play, daily, demo, scores, stats or help.",
    );
  command.action(async () => {
    const home = findHome(process.env);
    const key = visitorsKey();
    const playerFolder = key && folderOfKey(home, key);
    const wanted = readRequest(
      process.env.SSH_ORIGINAL_COMMAND ?? "",
      openScoreboard(home.scores),
      undefined,
      playerFolder,
    );
    const request = "setName" in wanted
      ? wanted.resolve(loadInstalled(home.levels, wanted.setName))
      : wanted;
    if ("work" in request) return show(finish(request.work));
    if ("status" in request) return show(request);
    const unfit = refuseScreen(hasTerminal() ? process.env.TERM ?? "" : undefined);
    if (unfit) return show(unfit);
    await runFullScreen(command, request.start, {
      isShared: true,
      playerFolder,
      overrides: request.overrides,
      // There is no shell to go back to.
      suspend: undefined,
    });
  });
}
