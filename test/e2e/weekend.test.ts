// A club's weekend competition, from the host's first command to the published result.
import { expect } from "vitest";
import { arcade, eventually, scratchFolder, writeIn } from "../support/command.ts";
import { listedScores } from "../support/levels.ts";
import { KEY, modesOf, RESTORED } from "../support/pty.ts";
import { newKey, startServe, testWith } from "../support/ssh.ts";

const HOUR_MS = 60 * 60 * 1000;
const fromNow = (hours) => `${new Date(Date.now() + hours * HOUR_MS).toISOString().slice(0, 16)}Z`;

/** Three steps to the right win it. Each step to and fro before that costs points. */
const CUP = `game: escape
name: Spring Cup
seed: 41
opens: ${fromNow(-1)}
closes: ${fromNow(47)}
tries: 2
---
#####
#P..E
#####
`;
const DETOUR = KEY.right + KEY.left;

async function begin(server, key, card) {
  const player = server.open("play cup", { key });
  await player.see(card);
  player.type(KEY.enter);
  await player.seeNo(card);
  return player;
}

async function win(player, detours) {
  player.type(DETOUR.repeat(detours) + KEY.right.repeat(3));
  await player.see("YOU WIN");
}

async function leave(player) {
  player.type(KEY.ctrlC);
  await player.exited();
}

testWith("ssh", "ssh-keygen")("three keys and a guest hold a competition", async () => {
  const home = scratchFolder();
  const host = (...words) => arcade(words, { home });
  const tries = (count) =>
    eventually(async () => {
      const scores = await listedScores(home, "--level", "cup", "--all");
      return scores.length === count && scores;
    });
  const [ann, bob, cat] = [newKey(), newKey(), newKey()];
  writeIn(home, ".arcade/motd.txt", "The Spring Cup runs until Sunday.\n");
  expect((await host("levels", "install", writeIn(home, "cup.txt", CUP))).status).toBe(0);
  let server = await startServe(["--open"], home);

  // ANN claims her name in the menu, where the competition is. Nobody else gets it after that.
  const menu = server.open("", { key: ann });
  await menu.see(/runs until Sunday[^]*Type your name/);
  menu.type("ann\r");
  await menu.see(/Spring Cup +\d+ ?[dh]/);
  await leave(menu);
  expect(await server.run("name ann", { key: cat }))
    .toMatchObject({ status: 1, stderr: expect.stringContaining("ANN belongs to another key") });
  expect((await server.run("name ann")).status).toBe(1);
  for (const [key, name] of [[bob, "BOB"], [cat, "CAT"]]) {
    expect((await server.run(`name ${name}`, { key })).stdout).toBe(`${name}\n`);
  }

  // Her second try is the better one. A third is practice, as all of a guest's are.
  for (
    const [key, card, detours] of [
      [ann, "try 1 of 2", 3],
      [ann, "try 2 of 2", 1],
      [ann, "Practice", 0],
      [undefined, "Practice", 0],
      [cat, "try 1 of 2", 0],
    ]
  ) {
    const player = await begin(server, key, card);
    await win(player, detours);
    await leave(player);
  }
  const [best] = await tries(3);
  expect(best.name).toBe("CAT");

  // The host checks the leader's replay, bans them in mid-game and removes the score.
  expect((await host("replay", best.id, "--verify")).status).toBe(0);
  const cheat = await begin(server, cat, "try 2 of 2");
  expect((await host("players", "ban", "cat")).stdout).toBe("Banned CAT.\n");
  expect([await cheat.exited(), modesOf(cheat)]).toEqual([1, RESTORED]);
  expect(cheat.text()).toContain("the host has banned you");
  expect((await host("scores", "remove", best.id)).status).toBe(0);

  // A restart catches BOB in his first try, and he goes on with the same one.
  const caught = await begin(server, bob, "try 1 of 2");
  caught.type(DETOUR.repeat(2));
  await caught.see(/TURNS? 4/);
  server.child.kill("SIGTERM");
  expect([await server.exited(), await caught.exited()]).toEqual([0, 1]);
  server = await startServe(["--open"], home);
  const back = await begin(server, bob, /PAUSED[^]*try 1 of 2/);
  await back.see(/TURNS? 4/);
  await win(back, 0);
  await leave(back);
  await tries(3);

  expect(await server.run("scores", { key: cat })).toMatchObject({ status: 1, stdout: "" });
  const players = JSON.parse((await host("players", "--json")).stdout);
  expect(players.map(({ name, fingerprint, banned }) => [name, fingerprint, banned]).sort())
    .toEqual([
      ["ANN", ann.fingerprint, false],
      ["BOB", bob.fingerprint, false],
      ["CAT", cat.fingerprint, true],
    ]);
  const { stdout: csv } = await host("scores", "--level", "Spring Cup", "--csv");
  const [heading, ...rows] = csv.trim().split(/\r?\n/).map((line) => line.split(","));
  const column = (name) => rows.map((row) => row[heading.indexOf(name)]);
  expect([column("rank"), column("name")]).toEqual([["1", "2"], ["ANN", "BOB"]]);
  expect(Number(column("score")[0])).toBeLessThan(best.score);
  // The seed is kept from visitors until it closes.
  expect((await server.run("scores --level cup --csv", { key: ann })).stdout)
    .toBe(csv.replaceAll(",41,competition", ",,competition"));
});
