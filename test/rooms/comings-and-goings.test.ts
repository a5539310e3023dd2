// Seats change hands, and scores and wins stay with those who earned them.
import { expect, test } from "vitest";
import { LEVELS } from "../support/levels.ts";
import { KEY } from "../support/pty.ts";
import { planOf, testServer, TOWER, twoAtPlay } from "./support.ts";

const RENAME = `${KEY.down.repeat(2)}\r`;
const namesOn = (server) => server.scores().map(({ name }) => name).sort();

/** BOB has won, and the results are up. */
async function raced() {
  const all = await twoAtPlay("race");
  await all.bob.after(KEY.up, 500);
  await all.ann.after(KEY.up, 12_000);
  return all;
}

test("one who joins at the results gets neither the score nor the wins of who has left", async () => {
  const { server, ann, bob, room } = await raced();
  await bob.after("q");
  const cat = server.join("CAT", ann.code);
  expect(await cat.after("", 1500)).toMatch(/GAME OVER[^]*BOB \(2\) wins[^]*2 BOB.*gone/);
  await cat.after(`${RENAME}kit\r`);
  expect([room.nameOf(1), room.places[1].wins]).toEqual(["KIT", 0]);
  expect(namesOn(server)).toEqual(["ANN", "BOB"]);
});

test("a racer who finishes and leaves keeps the score, though another takes the seat", async () => {
  const { server, ann, bob } = await twoAtPlay("race");
  await bob.after(KEY.up, 8000);
  await bob.after("qy");
  server.join("CAT", ann.code);
  await ann.after(KEY.up, 12_000);
  expect(namesOn(server)).toEqual(["ANN", "BOB"]);
});

test("a racer who has finished keeps the score when the race is broken off", async () => {
  const { server, ann, bob } = await twoAtPlay("race");
  await ann.after(KEY.up, 300);
  await ann.after(KEY.down);
  await bob.after(KEY.up, 8000);
  await bob.after("qy");
  expect(await ann.after("q")).toContain("Nobody gets a score");
  await ann.after("y");
  expect(namesOn(server)).toEqual(["BOB"]);
});

test("a guest whose line drops comes back to the same name", async () => {
  const server = testServer();
  const ann = await server.open("ANN", planOf(TOWER, "race", ["own", "open"]));
  const guest = server.join(undefined, ann.code);
  await guest.after("ngus\r", 6000);
  guest.cabinet.close(1);
  await server.join(undefined, ann.code).after(KEY.up);
  await ann.after(KEY.up, 12_000);
  expect(namesOn(server)).toEqual(["ANN", "GUS"]);
});

test("reading the help while a bot races wins nothing", async () => {
  const { ann, bob, room } = await twoAtPlay("race");
  await bob.after("?", 2000);
  await ann.after(KEY.up, 14_000);
  expect(await bob.after("")).toMatch(/GAME OVER[^]*BOT \(2\) wins[^]*A bot played too much/);
  expect(room.places.map(({ wins }) => wins)).toEqual([0, 0]);
});

test("no bot solves a room for one who reads the help", async () => {
  const { bob, run } = await twoAtPlay("race", LEVELS.door);
  await bob.after("?", 8000);
  expect(run.lanes.map(({ outcome }) => outcome)).toEqual(["playing", "playing"]);
});

test("one who aims with the mouse and never clicks again has not walked away", async () => {
  const { ann, bob, room } = await twoAtPlay("coop", LEVELS.range);
  await bob.after("\x1b[<0;5;20M\x1b[<0;5;20m");
  for (let column = 6; column < 11; column++) await bob.after(`\x1b[<35;${column};20M`, 4500);
  await ann.after("");
  expect(room.round.match.names).toEqual(["BOT", "BOB"]);
});

test("whoever has been there longest may start, in whichever seat", async () => {
  const server = testServer();
  const ann = await server.open("ANN", planOf(TOWER, "coop", ["open", "own", "open"]));
  expect(await server.join("BOB", ann.code).after("\r")).toContain("Waiting for 1 more");
  expect(await ann.after("\r")).toContain("STARTING");
});

test("a rematch is off once the only one who wanted it has left", async () => {
  const { ann, bob } = await raced();
  await bob.after("\r");
  await bob.after("q");
  expect(await ann.after("", 25_000)).toContain("BOB (2) wins");
});

test("two equal scores are not both told that they are second", async () => {
  const { ann, bob } = await raced();
  const screens = [await ann.after(""), await bob.after("")];
  expect(screens.map((text) => text.match(/A new high score|Number \d/)?.[0]).sort())
    .toEqual(["A new high score", "Number 2"]);
});
