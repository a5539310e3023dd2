// The launcher in a copy of the package, with what installs and machines do to it. No network.
import { chmodSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { rmSync, statSync, symlinkSync, truncateSync, utimesSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { expect, test } from "vitest";
import { arcade, execute, LAUNCHER, ROOT, scratchFolder, writeIn } from "../support/command.ts";
import { asPlayer, makeReadOnly, playFromMenu } from "./support.ts";

const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const STARTS = { status: 0, stdout: `${version}\n`, stderr: "" };

/** A package that has never been started. Its dependencies lie one folder up, as npm puts them. */
function copyOfPackage({ without = [] } = {}) {
  const modules = join(scratchFolder(), "My Games/node_modules");
  const folder = join(modules, "arcade");
  for (const name of ["bin", "levels", "src", "package.json"]) {
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  }
  for (const name of readdirSync(join(ROOT, "node_modules"))) {
    if (!without.includes(name)) symlinkSync(join(ROOT, "node_modules", name), join(modules, name));
  }
  const launcher = join(folder, "bin/arcade");
  return { folder, launcher, start: (options) => asPlayer([launcher, "--version"], options) };
}

function writeScript(folder, name, body) {
  chmodSync(writeIn(folder, name, `#!/bin/sh\n${body}\n`), 0o755);
}

/** An environment in which `uname` and `ldd` describe another machine. */
function machine(uname, ldd = "ldd (GNU libc) 2.36") {
  const folder = scratchFolder();
  writeScript(folder, "uname", `echo '${uname}'`);
  writeScript(folder, "ldd", `echo '${ldd}' >&2; exit 1`);
  return { env: { PATH: `${folder}:${process.env.PATH}` } };
}

function expectOneLine(result, words) {
  expect(result).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^arcade: .*\n$/),
  });
  expect(result.stderr).toContain(words);
}

test.each([
  ["MINGW64_NT-10.0-22631 x86_64", "WSL"],
  ["FreeBSD amd64", "FreeBSD amd64 is not supported"],
  ["Linux armv7l", "Linux armv7l is not supported"],
])("%s gets one clear line", async (uname, words) => {
  expectOneLine(await arcade([], machine(uname)), words);
});

test("a Deno that is missing or cannot start gets one clear line, and so does musl", async () => {
  const { folder, start } = copyOfPackage({ without: ["@deno"] });
  const [glibc, musl] = [machine("Linux x86_64"), machine("Linux x86_64", "musl libc (x86_64)")];
  expectOneLine(await start(glibc), "Deno is missing");
  expectOneLine(await start(musl), "musl");
  writeScript(folder, "node_modules/@deno/linux-x64-glibc/deno", "echo no loader >&2; exit 127");
  expectOneLine(await start(glibc), "Deno does not start");
  expectOneLine(await start(musl), "musl");
});

test("a missing esbuild gets one clear line", async () => {
  expectOneLine(await copyOfPackage({ without: ["@esbuild"] }).start(), "esbuild is missing");
});

test("among the packages of several systems, it runs the right Deno", async () => {
  const { folder, start } = copyOfPackage({ without: ["@deno"] });
  const expected = {
    "Linux x86_64": "linux-x64-glibc",
    "Linux aarch64": "linux-arm64-glibc",
    "Darwin arm64": "darwin-arm64",
    "Darwin x86_64": "darwin-x64",
  };
  for (const name of [...Object.values(expected), "linux-x64-musl", "linux-arm64-musl"]) {
    writeScript(folder, `node_modules/@deno/${name}/deno`, `printf ${name}`);
  }
  utimesSync(writeIn(folder, "dist/arcade.mjs", ""), new Date(), new Date(Date.now() + 1000));
  for (const [uname, name] of Object.entries(expected)) {
    expect((await start(machine(uname))).stdout).toBe(name);
  }
  rmSync(join(folder, "node_modules/@deno/darwin-arm64"), { recursive: true });
  expect((await start(machine("Darwin arm64"))).stdout).toBe("darwin-x64");
});

