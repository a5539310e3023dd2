// A name belongs to the key that claims it.
import { appendFileSync, cpSync, existsSync, mkdirSync, readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Club } from "../../src/club/club.ts";
import { folderOfKey } from "../../src/club/folders.ts";
import { rosterPath } from "../../src/club/roster.ts";
import { visitorContext } from "../../src/screens/context.ts";
import { openMenu } from "../../src/screens/menu/menu.ts";
import { openWelcome } from "../../src/screens/online/welcome.ts";
import { openPlay } from "../../src/screens/play/play.ts";
import { startTogether } from "../../src/screens/together/start.ts";
import { saveSettings } from "../../src/store/settings.ts";
import { planOf, testServer, TOWER } from "../rooms/support.ts";
import { attemptAt, testCabinet, testContext } from "../support/cabinet.ts";
import { ROOT, writeIn } from "../support/command.ts";
import { KEY } from "../support/pty.ts";
import { ANN, ask, BOB, CAT, keyOf, newHome } from "./support.ts";

const name = (home, key, words = "") => ask(home, `name ${words}`, { key });

function visit(home, key, start) {
  const context = testContext({ home, ...visitorContext(new Club(home), key, {}) });
  return testCabinet(start, { context });
}
const atMenu = (home, key) =>
  visit(home, key, (cabinet) => (openMenu(cabinet), openWelcome(cabinet)));

async function afterWinning(home, key) {
  const player = visit(home, key, (cabinet) => openPlay(cabinet, attemptAt("door")));
  await player.after(KEY.right, 3000);
  const scores = () => player.board.tables().flatMap((table) => player.board.scoresIn(table));
  return { ...player, scores };
}

test("the first key to claim a name has it, in any letter case or alphabet", () => {
  const home = newHome();
  expect(name(home, ANN)).toMatchObject({
    status: 1,
    message: expect.stringContaining("no name yet"),
  });
  expect(name(home, ANN, "ace")).toEqual({ status: 0, output: "ACE\n" });
  expect(name(home, ANN)).toEqual({ status: 0, output: "ACE\n" });
  for (const stolen of ["ACE", "ace", "\u0410CE", "\uff21CE"]) {
    expect(name(home, BOB, stolen)).toMatchObject({
      status: 1,
      message: expect.stringContaining("another key"),
    });
  }
  expect(name(home, undefined, "NEW")).toMatchObject({
    status: 1,
    message: expect.stringContaining("without one"),
  });
});

test.each(["ABCD", "'A B'", "''", "bot", "???", "A\u3164", "\ufb03x"])("%j is no name", (typed) => {
  expect(name(newHome(), ANN, typed).status).toBe(2);
});

test("a key may change its name twice, and keeps the earlier ones", () => {
  const home = newHome();
  expect(["A", "B", "C", "D", "A"].map((each) => name(home, ANN, each).status)).toEqual([
    0,
    0,
    0,
    1,
    0,
  ]);
  expect([name(home, ANN).output, name(home, BOB, "B").status]).toEqual(["A\n", 1]);
});

test("a second key gets the name once both have asked, and brings its saved runs", () => {
  const home = newHome();
  name(home, ANN, "ANN");
  writeIn(folderOfKey(home, BOB), "saved/1.replay", "");
  const [advice] = name(home, BOB, "ANN").message.match(/--add-key \S+/);
  expect(name(home, ANN, advice).output).toContain("name ANN");
  expect(name(home, BOB).status).toBe(1);
  expect([name(home, CAT, "ANN").status, name(home, BOB, "ANN").status]).toEqual([1, 0]);
  expect(new Club(home).folderOf(BOB)).toBe(folderOfKey(home, ANN));
  expect(existsSync(join(folderOfKey(home, ANN), "saved/1.replay"))).toBe(true);
  expect(name(home, ANN, "--add-key ../../x").status).toBe(2);
});

test("a name in the settings of a home without a roster is claimed, by the key that was here last", () => {
  const home = newHome();
  [[BOB, "ANN"], [ANN, "ANN"], [CAT, ""]].forEach(([key, name], order) => {
    saveSettings(folderOfKey(home, key), { name }, true);
    utimesSync(folderOfKey(home, key), 1000 + order, 1000 + order);
  });
  const names = (club) => [ANN, BOB, CAT].map((key) => club.nameOf(key));
  expect(names(new Club(home))).toEqual(["ANN", "", ""]);
  saveSettings(folderOfKey(home, CAT), { name: "CAT" }, true);
  expect(names(new Club(home))).toEqual(["ANN", "", ""]);
});

