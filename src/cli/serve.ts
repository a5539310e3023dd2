import { hostname } from "node:os";
import process from "node:process";
import { type Command, InvalidArgumentError, Option } from "commander";
import { EXIT, UsageError } from "../commands/errors.ts";
import { wholeNumber } from "../commands/options.ts";
import { readRequest } from "../commands/remote/remote.ts";
import { printable } from "../graphics/text.ts";
import { type Address, parseAddress, sshLineTo } from "../server/address.ts";
import { type Limits, listLimits } from "../server/limits.ts";
import { faultLine } from "../server/log.ts";
import { openAuthorizedKeys } from "../server/login/authorized-keys.ts";
import { loadHostKey } from "../server/login/host-key.ts";
import type { Access } from "../server/login/login.ts";
import { startServer } from "../server/server.ts";
import { warmUp } from "../server/warm-up.ts";
import { causeOf, errorCode, FileError } from "../store/files.ts";
import { findHome } from "../store/home.ts";
import { warn } from "./output.ts";

interface ServeOptions extends Limits {
  host: string;
  port: number;
  authorizedKeys?: string;
  open?: boolean;
  publicAddress?: Address;
  warmUp: boolean;
}

const CHOOSE_ACCESS = `say who may play, with one of these:
  --authorized-keys FILE  only those whose public key is in FILE, one to a line
  --open                  anyone who can reach the port; without a key, as a guest`;

const NO_SUCH_ADDRESS = "this machine has no such address. Try --host 0.0.0.0";
const LISTEN_CAUSES: Record<string, string> = {
  EADDRINUSE: "the port is in use. Choose another with --port",
  EACCES: "permission denied. Choose a --port of 1024 or more",
  EADDRNOTAVAIL: NO_SUCH_ADDRESS,
  ENOTFOUND: NO_SUCH_ADDRESS,
  EAI_AGAIN: NO_SUCH_ADDRESS,
};

function address(raw: string): Address {
  const parsed = parseAddress(raw);
  if (parsed) return parsed;
  throw new InvalidArgumentError("It must be a name or an address, with or without :PORT.");
}

function accessFor({ authorizedKeys, open }: ServeOptions): Access {
  if (open) return "open";
  if (authorizedKeys === undefined) throw new UsageError(CHOOSE_ACCESS);
  return openAuthorizedKeys(authorizedKeys, warn);
}

function announce(
  { host, open, authorizedKeys, publicAddress }: ServeOptions,
  port: number,
  key: string,
): void {
  const isEverywhere = host === "0.0.0.0" || host === "::";
  const isLocal = /^(127\.|::1$|localhost$)/.test(host);
  const lines = [
    `Listening on ${host.includes(":") ? `[${host}]` : host}:${port}` +
    (isLocal ? ", for this machine only. Add --host 0.0.0.0 to let others in." : ""),
    `Open to:  ${open ? "anyone" : `the keys in ${authorizedKeys}`}`,
    `Host key: ${key}`,
    `To play:  ${sshLineTo({ host: isEverywhere ? hostname() : host, port, ...publicAddress })}`,
  ];
  // Not with `print`, which would end the server if nobody reads this.
  process.stdout.write(`${lines.map(printable).join("\n")}\n`);
}

async function serve(options: ServeOptions): Promise<void> {
  const { host, port } = options;
  const access = accessFor(options);
  const home = findHome(process.env);
  const hostKey = loadHostKey(home);
  const stopped = new Promise((resolve) => {
    process.on("SIGINT", resolve).on("SIGTERM", resolve);
    // Deno undoes what `nohup` has done as soon as it listens for any signal, so the launcher tells.
    process.on("SIGHUP", process.env.ARCADE_NOHUP ? () => {} : resolve);
  });
  if (options.warmUp) warmUp();
  const server = await startServer({
    host,
    port,
    home,
    access,
    publicAddress: options.publicAddress,
    hostKey: hostKey.text,
    limits: options,
    log: warn,
    readRequest,
  }).catch((error) => {
    const cause = LISTEN_CAUSES[errorCode(error) ?? ""] ?? causeOf(error);
    throw new FileError(printable(`arcade: cannot listen on ${host}:${port}: ${cause}.`));
  });
  // Neither a log that cannot be written nor one stray fault is a reason to end everyone's game.
  for (const stream of [process.stdout, process.stderr]) {
    stream.removeAllListeners("error").on("error", () => {});
  }
  for (const event of ["uncaughtException", "unhandledRejection"]) {
    process.on(event, (error) => warn(faultLine(error, new Date())));
  }
  announce(options, server.port, hostKey.fingerprint);
  await stopped;
  await server.close();
  process.exit(EXIT.done);
}

export function addServe(program: Command): void {
  const command = program.command("serve")
    .summary("let others play on this machine over SSH")
    .description("Runs an SSH server that offers the arcade and nothing else.")
    .option("--host <address>", "where to listen; 0.0.0.0 is everywhere", "127.0.0.1")
    .option("--port <n>", "0 takes any free port", wholeNumber(0, 65535), 2222)
    .option(
      "--public-address <host[:port]>",
      "what players type to get here, for invitations",
      address,
    )
    .option("--authorized-keys <file>", "admit the public keys in this file")
    .addOption(new Option("--open", "admit anyone").conflicts("authorizedKeys"))
    .option("--no-warm-up", "listen sooner, though play may stutter as each game is first played")
    .optionsGroup("Limits:");
  for (const [name, { unit, about, usual, least = 1, most }] of listLimits()) {
    const flag = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    command.option(`--${flag} <${unit}>`, about, wholeNumber(least, most), usual);
  }
  command.action(serve);
}
