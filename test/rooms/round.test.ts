// A round with company: nobody can stop or speed the others, and what it puts in the tables.
import { expect, test } from "vitest";
import { seatScores } from "../../src/engine/run.ts";
import { returnToSeat } from "../../src/screens/together/start.ts";
import { replayPath } from "../../src/store/replays.ts";
import { KEY } from "../support/pty.ts";
import { loadAttempt } from "../support/replays.ts";
import { planOf, testServer, TOWER, twoAtPlay } from "./support.ts";

const ANSWER = "\x1b[0n";
/** How many ticks pass while `action` is done. */
async function ticksDuring(run, action) {
  const before = run.tick;
  await action();
  return run.tick - before;
}

test("each one's keys move only their own seat, and show at once", async () => {
  const { bob, run } = await twoAtPlay("race");
  expect(await ticksDuring(run, () => bob.after(KEY.up))).toBe(1);
  await bob.after("", 1000);
  expect(seatScores(run).map(Boolean)).toEqual([false, true]);
});

test("everyone hammering on keys does not speed the game", async () => {
  const { server, ann, bob, run } = await twoAtPlay("race");
  const ticks = await ticksDuring(run, () => {
    for (let ms = 0; ms < 2000; ms += 2) {
      for (const { cabinet } of [ann, bob]) cabinet.terminal.receive(Buffer.from(KEY.left));
      server.pass(2);
    }
  });
  expect(Math.abs(ticks - 120)).toBeLessThanOrEqual(3);
});

test("a bot plays for one whose line drops, and only their key gets the seat back", async () => {
  const { server, ann, bob, room, run } = await twoAtPlay("race");
  bob.cabinet.close(1);
  await ann.after("", 600);
  expect(room.round.match.names).toEqual(["ANN", "BOT"]);
  expect(seatScores(run)[1]).toBeGreaterThan(0);
  expect(server.rooms.find(ann.code, "another key")).toBe(`Room ${ann.code} is full.`);
  const again = server.visit("BOB", (cabinet) => returnToSeat(cabinet));
  expect(await again.after("")).toContain("SCORE");
  await ann.after("", 100);
  expect(room.round.match.names).toEqual(["ANN", "BOB"]);
});

test("a frozen terminal stops nobody, and is replaced by the same key's next one", async () => {
  const { server, ann, bob, room, run } = await twoAtPlay("race");
  // It answers every probe so far, and then falls silent.
  await bob.after(ANSWER.repeat(5) + KEY.up, 500);
  await bob.after(ANSWER.repeat(5), 500);
  expect(await ticksDuring(run, () => ann.after("", 1500))).toBeGreaterThanOrEqual(88);
  expect(room.round.match.names).toEqual(["ANN", "BOT"]);
  await server.visit("BOB", (cabinet) => returnToSeat(cabinet)).after("");
  server.pass(5000);
  expect((await bob.cabinet.closed).messages.join()).toContain("Your seat has moved");
  expect(room.members).toHaveLength(2);
});

test("help, or a window that is too small, holds up nobody else", async () => {
  const { ann, bob, room, run } = await twoAtPlay("race");
  await bob.after("?");
  expect(await ticksDuring(run, () => ann.after("", 500))).toBeGreaterThanOrEqual(28);
  await bob.after(" ");
  bob.resize(20, 5);
  expect(await ticksDuring(run, () => ann.after("", 500))).toBeGreaterThanOrEqual(28);
  expect(room.round.match.names[1]).toBe("BOT");
});

test("a bot takes over from one who has walked away, until their next key", async () => {
  const { ann, bob, room } = await twoAtPlay("race");
  await ann.after("", 15_000);
  await ann.after(KEY.left, 5500);
  expect(await bob.after("")).toContain("A bot is playing for you");
  await bob.after(KEY.left, 100);
  expect(room.round.match.names).toEqual(["ANN", "BOB"]);
});

