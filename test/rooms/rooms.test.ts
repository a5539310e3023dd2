// Finding each other: codes, the waiting room, limits and expiry.
import { expect, test } from "vitest";
import { openTogether } from "../../src/screens/together/rooms.ts";
import { parseAddress, sshLineTo } from "../../src/server/address.ts";
import { KEY } from "../support/pty.ts";
import { planOf, testServer, TOWER, twoAtPlay } from "./support.ts";

const forTwo = (extra) => planOf(TOWER, "race", ["own", "open"], extra);
const lastWords = async ({ cabinet }) => (await cabinet.closed).messages.join(" ");

test("the waiting room shows the line to send, and counts down once it is full", async () => {
  const server = testServer();
  const ann = await server.open("ANN", planOf(TOWER, "race", ["own", "open", "open", "bot"]));
  expect(await ann.after("")).toContain(`ssh -t example join ${ann.code}`);
  const bob = server.join("BOB", ann.code.toLowerCase());
  expect(await bob.after("\r")).toMatch(
    /1 ANN[^]*2 BOB +you[^]*3 \.\.\. +free[^]*4 BOT[^]*1 more player/,
  );
  server.join(undefined, ann.code);
  expect(await ann.after("", 1000)).toMatch(/3 P3[^]*STARTING IN 2/);
  expect(await bob.after("", 2000)).toContain("SCORE");
});

test("one who leaves during the countdown stops it", async () => {
  const server = testServer();
  const ann = await server.open("ANN", forTwo());
  await server.join("BOB", ann.code).after("q", 1000);
  expect(await ann.after("", 9000)).toContain("Waiting for 1 more player");
});

test("the first may start with bots, and a latecomer takes over from one", async () => {
  const server = testServer();
  const ann = await server.open("ANN", forTwo());
  const room = server.rooms.find(ann.code);
  await ann.after("\r", 2000);
  expect(room.round.match.names).toEqual(["ANN", "BOT"]);
  await server.join("BOB", ann.code).after("", 100);
  await ann.after("", 100);
  expect(room.round.match.names).toEqual(["ANN", "BOB"]);
});

test("quick join takes the room that has waited longest, and never a private one", async () => {
  const server = testServer();
  const hidden = await server.open("AAA", forTwo({ isPrivate: true }));
  expect(server.rooms.find(undefined)).toBe("No room is waiting for players.");
  const [older, newer] = [await server.open("BBB", forTwo()), await server.open("CCC", forTwo())];
  expect(server.rooms.listed().map(({ code }) => code)).toEqual([older.code, newer.code]);
  const visitor = server.visit("DDD", openTogether);
  expect(await visitor.after("")).not.toContain(hidden.code);
  expect(await visitor.after("\r")).toContain(`ROOM ${older.code}`);
  expect(await server.join("EEE", hidden.code).after("")).toContain("STARTING");
});

test("the menu asks for a code again if it is wrong or its room is full", async () => {
  const { server, ann } = await twoAtPlay();
  const visitor = server.visit("CAT", openTogether);
  expect(await visitor.after(`${KEY.down}\r`)).toContain("four letters");
  expect(await visitor.after("aeio\r")).toContain("There is no room AEIO");
  expect(await visitor.after(`\x15${ann.code}\r`)).toContain(`Room ${ann.code} is full`);
});

test("a room can be opened from the menu, with bots in any seat", async () => {
  const server = testServer();
  const ann = server.visit("ANN", openTogether);
  await ann.after(`${KEY.down.repeat(2)}\r`);
  expect(await ann.after(KEY.down.repeat(5) + KEY.right.repeat(2))).toContain(
    "Take a seat yourself",
  );
  const screen = await ann.after(`${KEY.down.repeat(2)}${KEY.right}\r`);
  expect(screen).toMatch(/FireFighter co-op[^]*1 BOT[^]*2 \.\.\.[^]*3 ANN +you/);
});

test("a room that nobody comes to closes, with a warning, and leaves no timer", async () => {
  const server = testServer({ roomTime: 90 });
  const ann = await server.open("ANN", forTwo());
  expect(await ann.after("", 60_000)).toContain("closes in 30 s");
  await ann.after("", 30_000);
  server.pass(10_000);
  expect(await lastWords(ann)).toContain("Nobody came");
  expect(server.rooms.find(ann.code)).toContain("There is no room");
  expect(server.clock.time.pendingTimers()).toBe(0);
});

test("past the limit of rooms an abandoned one makes way, and otherwise the answer is no", async () => {
  const server = testServer({ maxRooms: 1 });
  const ann = await server.open("ANN", forTwo());
  const refused = await server.open("BOB", forTwo());
  server.pass(2000);
  expect(await lastWords(refused)).toContain("all the rooms that it can hold (1)");
  await ann.after("\r", 2000);
  ann.cabinet.close(1);
  expect(server.rooms.awaiting(ann.playerFolder)?.code).toBe(ann.code);
  expect((await server.open("BOB", forTwo())).code).toMatch(/^[A-Z]{4}$/);
  expect(server.rooms.awaiting(ann.playerFolder)).toBeUndefined();
});

test.each([
  ["games.example.org", "ssh -t games.example.org"],
  ["play@example.org:2200", "ssh -t -p 2200 play@example.org"],
  ["[2001:db8::1]:22", "ssh -t 2001:db8::1"],
])("the public address %s is typed as %s", (text, line) => {
  expect(sshLineTo(parseAddress(text), "-t")).toBe(line);
});

test.each(["", "-oProxyCommand=x", "a b", "host:0", "host:70000", "a;b"])(
  "%j is no address",
  (text) => {
    expect(parseAddress(text)).toBeUndefined();
  },
);
