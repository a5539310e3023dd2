import { Buffer } from "node:buffer";
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { installParcel } from "../../src/store/levels/install.ts";
import { findInstalled } from "../../src/store/levels/installed.ts";
import { arcade, scratchFolder, writeIn } from "../support/command.ts";

const wave = (header = "", row = "A") => `game: invaders\n${header}\n${row}\n`;
const filesUnder = (folder) => readdirSync(folder, { recursive: true }).sort();

test("a set is found by its file's name before its title, in any case and spacing", () => {
  const folder = scratchFolder();
  writeIn(folder, "My Saga.txt", wave() + wave("campaign: Star Road") + wave("campaign: Other"));
  writeIn(folder, "ann/trip/1.txt", wave("campaign: My Saga"));
  writeIn(folder, "one.txt", wave("name: Twin"));
  writeIn(folder, "two.txt", wave("name: Twin"));
  writeIn(folder, "broken.txt", "?");
  const matches = (word) => findInstalled(folder, word).matches;
  for (const word of ["my-saga", "MY SAGA.TXT", "star road"]) {
    expect(matches(word), word).toEqual(["My Saga.txt"]);
  }
  expect(["Trip", "ann/trip", "twin", "broken", "other"].map(matches))
    .toEqual([["ann/trip"], ["ann/trip"], ["one.txt", "two.txt"], ["broken.txt"], []]);
  expect(findInstalled(folder, "star raod")).toEqual({ matches: [], likely: "Star Road" });
  expect(findInstalled(join(folder, "missing"), "one").matches).toEqual([]);
});

test("replacing a set removes its levels, and neither its notes nor what a link leads to", () => {
  const [folder, elsewhere] = [scratchFolder(), scratchFolder()];
  for (const name of ["Saga.txt", "saga/old.txt", "saga/notes.md", "saga/more/a.txt"]) {
    writeIn(folder, name, "old");
  }
  writeIn(elsewhere, "kept.txt", "old");
  symlinkSync(elsewhere, join(folder, "linked"));
  for (const name of ["saga", "linked"]) {
    installParcel(folder, { name, content: new Map([["1.txt", Buffer.from("new")]]) });
  }
  expect(filesUnder(folder).join(" "))
    .toBe("linked linked/1.txt saga saga/1.txt saga/more saga/more/a.txt saga/notes.md");
  expect(filesUnder(elsewhere)).toEqual(["kept.txt"]);
});

test("levels install checks, copies once, replaces only when forced, and says how to play", async () => {
  const home = scratchFolder();
  const levels = join(home, ".arcade/levels");
  const install = (text, ...flags) =>
    arcade(["levels", "install", writeIn(home, "in/saga.txt", text), ...flags], { home });
  const saga = `// Mine\n${wave("campaign: Star Road")}${wave()}`;
  expect(await install(saga + wave("at 1s: sya x")))
    .toMatchObject({ status: 1, stderr: expect.stringContaining("saga.txt:9:8: error") });
  expect(await install(saga)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/"Star Road" \(invaders, 2 levels\).*\n.*: arcade play saga\n$/),
  });
  expect((await install(saga)).stdout).toContain("already installed");
  expect(await install(wave()))
    .toMatchObject({ status: 1, stderr: expect.stringContaining("--force") });
  expect(readFileSync(join(levels, "saga.txt"), "utf8")).toBe(saga);
  await install(saga + wave("", "BB"), "--force");
  expect(filesUnder(levels)).toEqual(["saga.txt"]);
  const { stdout } = await arcade(["levels", "convert", "STAR ROAD", "--join"], { home });
  expect(stdout.match(/^[AB]+$/gm)).toEqual(["A", "A", "BB"]);
  expect(await arcade(["sim", "sage"], { home }))
    .toMatchObject({ status: 2, stderr: expect.stringContaining('Did you mean "saga"?') });
});
