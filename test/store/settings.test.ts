import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DEFAULT_SETTINGS, loadSettings, saveSettings } from "../../src/store/settings.ts";
import { ROOT, scratchFolder, writeIn } from "../support/command.ts";

const V1 = readFileSync(join(ROOT, "test/fixtures/settings-v1.json"), "utf8");

function folderWith(content) {
  const folder = scratchFolder();
  return { folder, path: writeIn(folder, "settings.json", content) };
}

test.each([V1, `\ufeff${V1.replaceAll("\n", "\r\n")}`])(
  "the version-1 file opens whole",
  (content) => {
    expect(loadSettings(folderWith(content).folder)).toEqual({
      settings: { ...DEFAULT_SETTINGS, ...JSON.parse(V1) },
    });
  },
);

test("the keys and the name of a second player open whole", () => {
  const content = readFileSync(join(ROOT, "test/fixtures/settings-v1-shared.json"), "utf8");
  expect(loadSettings(folderWith(content).folder).settings).toMatchObject(JSON.parse(content));
});

test("a missing file gives the defaults, with the bell off and no notice", () => {
  expect(loadSettings(join(scratchFolder(), "nowhere"))).toEqual({
    settings: { ...DEFAULT_SETTINGS, bell: "off" },
  });
});

test.each([
  ["", "not valid JSON"],
  ["[]", "not a JSON object"],
  ['{"look": "fancy"}', '"look" must be auto, unicode or ascii'],
  ['{"keys": {"fire": 3}}', '"keys"'],
  ['{"v": 2}', "version"],
])("%j gives the defaults and a notice, and is not written over unasked", (content, cause) => {
  const { folder, path } = folderWith(content);
  expect(loadSettings(folder)).toEqual({
    settings: DEFAULT_SETTINGS,
    notice: expect.stringContaining(cause),
  });
  expect(() => saveSettings(folder, { name: "X" }, false)).toThrow(cause);
  expect(readFileSync(path, "utf8")).toBe(content);
});

test("saving keeps other changes and unknown fields, and adds no default", () => {
  const { folder, path } = folderWith('{"v": 1, "future": 7, "bell": "on"}');
  saveSettings(folder, { look: "ascii" }, true);
  expect(JSON.parse(readFileSync(path, "utf8"))).toEqual({
    v: 1,
    future: 7,
    bell: "on",
    look: "ascii",
  });
});
