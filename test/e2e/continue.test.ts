import { join } from "node:path";
import { expect, test } from "vitest";
import { listSavedRuns } from "../../src/store/saved-runs.ts";
import { eventually, scratchFolder } from "../support/command.ts";
import { arcadeHere } from "../support/in-process.ts";
import { enterName, listedScores, playLevel } from "../support/levels.ts";
import { KEY, openArcade } from "../support/pty.ts";

test.each([
  ["a hang-up", (terminal) => terminal.hangUp()],
  ["SIGTERM", (terminal) => terminal.signal("SIGTERM")],
  ["Ctrl-C", (terminal) => terminal.type(KEY.ctrlC)],
  ["save and quit", (terminal) => terminal.choose("Save and quit")],
])("after %s the run continues where it was, once, and still verifies", async (_way, leave) => {
  const first = await playLevel("corner");
  const { home } = first;
  first.type(KEY.up);
  await first.see("SCORE 20");
  first.type("p");
  await first.see(/PAUSED[^]*Esc back/);
  const paused = first.text();
  await leave(first);
  await first.exited();

  const [second, rival] = [openArcade([], { home }), openArcade([], { home })];
  await rival.see("Pac-maze, 20 points");
  await second.choose("Continue");
  await second.see(/PAUSED[^]*Esc back/);
  expect(second.text()).toBe(paused);
  await rival.choose("Continue");
  await rival.see("already been continued");
  second.type(`p${KEY.right}`);
  await second.choose("Stop and enter a name");
  await enterName(second, "abc");
  const [{ id, ...score }] = await listedScores(home);
  expect(score).toMatchObject({ score: 40, level: "Corner" });
  expect((await arcadeHere(["replay", id, "--verify"], { home })).status).toBe(0);
});

test("of several saved runs, one can be discarded and another continued", async () => {
  const home = scratchFolder();
  for (const game of ["invaders", "pacmaze"]) {
    await arcadeHere(["sim", game, "--ticks", "500", "--record", `.arcade/saved/${game}.replay`], {
      home,
    });
  }
  const terminal = openArcade([], { home });
  await terminal.choose("Continue");
  await terminal.see(/▸ Pac-maze +built-in/);
  terminal.type("xy");
  await terminal.see(/▸ Invaders +built-in/);
  terminal.type(KEY.enter);
  await terminal.see(/WAVE 1[^]*PAUSED/);
  expect(listSavedRuns(join(home, ".arcade"))).toMatchObject([{ gameId: "invaders" }]);
});

async function pausedAt20() {
  const terminal = await playLevel("corner");
  terminal.type(KEY.up);
  await terminal.see("SCORE 20");
  terminal.type("p");
  await eventually(() => listSavedRuns(join(terminal.home, ".arcade")).length > 0);
  return terminal;
}

test("a kill loses neither a paused run, nor a continued one, nor a score without a name", async () => {
  const first = await pausedAt20();
  const { home } = first;
  const kill = (terminal) => (terminal.signal("SIGKILL"), terminal.exited());
  async function continued() {
    const terminal = openArcade([], { home });
    await terminal.choose("Continue");
    await terminal.see(/SCORE 20[^]*Resume/);
    return terminal;
  }
  await kill(first);
  await kill(await continued());
  const last = await continued();
  last.type(`p${KEY.right}`);
  await last.choose("Stop and enter a name");
  await last.see("Type your name");
  await kill(last);
  expect(await listedScores(home)).toMatchObject([{ score: 40, name: "???" }]);
  expect(listSavedRuns(join(home, ".arcade"))).toEqual([]);
});

test("a run that is open in another arcade moves over when asked", async () => {
  const first = await pausedAt20();
  const second = openArcade([], { home: first.home });
  await second.choose("Continue");
  await second.choose("Yes, move it here");
  await second.see(/SCORE 20[^]*Resume/);
  expect(await first.exited()).toBe(0);
  expect(first.text()).toContain("Your run has moved");
});
