import { mkdirSync, readdirSync, rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Club } from "../../src/club/club.ts";
import { createKeySlots } from "../../src/server/key-slots.ts";
import { findHome } from "../../src/store/home.ts";
import { scratchFolder, writeIn } from "../support/command.ts";
import { manualTime } from "../support/time.ts";

/** `stored` gives the files of each folder that is there already, the longest unused first. */
function setUp(limits, stored = {}) {
  const home = findHome({ ARCADE_HOME: scratchFolder() });
  const players = join(home.folder, "players");
  const folder = (name) => join(players, name);
  Object.entries(stored).forEach(([name, files], index) => {
    for (const file of files) {
      if (file.endsWith("/")) mkdirSync(join(folder(name), file), { recursive: true });
      else writeIn(folder(name), file, "{}");
    }
    utimesSync(folder(name), 1000 + index, 1000 + index);
  });
  const time = manualTime();
  const start = () =>
    createKeySlots(new Club(home), { maxKeys: 100, maxPerAddress: 100, ...limits }, time);
  let slots = start();
  return {
    time,
    folder,
    names: () => readdirSync(players).sort(),
    restart: () => slots = start(),
    /** A whole visit, which stores `file` if it may. */
    visit(name, { origin = "a", file = "settings.json", present = [] } = {}) {
      const verdict = slots.claim(folder(name), origin, present.map(folder));
      if (verdict !== "granted") return verdict;
      if (file) writeIn(folder(name), file, "{}");
      slots.release(folder(name));
      return verdict;
    },
  };
}

const SETTINGS = ["settings.json"];
const RUN = ["settings.json", "saved/1.replay"];

test("an address takes only a few new slots in an hour", () => {
  const { visit, names, time } = setUp({ maxPerAddress: 3 });
  const verdicts = Array.from({ length: 1000 }, (_, index) => visit(`key${index}`));
  expect(verdicts.lastIndexOf("granted")).toBe(2);
  expect(names()).toHaveLength(3);
  expect([visit("key0"), visit("other", { origin: "b" })]).toEqual(["granted", "granted"]);
  time.pass(59 * 60_000);
  expect(visit("late")).toBe("too soon");
  time.pass(60_000);
  expect(visit("late")).toBe("granted");
});

test("a key that stores nothing takes no slot", () => {
  const { visit } = setUp({ maxPerAddress: 1, maxKeys: 1 });
  for (const name of "abc") expect(visit(name, { file: "" })).toBe("granted");
});

test("the longest-unused folder with nothing but settings makes room", () => {
  const { visit, names, restart } = setUp({ maxKeys: 6 }, {
    run: RUN,
    unknown: ["notes.txt"],
    returns: SETTINGS,
    here: SETTINGS,
    old: [...SETTINGS, "saved/"],
    recent: SETTINGS,
  });
  visit("returns", { file: "" });
  restart();
  expect(visit("new", { present: ["here"] })).toBe("granted");
  expect(names()).toEqual(["here", "new", "recent", "returns", "run", "unknown"]);
});

test("a folder with a saved run stays, even if another process saved it", () => {
  const { visit, names, folder } = setUp({ maxKeys: 2 }, { a: RUN, b: [...SETTINGS, "saved/"] });
  writeIn(folder("b"), "saved/1.replay", "");
  expect(visit("c")).toBe("full");
  expect(names()).toEqual(["a", "b"]);
  expect(readdirSync(folder("b"))).toContain("settings.json");

  rmSync(folder("a"), { recursive: true });
  expect(visit("c")).toBe("granted");
});
