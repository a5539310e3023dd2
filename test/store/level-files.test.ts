import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { levelPathsUnder } from "../../src/store/levels/level-files.ts";
import { scratchFolder, writeIn } from "../support/command.ts";

it("lists each level once where links go round in a circle", () => {
  const folder = scratchFolder();
  const level = writeIn(folder, "pack/one.txt", "game: escape");
  symlinkSync(folder, join(folder, "pack/up"));
  symlinkSync(folder, join(folder, "pack/up.txt"));
  symlinkSync("itself", join(folder, "itself"));
  expect(levelPathsUnder(folder)).toEqual([level]);
});
