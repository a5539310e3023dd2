import { execFileSync } from "node:child_process";
import fs, { mkdirSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { createServer } from "node:net";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { loadHostKey } from "../../src/server/login/host-key.ts";
import { listLevelEntries } from "../../src/store/levels/custom-levels.ts";
import { causeOf, writeWhole } from "../../src/store/files.ts";
import { findHome } from "../../src/store/home.ts";
import { listSavedRuns } from "../../src/store/saved-runs.ts";
import { openScoreboard } from "../../src/store/scoreboard/board.ts";
import { appendScores } from "../../src/store/scores.ts";
import { loadSettings, saveSettings } from "../../src/store/settings.ts";
import { scratchFolder } from "../support/command.ts";
import { scoreLine } from "../support/levels.ts";
import { loadAttempt } from "../support/replays.ts";

/** The inodes that are synced from here to the end of the test. */
function watchSyncs() {
  const synced = [];
  const { fsyncSync } = fs;
  const replace = (sync) => void (fs.fsyncSync = sync, syncBuiltinESMExports());
  replace((file) => {
    synced.push(fs.fstatSync(file).ino);
    fsyncSync(file);
  });
  onTestFinished(() => replace(fsyncSync));
  return synced;
}

function listenAt(path) {
  const server = createServer();
  onTestFinished(() => void server.close());
  return new Promise((resolve) => server.listen(path, resolve));
}

function failureOf(action) {
  try {
    action();
  } catch (error) {
    return causeOf(error);
  }
}

describe.each([
  ["a pipe", (path) => execFileSync("mkfifo", [path])],
  ["a socket", listenAt],
  ["a device", (path) => symlinkSync("/dev/null", path)],
])("%s in the home", (_kind, make) => {
  const REFUSED = expect.stringContaining("not a plain file");

  async function homeWith(name) {
    const home = findHome({ ARCADE_HOME: scratchFolder() });
    const path = join(home.folder, name);
    mkdirSync(dirname(path), { recursive: true });
    await make(path);
    return { home, path };
  }

  test("is no score file, until a real one takes its place", async () => {
    const { path } = await homeWith("scores.jsonl");
    const board = openScoreboard(path);
    expect([board.problem(), board.tables(), [...board.catchUp()]]).toEqual([REFUSED, [], []]);
    expect(failureOf(() => appendScores(path, [JSON.parse(scoreLine())]))).toEqual(REFUSED);
    rmSync(path);
    writeFileSync(path, scoreLine());
    expect([board.problem(), board.tables().length]).toEqual([undefined, 1]);
  });

  test("is no settings file", async () => {
    const { home } = await homeWith("settings.json");
    expect(loadSettings(home.folder).notice).toEqual(REFUSED);
    saveSettings(home.folder, { bell: "on" }, true);
    expect(loadSettings(home.folder).settings.bell).toBe("on");
  });

  test("is no saved run, replay, host key or level", async () => {
    expect(listSavedRuns((await homeWith("saved/1.replay")).home.folder)).toEqual([]);
    const { path } = await homeWith("replays/a.replay");
    expect(failureOf(() => loadAttempt(path))).toEqual(REFUSED);
    const { home } = await homeWith("ssh_host_key");
    expect(failureOf(() => loadHostKey(home))).toEqual(REFUSED);
    expect(listLevelEntries((await homeWith("levels/a.txt")).home.levels)).toEqual([]);
  });
});

test.each([
  ["a whole file", (path) => writeWhole(path, "text")],
  ["a new score file", (path) => appendScores(path, [JSON.parse(scoreLine())])],
])("%s is synced, and so is each folder that has gained a name", (_kind, write) => {
  const folder = scratchFolder();
  const path = join(folder, "new/file");
  const synced = watchSyncs();
  write(path);
  expect(synced).toEqual([folder, path, dirname(path)].map((each) => statSync(each).ino));
});