test("several first starts at once leave one bundle, which later starts keep", async () => {
  const { folder, start } = copyOfPackage();
  // A date in the future, as from a machine with a wrong clock.
  utimesSync(join(folder, "src/cli/main.ts"), new Date(), new Date("2099-01-01"));
  expect(await Promise.all([start(), start(), start()])).toEqual([STARTS, STARTS, STARTS]);
  expect(readdirSync(join(folder, "dist"))).toEqual(["arcade.code", "arcade.mjs"]);
  const { ino } = statSync(join(folder, "dist/arcade.mjs"));
  expect(await execute("bash", ["--posix", "bin/arcade", "--version"], { cwd: folder }))
    .toEqual(STARTS);
  expect(statSync(join(folder, "dist/arcade.mjs")).ino).toBe(ino);
});

test("neither spoilt compiled code nor an empty bundle stops a start", async () => {
  const { folder, start } = copyOfPackage();
  const code = join(folder, "dist/arcade.code");
  expect(await start()).toEqual(STARTS);
  for (
    const spoil of [() => truncateSync(code, 100_000), () => truncateSync(code), () => rmSync(code)]
  ) {
    spoil();
    expect(await start()).toEqual(STARTS);
  }
  truncateSync(join(folder, "dist/arcade.mjs"));
  expect(await start()).toEqual(STARTS);
});

test("an upgrade whose files have old dates replaces both the bundle and a cached one", async () => {
  const { folder, start } = copyOfPackage();
  const home = scratchFolder();
  expect(await start({ home })).toEqual(STARTS);
  for (const next of ["98.0.0", "99.0.0"]) {
    const path = writeIn(folder, "package.json", JSON.stringify({ version: next }));
    utimesSync(path, new Date("1985-10-26"), new Date("1985-10-26"));
    const makeWritable = makeReadOnly(folder);
    expect((await start({ home })).stdout).toBe(`${next}\n`);
    makeWritable();
  }
  expect(existsSync(join(home, ".cache/arcade", folder, "arcade.mjs"))).toBe(true);
  expect((await start({ home })).stdout).toBe("99.0.0\n");
});

test("a read-only install plays with a read-only home or none", async () => {
  const { folder, launcher } = copyOfPackage();
  const [home, TMPDIR, ARCADE_HOME] = [scratchFolder(), scratchFolder(), scratchFolder()];
  makeReadOnly(folder);
  makeReadOnly(home);
  await playFromMenu([launcher], { home, env: { TMPDIR, DENO_DIR: "" } });
  const homeless = ["env", "-u", "HOME", "-u", "DENO_DIR", launcher];
  await playFromMenu(homeless, { env: { TMPDIR, ARCADE_HOME } });
  expect(readdirSync(TMPDIR)).toEqual([`arcade-${process.getuid()}`]);
  expect(statSync(join(TMPDIR, `arcade-${process.getuid()}`)).mode & 0o777).toBe(0o700);
});

test("with no folder of its own to build in, it says what to set", async () => {
  const { folder, start } = copyOfPackage();
  const TMPDIR = scratchFolder();
  makeReadOnly(folder);
  symlinkSync(scratchFolder(), join(TMPDIR, `arcade-${process.getuid()}`));
  expectOneLine(await start({ env: { HOME: "", TMPDIR } }), "set XDG_CACHE_HOME");
});

test.each(["saves", "not/there/yet", "../Other, Place", "link/inner"])(
  "ARCADE_HOME may be %s",
  async (ARCADE_HOME) => {
    const cwd = join(scratchFolder(), "here");
    mkdirSync(cwd);
    symlinkSync(scratchFolder(), join(cwd, "link"));
    const file = writeIn(cwd, "old.txt", "ABC, 1200\n");
    expect(await arcade(["scores", "import", file], { cwd, env: { ARCADE_HOME } }))
      .toMatchObject({ status: 0 });
    expect(readFileSync(join(cwd, ARCADE_HOME, "scores.jsonl"), "utf8")).toContain("1200");
  },
);

test("a current folder that the player may not enter gets one clear line", async () => {
  const cwd = scratchFolder();
  const script = 'chmod 0 "$PWD"; "$0" --version; status=$?; chmod 700 "$PWD"; exit $status';
  expectOneLine(await asPlayer(["sh", "-c", script, LAUNCHER], { cwd }), "cd to another");
});
