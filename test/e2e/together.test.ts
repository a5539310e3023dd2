// Each kind of game together, from the first line typed to its results.
import { expect, test } from "vitest";
import { TOWER } from "../rooms/support.ts";
import { arcade, eventually, scratchFolder, writeIn } from "../support/command.ts";
import { listedScores } from "../support/levels.ts";
import { KEY, modesOf, openArcade, RESTORED } from "../support/pty.ts";
import { newKey, startServe, testWith } from "../support/ssh.ts";

const RESULTS = /YOU WIN|GAME OVER/;
const WON = { coop: /TEAM SCORE/, race: /wins!|A tie!/, versus: /wins!|A tie!/ };

async function nameIs(terminal, name) {
  await terminal.see("Type your name");
  terminal.type(`${name}\r`);
  await terminal.see(new RegExp(`${name} +you`));
}

/** Taps `key` until the results are up, since a pause or a new turn may swallow any one tap. */
function tapToResults(terminal, key) {
  let tappedAt = 0;
  return terminal.until(() => {
    if (Date.now() - tappedAt > 300) {
      tappedAt = Date.now();
      terminal.type(key);
    }
    return RESULTS.test(terminal.text());
  }, RESULTS);
}

for (const kind of ["coop", "race", "versus"]) {
  testWith("ssh")(`${kind} over SSH, with a line that drops and comes back`, async () => {
    const home = scratchFolder();
    writeIn(home, ".arcade/levels/tower.txt", TOWER);
    const server = await startServe(["--open", "--public-address", "arcade.example"], home);
    const [annsKey, bobsKey] = [newKey(), newKey()];
    const ann = server.open(`play tower --players 3 --together ${kind}`, { key: annsKey });
    const [, code] = await ann.see(`ssh -t -p ${server.port} arcade.example join`)
      .then(() => ann.see(/join ([A-Z]{4})/));
    await nameIs(ann, "ANN");
    await ann.until(() => modesOf(ann).mouse === "none", "a line that can be selected");
    const bob = server.open(`join ${code.toLowerCase()}`, { key: bobsKey, cols: 132, rows: 43 });
    await nameIs(bob, "BOB");
    expect(JSON.parse((await server.run("rooms --json")).stdout)).toMatchObject([
      { code, game: "pacmaze", mode: "campaign", together: kind, seats: 3, taken: 2 },
    ]);
    const guest = server.open("join --ascii", { cols: 100, rows: 30 });
    await Promise.all([ann, bob, guest].map((each) => each.see("SCORE")));

    // The pause keeps the short level from ending while BOB is away.
    ann.type("p");
    await bob.see("ANN has paused");
    bob.signal("SIGKILL");
    await server.logs(bobsKey.fingerprint.replaceAll("+", "\\+"));
    expect(await server.run(`join ${code}`, { key: newKey() }))
      .toMatchObject({ status: 1, stderr: `arcade: Room ${code} is full.\n` });
    const back = server.open("", { key: bobsKey, cols: 90, rows: 28 });
    await back.see("SCORE");
    if (ann.text().includes("PAUSED")) ann.type("p");

    await Promise.all([ann, back, guest].map((each) => tapToResults(each, KEY.up)));
    for (const each of [ann, back]) await each.see(WON[kind]);
    await back.see(/2 BOB.*you/);
    const scores = await eventually(async () => {
      const listed = await listedScores(home);
      return listed.length > 0 && listed;
    });
    expect(scores[0]).toMatchObject({ players: 3, together: kind });
    expect(await arcade(["replay", scores[0].id, "--verify"], { home })).toMatchObject({
      status: 0,
    });
    await ann.see("Main menu");
    ann.type("q");
    expect([await ann.exited(), modesOf(ann)]).toEqual([0, RESTORED]);
  });
}

test("two at one keyboard play co-op to its results, and both put their names to it", async () => {
  const home = scratchFolder();
  const terminal = openArcade(["play", writeIn(home, "tower.txt", TOWER), "--players", "2"], {
    home,
    // A short window shows the keys only for the first seconds.
    rows: 30,
  });
  await terminal.see(/\[1\].*\[2\] wasd/);
  await tapToResults(terminal, `${KEY.up}w`);
  for (const [seat, name] of ["ann", "bob"].entries()) {
    await terminal.see(`PLAYER ${seat + 1}`);
    terminal.type(`${KEY.backspace.repeat(3)}${name}\r`);
  }
  await terminal.see("2 BOB");
  terminal.type("q");
  expect([await terminal.exited(), modesOf(terminal)]).toEqual([0, RESTORED]);
  expect(await listedScores(home)).toMatchObject([{ team: ["ANN", "BOB"], players: 2 }]);
});