test("a pause is everyone's, ends by itself, and can be had only twice", async () => {
  const { ann, bob, run } = await twoAtPlay("race");
  await ann.after("p");
  expect(await bob.after("p")).toMatch(/PAUSED[^]*ANN has paused[^]*30 s/);
  expect(await ticksDuring(run, () => bob.after("", 30_000))).toBe(0);
  expect(await bob.after("")).toContain("GO IN 3");
  await ann.after("", 1600);
  await ann.after("p", 5000);
  expect(await bob.after("p")).toContain("GO IN 3");
  await ann.after("", 1600);
  expect(await ann.after("p")).toContain("used up your pauses");
  expect(await ticksDuring(run, () => bob.after("", 500))).toBeGreaterThan(20);
});

test("pauses do not come back with a new connection", async () => {
  const { server, ann, room } = await twoAtPlay("race");
  await ann.after("ppp");
  ann.cabinet.close(1);
  await server.join("ANN", ann.code).after("");
  expect(room.round.pausesLeft(0)).toBe(0);
});

test("a race has a winner, a score for each with its replay, and a rematch", async () => {
  const { server, ann, bob, room, run } = await twoAtPlay("race");
  await bob.after(KEY.up, 500);
  await ann.after(KEY.up, 12_000);
  expect(await bob.after("")).toMatch(
    /YOU WIN[^]*BOB \(2\) wins[^]*1st +2 BOB.*1 win[^]*2nd +1 ANN/,
  );
  expect(await ann.after("")).toContain("GAME OVER");
  const scores = server.scores();
  expect(scores.map(({ name }) => name).sort()).toEqual(["ANN", "BOB"]);
  for (const { id, ...score } of scores) {
    expect(score).toMatchObject({ together: "race", players: 2, score: 180 });
    const { recording, names } = loadAttempt(replayPath(server.home, id));
    expect([recording.run.tick, names]).toEqual([run.tick, ["ANN", "BOB"]]);
  }
  await ann.after("\r");
  expect(await bob.after("")).toMatch(/ANN.*ready[^]*or in 20 s/);
  await bob.after("\r", 3000);
  expect([room.phase, room.round.match.run.tick]).toEqual(["playing", 0]);
});

test("one who does not answer cannot put a rematch off, and one who leaves is waited for", async () => {
  const { ann, bob, room } = await twoAtPlay("race");
  const race = async () => {
    await bob.after(KEY.up);
    await ann.after(KEY.up, 14_000);
  };
  await race();
  expect(await ann.after("\r", 21_000)).toContain("STARTING");
  await ann.after("", 2500);
  await race();
  await bob.after("q");
  expect(await ann.after("\r")).toContain(`join ${room.code}`);
});

test("a seat that a bot has raced earns no score", async () => {
  const { server, ann, bob } = await twoAtPlay("race");
  bob.cabinet.close(1);
  await ann.after(KEY.up, 12_000);
  expect(server.scores().map(({ name }) => name)).toEqual(["ANN"]);
});

test("a team has one score, and a guest puts a name on it afterwards", async () => {
  const server = testServer();
  const ann = await server.open("ANN", planOf(TOWER, "coop", ["own", "open"]));
  const guest = server.join(undefined, ann.code);
  await ann.after("", 5000);
  await ann.after(KEY.up, 12_000);
  expect(server.scores()).toMatchObject([{ team: ["ANN", "???"], together: "coop", players: 2 }]);
  expect(await guest.after("")).toContain("Type your name");
  await guest.after("gus\r");
  expect(server.scores()).toMatchObject([{ name: "ANN", team: ["ANN", "GUS"] }]);
  expect(server.scores()[0].bots).toBeUndefined();
  expect(await ann.after("")).toMatch(/YOU WIN[^]*TEAM SCORE[^]*2 GUS/);
});

test("a team that drops out is waited for, and then keeps what it has scored", async () => {
  const { server, ann, bob, run } = await twoAtPlay();
  await ann.after(KEY.up, 600);
  for (const { cabinet } of [ann, bob]) cabinet.close(1);
  expect(await ticksDuring(run, () => server.pass(119_000))).toBe(0);
  expect(server.scores()).toEqual([]);
  server.pass(1000);
  expect(server.scores()).toMatchObject([{
    team: ["ANN", "BOB"],
    score: seatScores(run)[0] + seatScores(run)[1],
  }]);
  expect(server.rooms.find(ann.code)).toContain("There is no room");
});
