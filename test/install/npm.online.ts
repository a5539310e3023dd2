// Real installs with npm, of the working tree as a tarball and as a git repository.
import { execFile } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import { environment, eventually, ROOT, scratchFolder, writeIn } from "../support/command.ts";
import { logIn, openChannel, outputOf } from "../support/ssh-client.ts";
import { startDaemon } from "../support/ssh.ts";
import { AS_PLAYER, asPlayer, makeReadOnly, playFromMenu } from "./support.ts";

const work = realpathSync(mkdtempSync(join(tmpdir(), "arcade-install-")));
const repository = join(work, "repository");
const sources = { "git URL": `git+${pathToFileURL(repository)}` };
const manual = readFileSync(join(ROOT, "docs/install.md"), "utf8");
const gitFlags = manual.match(/npm install -g (.*)git\+file:/)[1].split(" ").filter(Boolean);
let packed;

/** `npm run` names the caller's npm settings in the environment, so they outlive the new HOME. */
async function run(cwd, program, ...args) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(GIT|XDG)_/.test(name));
  const env = {
    ...Object.fromEntries(inherited),
    HOME: work,
    npm_config_cache: join(work, "cache"),
    npm_config_prefer_offline: "true",
    // The default since npm 12.
    npm_config_allow_git: "none",
    npm_config_audit: "false",
    npm_config_update_notifier: "false",
  };
  return (await promisify(execFile)(program, args, { cwd, env })).stdout;
}

async function pack(folder) {
  const [report] = Object.values(JSON.parse(await run(folder, "npm", "pack", "--json")));
  return { path: join(folder, report.filename), files: report.files.map(({ path }) => path) };
}

/** Each installs into `folder`, and returns the path of the command. */
const INSTALLS = {
  async globally(folder, ...args) {
    await run(work, "npm", "install", "--global", "--prefix", folder, ...args);
    return join(folder, "bin/arcade");
  },
  async "into a project"(folder, ...args) {
    writeIn(folder, "package.json", '{ "name": "host", "type": "commonjs" }');
    await run(folder, "npm", "install", ...args);
    return join(folder, "node_modules/.bin/arcade");
  },
};

beforeAll(async () => {
  const listing = await run(ROOT, "git", "ls-files", "-z", "-co", "--exclude-standard");
  for (const name of listing.split("\0").filter((name) => name && existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, name), join(repository, name));
  }
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
  for (const args of [["init"], ["add", "."], [...author, "commit", "-m", "Test"]]) {
    await run(repository, "git", ...args);
  }
  writeIn(repository, "dist/arcade.mjs", "// left by an earlier start");
  packed = await pack(repository);
  sources.tarball = packed.path;
});

afterAll(() => rmSync(work, { recursive: true, force: true }));

async function expectToServe(command, home) {
  const args = [...AS_PLAYER.slice(1), command, "serve", "--open", "--port", "0"];
  const server = startDaemon(AS_PLAYER[0], args, environment(home));
  const [, port] = await server.until(() => server.seen.stdout.match(/ssh -p (\d+)/));
  const client = await logIn(Number(port));
  expect(JSON.parse(await outputOf(client, "scores --json"))).toEqual([]);

  const guest = await logIn(Number(port));
  const screens = ["", ""];
  const seat = async (index, ...call) =>
    (await openChannel(...call)).on("data", (text) => screens[index] += text);
  await seat(0, client, "play invaders --players 2");
  await eventually(() => screens[0].includes("join"));
  await seat(1, guest, "join");
  await eventually(() => screens.every((screen) => screen.includes("SCORE")));
  client.end();
  guest.end();
}

test("the tarball holds the launcher, the source, the levels and the licence", () => {
  const needed = /^(src\/.*\.ts|levels\/\w+\/[\w-]+\.txt|README\.md)$/;
  expect(packed.files.filter((path) => !needed.test(path)).sort())
    .toEqual(["LICENSE", "bin/arcade", "bin/compiled.mjs", "package.json"]);
});

const WAYS = Object.keys(INSTALLS).flatMap((way) =>
  ["tarball", "git URL"].flatMap((source) =>
    ["--ignore-scripts", "--ignore-scripts=false"].map((scripts) => [source, way, scripts])
  )
);

test.each(WAYS)(
  "the %s, installed %s with %s, plays and hosts a room",
  async (source, way, scripts) => {
    const folder = join(scratchFolder(), "My Games");
    const flags = source === "git URL" ? gitFlags : [];
    const command = await INSTALLS[way](folder, ...flags, sources[source], scripts);
    const home = scratchFolder();
    // As on a new machine, Deno has no cache yet.
    const env = { DENO_DIR: "" };

    const makeWritable = makeReadOnly(folder);
    await playFromMenu([command], { home, env });
    await expectToServe(command, home);
    expect(readdirSync(join(home, ".cache"))).toContain("arcade");

    makeWritable();
    await playFromMenu([command], { cwd: "/" });
  },
);

test("an upgrade replaces the bundle in a player's cache", async () => {
  const folder = join(scratchFolder(), "Prefix");
  const home = scratchFolder();
  const versionAfter = async (tarball) => {
    const command = await INSTALLS.globally(folder, tarball, "--ignore-scripts");
    const makeWritable = makeReadOnly(folder);
    const { stdout } = await asPlayer([command, "--version"], { home });
    makeWritable();
    return stdout;
  };
  const next = join(scratchFolder(), "next");
  cpSync(repository, next, { recursive: true });
  await run(next, "npm", "pkg", "set", "version=99.0.0");
  expect(await versionAfter(sources.tarball)).toMatch(/^\d\.\d+\.\d+\n$/);
  expect(await versionAfter((await pack(next)).path)).toBe("99.0.0\n");
});

test("an install without optional packages says that Deno is missing", async () => {
  const install = INSTALLS["into a project"];
  const flags = ["--omit=optional", "--ignore-scripts"];
  expect(await asPlayer([await install(scratchFolder(), sources.tarball, ...flags)])).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^arcade: Deno is missing: .*--omit=optional.*\n$/),
  });
});
