// Runs the real launcher without a terminal, in a home folder that lasts for one test.
import { spawn } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DENO = join(
  ROOT,
  "node_modules/@deno",
  readdirSync(join(ROOT, "node_modules/@deno"))[0],
  "deno",
);
export const LAUNCHER = join(ROOT, "bin/arcade");
/** Long enough for a busy machine. Shorten it to see a failing screen sooner. */
const PATIENCE_MS = Number(process.env.TEST_PATIENCE_MS ?? 60_000);
const LONGEST_REST_MS = 100;
/** For small files that are written by the thousand, which costs a disk's file system dearly. */
export const IN_MEMORY = existsSync("/dev/shm") ? "/dev/shm" : tmpdir();

/** A folder that is removed when the test ends. */
export function scratchFolder(parent = tmpdir()) {
  const folder = realpathSync(mkdtempSync(join(parent, "arcade-test-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** Writes a file, with its folders, and returns its path. */
export function writeIn(folder, name, content) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

/**
 * Tests share Deno's compiled code. It keeps that for one set of V8's flags at a time, so the
 * commands that the launcher gives other flags have caches of their own.
 */
export function compileCacheFor(command) {
  const kind = ["serve", "scores", "stats", "sim"].includes(command) ? command : "play";
  return join(ROOT, "node_modules/.cache/deno", kind);
}

/** Nothing of the caller's environment but PATH. The arcade's own folder is `home`/.arcade. */
export function environment(home, extra = {}) {
  return {
    PATH: process.env.PATH,
    HOME: home,
    DENO_DIR: compileCacheFor(),
    TERM: "xterm-256color",
    LANG: "C.UTF-8",
    TZ: "UTC",
    ...extra,
  };
}

/** Runs any program to its end, in `home`. `input` may be a promise, to hold it back. */
export function execute(
  program,
  args,
  { home = scratchFolder(), cwd = home, env = {}, input = "", onOutput = () => {} } = {},
) {
  const child = spawn(program, args, { cwd, env: environment(home, env) });
  const result = { status: null, stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => result.stdout += text);
  child.stderr.setEncoding("utf8").on("data", (text) => result.stderr += text);
  child.stdout.on("data", onOutput);
  Promise.resolve(input).then((text) => child.stdin.on("error", () => {}).end(text));
  return new Promise((resolve, reject) => {
    child.on("error", reject).on("close", (status) => resolve({ ...result, status }));
  });
}

/** Resolves to `{ status, stdout, stderr }`. */
export function arcade(args, options = {}) {
  const env = { DENO_DIR: compileCacheFor(args[0]), ...options.env };
  return execute(LAUNCHER, args, { ...options, env });
}

/** Resolves to the first truthy value of `check`. `describe` says what was seen instead. */
export async function eventually(check, describe = () => `${check}`) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline;) {
    const start = Date.now();
    const value = await check();
    if (value) return value;
    // A check that starts a program must leave the machine to whatever it waits for.
    const rest = Math.min(10 + Date.now() - start, LONGEST_REST_MS);
    await new Promise((resolve) => setTimeout(resolve, rest));
  }
  throw new Error(`gave up waiting: ${describe()}`);
}
