// The host's commands and the server's own tidying, on a home without a running server.
import { existsSync, readdirSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { claimName, inviteKey } from "../../src/club/claims.ts";
import { Club } from "../../src/club/club.ts";
import { folderOfKey } from "../../src/club/folders.ts";
import { keepHouse } from "../../src/club/housekeeping.ts";
import { findPlayer, listPlayers, removePlayer, setBan } from "../../src/club/moderation.ts";
import { typedOrigin } from "../../src/club/origins.ts";
import { kick, Presence } from "../../src/club/presence.ts";
import { readRoster, rosterPath } from "../../src/club/roster.ts";
import { finish } from "../../src/engine/work.ts";
import { writeIn } from "../support/command.ts";
import { ANN, BOB, CAT, keyOf, newHome } from "./support.ts";

const LAPTOP = keyOf("laptop");
const DAY = 24 * 60 * 60;

/** ANN has two keys. */
function setUp() {
  const home = newHome();
  claimName(home, ANN, "ANN");
  inviteKey(home, ANN, LAPTOP);
  claimName(home, LAPTOP, "ANN");
  const club = new Club(home);
  const roster = () => readRoster(home).roster;
  function arrive(caller, name = "") {
    const presence = new Presence(club, { origin: "192.0.2.1", ...caller }, name);
    onTestFinished(() => presence.end());
    return presence;
  }
  return {
    home,
    club,
    arrive,
    target: (word) => findPlayer(home, roster(), word),
    rows: () => listPlayers(home, roster()),
  };
}

test("the list has every key, the guests who are here, and no trace of a crash", () => {
  const { home, arrive, rows } = setUp();
  arrive({ key: LAPTOP });
  arrive({ origin: "192.0.2.7" }, "GUS");
  const stale = writeIn(home.folder, "online/1.json", JSON.stringify({ v: 1, key: ANN }));
  expect(
    rows().map(({ name, fingerprint, online, address }) => [name, fingerprint, online, address]),
  ).toEqual([
    ["ANN", LAPTOP, true, "192.0.2.1"],
    ["GUS", null, true, "192.0.2.7"],
    ["ANN", ANN, false, null],
  ]);
  expect(existsSync(stale)).toBe(false);
});

test("a kick ends only the visits that it names, and bans nobody", () => {
  const { club, arrive, target } = setUp();
  const visits = [
    arrive({ key: ANN }),
    arrive({ key: LAPTOP }),
    arrive({ key: BOB }),
    arrive({}, "GUS"),
  ];
  for (const word of ["ann", "gus"]) target(word).present.forEach(kick);
  expect(visits.map((each) => !!each.check(""))).toEqual([true, true, false, true]);
  expect(club.isBanned({ key: ANN })).toBe(false);
});

test("a ban of one key holds for the name's others, until it is lifted by either", () => {
  const { home, club, arrive, target, rows } = setUp();
  const visit = arrive({ key: ANN });
  expect([setBan(home, target(LAPTOP), true), setBan(home, target("ann"), true)]).toEqual([
    true,
    false,
  ]);
  expect(visit.check("ANN")).toContain("banned");
  expect(rows().map(({ banned }) => banned)).toEqual([true, true]);
  setBan(home, target("ANN"), false);
  expect(club.isBanned({ key: LAPTOP })).toBe(false);
});

test("a guest is banned by address, and a word that names nobody is an error", () => {
  const { home, club, arrive, target } = setUp();
  arrive({ origin: "192.0.2.7" }, "GUS");
  expect(() => setBan(home, target("GUS"), true)).toThrow("Use the address: 192.0.2.7");
  setBan(home, target("::ffff:192.0.2.7"), true);
  expect([club.isBanned({ origin: "192.0.2.7" }), club.isBanned({ origin: "192.0.2.8" })]).toEqual([
    true,
    false,
  ]);
  expect(() => target("ZED")).toThrow("no player's name");
});

test.each([
  ["192.0.2.7", "192.0.2.7"],
  ["2001:0DB8:0:1:a:b:c:d", "2001:db8:0:1::/64"],
  ["2001:db8:0:1::/64", "2001:db8:0:1::/64"],
  ["192.0.2.700", undefined],
  ["1.2.3", undefined],
  [":-)", undefined],
])("%s is the address %s", (text, origin) => expect(typedOrigin(text)).toBe(origin));

test("removing one key leaves the name and its runs with the other, and removing the name frees it", () => {
  const { home, club, arrive, target } = setUp();
  writeIn(folderOfKey(home, ANN), "saved/1.replay", "");
  const visit = arrive({ key: ANN });
  expect(() => removePlayer(home, target("ANN"))).toThrow("Kick or ban them first");
  visit.end();
  removePlayer(home, target(ANN));
  expect([club.nameOf(ANN), club.nameOf(LAPTOP)]).toEqual(["", "ANN"]);
  expect(readdirSync(join(club.folderOf(LAPTOP), "saved"))).toEqual(["1.replay"]);
  removePlayer(home, target("ANN"));
  expect([claimName(home, BOB, "ANN"), existsSync(folderOfKey(home, LAPTOP))]).toEqual([
    undefined,
    false,
  ]);
});

function aged(path, days) {
  utimesSync(path, Date.now() / 1000 - days * DAY, Date.now() / 1000 - days * DAY);
  return path;
}

test("an unused folder expires, unless it has a name, a saved run or its player here", () => {
  const { home, arrive } = setUp();
  const [recent, here] = ["recent", "here"].map(keyOf);
  const keys = [ANN, BOB, CAT, recent, here];
  writeIn(folderOfKey(home, BOB), "saved/1.replay", "");
  writeIn(folderOfKey(home, CAT), "progress/medals.jsonl", "");
  for (const key of keys) {
    writeIn(folderOfKey(home, key), "settings.json", "{}");
    aged(folderOfKey(home, key), key === recent ? 89 : 91);
  }
  arrive({ key: here });
  expect(finish(keepHouse(home, { keyDays: 90, maxReplayBytes: 1 })).folders).toBe(1);
  expect(keys.filter((key) => !existsSync(folderOfKey(home, key)))).toEqual([CAT]);
});

test("no folder expires while a name may be unreadable", () => {
  const { home } = setUp();
  aged(folderOfKey(home, ANN), 500);
  writeFileSync(rosterPath(home), '{"v":1,"names":["ANN"],"ke');
  expect(finish(keepHouse(home, { keyDays: 90, maxReplayBytes: 1 })).folders).toBe(0);
});

test("past their bound the oldest replays go, and so do stale temporary files", () => {
  const { home } = setUp();
  for (const days of [3, 1, 2]) {
    aged(writeIn(home.replays, `${days}.replay`, "x".repeat(100)), days);
  }
  aged(writeIn(home.replays, "4.replay.0123456789ab.tmp", ""), 1);
  writeIn(home.replays, "5.replay.0123456789ab.tmp", "");
  finish(keepHouse(home, { keyDays: 90, maxReplayBytes: 250 }));
  expect(readdirSync(home.replays).sort()).toEqual([
    "1.replay",
    "2.replay",
    "5.replay.0123456789ab.tmp",
  ]);
});
