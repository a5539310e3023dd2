// OpenSSH's client and `arcade serve` on loopback, with nothing of the caller's keys or settings.
import { execFileSync, spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import process from "node:process";
import { onTestFinished, test } from "vitest";
import {
  compileCacheFor,
  environment,
  eventually,
  execute,
  LAUNCHER,
  scratchFolder,
} from "./command.ts";
import { openTerminal } from "./pty.ts";

export const LOOPBACK = "127.0.0.1";

export function findProgram(name) {
  return [...process.env.PATH.split(delimiter), "/usr/sbin", "/usr/local/sbin"]
    .map((folder) => join(folder, name)).find(existsSync);
}

/** Like `test`, but skipped where one of `programs` is missing. In CI that is a failure instead. */
export function testWith(...programs) {
  const missing = programs.filter((name) => !findProgram(name)).join(", ");
  return (name, body) =>
    test(name, (context) => {
      if (missing && process.env.CI) throw new Error(`CI needs ${missing}`);
      context.skip(!!missing, `${missing} is not installed`);
      return body(context);
    });
}

/** `type` is as for `ssh-keygen -t`, or as in a public key's line. */
export function newKey(type = "ed25519") {
  const path = join(scratchFolder(), "key");
  const kind = type.match(/ed25519|ecdsa|rsa/)?.[0] ?? type;
  const size = kind === "rsa" ? "2048" : type.match(/nistp(\d+)/)?.[1];
  const bits = size ? ["-b", size] : [];
  execFileSync("ssh-keygen", ["-q", "-t", kind, ...bits, "-N", "", "-C", "test", "-f", path]);
  const listing = execFileSync("ssh-keygen", ["-l", "-f", path], { encoding: "utf8" });
  return { path, line: readFileSync(`${path}.pub`, "utf8"), fingerprint: listing.split(" ")[1] };
}

/** Ways to reach the server on `port`. `key` is from `newKey`, and `flags` go to ssh. */
export function clientsOf(port) {
  const settings = (key) =>
    [
      `Port=${port}`,
      "UserKnownHostsFile=/dev/null",
      "GlobalKnownHostsFile=/dev/null",
      "StrictHostKeyChecking=no",
      "IdentityAgent=none",
      "IdentitiesOnly=yes",
      `IdentityFile=${key?.path ?? "none"}`,
      "SendEnv=LANG NO_COLOR",
      "LogLevel=ERROR",
    ].flatMap((setting) => ["-o", setting]);
  const sshArgs = (command, { key, flags = [] } = {}) => [
    ...["-F", "/dev/null", ...flags, ...settings(key), LOOPBACK],
    ...command ? ["--", command] : [],
  ];
  return {
    port,
    sshArgs,
    /** `ssh -t` in a terminal. */
    open: (command = "", options = {}) =>
      openTerminal(findProgram("ssh"), ["-t", ...sshArgs(command, options)], options),
    /** `ssh` without a terminal, to its end. */
    run: (command = "", options = {}) => execute("ssh", sshArgs(command, options), options),
    sftp: (key) => execute("sftp", ["-F", "/dev/null", ...settings(key), LOOPBACK]),
  };
}

/** Starts a server that ends with the test, and gathers what it prints. */
export function startDaemon(program, args, env) {
  const child = spawn(program, args, { env, stdio: ["ignore", "pipe", "pipe"] });
  const seen = { stdout: "", stderr: "", status: undefined };
  child.stdout.setEncoding("utf8").on("data", (text) => seen.stdout += text);
  child.stderr.setEncoding("utf8").on("data", (text) => seen.stderr += text);
  child.on("close", (status, signal) => seen.status = status ?? signal);
  const until = (check) => eventually(check, () => `${check}\n${seen.stdout}${seen.stderr}`);
  const exited = async () => (await until(() => seen.status !== undefined), seen.status);
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await exited();
  });
  return { child, seen, until, exited };
}

/** `launcher` is a command that runs the arcade, such as `nohup`. */
export async function startServe(args = ["--open"], home = scratchFolder(), launcher = []) {
  const [program, ...rest] = [
    ...launcher,
    LAUNCHER,
    "serve",
    "--port",
    "0",
    "--no-warm-up",
    ...args,
  ];
  const daemon = startDaemon(
    program,
    rest,
    environment(home, { DENO_DIR: compileCacheFor("serve") }),
  );
  const portOf = () => daemon.seen.stdout.match(/ssh -p (\d+)/)?.[1];
  await daemon.until(() => portOf() || daemon.seen.status !== undefined);
  const port = portOf();
  if (!port) throw new Error(`the server did not start: ${daemon.seen.stderr}`);
  const clients = clientsOf(Number(port));
  return {
    ...daemon,
    ...clients,
    home,
    /** Waits for a line of the log. */
    logs: (pattern) =>
      daemon.until(() => daemon.seen.stderr.split("\n").find((line) => line.match(pattern))),
    who: async () => JSON.parse((await clients.run("who --json")).stdout),
  };
}

/** A maze that is won by walking right. */
export const SHORT_MAZE = "game: pacmaze\nname: Short Walk\n---\n######\n#P...#\n######\n";

/** Plays SHORT_MAZE from its first screen to the table of scores. */
export async function winShortMaze(terminal, name) {
  await terminal.see("Short Walk");
  await terminal.see("SCORE");
  terminal.type("\x1b[C");
  await terminal.see("YOU WIN");
  await terminal.choose("Stop and enter a name");
  await terminal.see("Type your name");
  terminal.type(`${name}\r`);
  await terminal.see(new RegExp(`1\\.  ${name.toUpperCase()}`));
}

/** The menu of a key that has no name, and gives none. */
export async function namelessMenu(server, key) {
  const terminal = server.open("", { key });
  await terminal.see("Type your name");
  terminal.type("\r");
  await terminal.seeNo("Type your name");
  return terminal;
}