test("a roster of version 1 opens whole, and a damaged line costs no other", () => {
  const home = newHome();
  mkdirSync(home.folder);
  cpSync(join(ROOT, "test/fixtures/players-v1.jsonl"), rosterPath(home));
  appendFileSync(rosterPath(home), '{"v":1,"names":["TOR\n');
  const warnings = [];
  const club = new Club(home, (text) => warnings.push(text));
  expect(warnings).toEqual([expect.stringContaining("1 damaged line")]);
  expect(name(home, CAT, "CAT").status).toBe(0);
  expect([ANN, keyOf("laptop"), CAT].map((key) => club.nameOf(key))).toEqual(["ÄNN", "ÄNN", "CAT"]);
  expect([club.isClaimed("an"), club.invitationFor(keyOf("phone"))]).toEqual([true, "ÄNN"]);
  expect([club.isBanned({ key: BOB }), club.isBanned({ origin: "2001:db8:0:1::/64" })]).toEqual([
    true,
    true,
  ]);
  expect(readFileSync(rosterPath(home), "utf8")).toContain('["TOR\n');
});

test("the first visit asks for a name until one is claimed", async () => {
  const home = newHome();
  name(home, ANN, "ANN");
  expect(await atMenu(home, BOB).after(`bo${KEY.escape}`, 1000)).not.toContain("WELCOME");
  const second = atMenu(home, BOB);
  expect(await second.after("ann\r")).toContain("ANN belongs to another key");
  expect(await second.after(`${KEY.backspace.repeat(3)}bob\r`)).not.toContain("WELCOME");
  expect(name(home, BOB).output).toBe("BOB\n");
  expect(await atMenu(home, BOB).after("")).not.toContain("WELCOME");
  expect(await atMenu(home, undefined).after("")).not.toContain("WELCOME");
});

test("the welcome is text, and a key sees it again only when it has changed", async () => {
  const home = newHome();
  name(home, ANN, "ANN");
  writeIn(home.folder, "motd.txt", "\ufeff\r\n{red-fg}Hello{/}\x1b[2J\r\n\t/\\  /\\\r\n\r\n");
  const first = atMenu(home, ANN);
  expect(await first.after("")).toMatch(/\{red-fg\}Hello\{\/\}.*\n.* {4}\/\\ {2}\/\\[^]*Any key/);
  expect(await first.after("x")).not.toContain("Hello");
  expect(await atMenu(home, ANN).after("")).not.toContain("Hello");
  expect(await atMenu(home, undefined).after("")).toContain("Hello");
  expect(ask(home, "help").output).toMatch(/^\{red-fg\}Hello[^\x1b]*Usage/);
  writeIn(home.folder, "motd.txt", "Finals é ".repeat(100_000));
  expect(await atMenu(home, ANN).after("")).toMatch(/Finals . Finals[^]*and more/);
});

test("a score goes under the key's name without a question", async () => {
  const home = newHome();
  name(home, ANN, "ANN");
  const { after, scores } = await afterWinning(home, ANN);
  expect(await after("")).not.toContain("Type your name");
  expect(await after("bob\r")).toContain("ANN scored");
  expect(scores()).toMatchObject([{ name: "ANN" }]);
});

test("a guest cannot sign with a claimed name, not even by hanging up, and is marked", async () => {
  const home = newHome();
  name(home, ANN, "ANN");
  const guest = await afterWinning(home, undefined);
  expect(await guest.after("ann\r")).toContain("ANN belongs to another key");
  guest.cabinet.close(1);
  const other = await afterWinning(home, undefined);
  await other.after("gus\r");
  expect(other.scores()).toMatchObject([{ name: "???", guest: true }, {
    name: "GUS",
    guest: true,
  }]);
  expect(name(home, BOB, "GUS").status).toBe(0);
});

test("a guest loses a name once a key has claimed it", async () => {
  const home = newHome();
  const guest = await afterWinning(home, undefined);
  await guest.after("gus\r");
  name(home, BOB, "GUS");
  await guest.after("\r", 100);
  await guest.after(KEY.right, 3000);
  guest.cabinet.close(1);
  expect(guest.scores().map(({ name }) => name)).toEqual(["GUS", "???"]);
});

function inRoom(server, key) {
  const context = { ...server, sshLine: "ssh", ...visitorContext(new Club(server.home), key, {}) };
  const plan = planOf(TOWER, "race", ["own", "open"]);
  return testCabinet((cabinet) => startTogether(cabinet, plan), { context });
}

test("a key without a name is asked in the waiting room, and the game does not wait for it", async () => {
  const server = testServer();
  const [ann, bob] = [inRoom(server, ANN), inRoom(server, BOB)];
  const rooms = server.rooms.listed();
  expect(await ann.after("a")).toMatch(/ssh join [A-Z]{4}[^]*Type your name[^]*Waiting for 1/);
  for (const { code } of rooms) server.join("CAT", code);
  expect(await ann.after("q")).toMatch(/A Q _[^]*STARTING IN 3/);
  await ann.after("\r");
  expect([name(server.home, ANN).output, rooms[0].nameOf(0)]).toEqual(["AQ\n", "AQ"]);
  expect(await bob.after("", 3500)).not.toContain("Type your name");
  expect(rooms[1].phase).toBe("playing");
});

test("a key with a name is not asked there, and reads the whole of a refusal", async () => {
  const server = testServer();
  for (const each of ["AAA", "BBB", "CCC"]) name(server.home, ANN, each);
  const { after } = inRoom(server, ANN);
  expect(await after("")).not.toContain("Type your name");
  expect(await after("nd\r")).toContain("AAA, BBB, CCC.");
});
