// The daily through the real program, whose clock cannot be set.
import { describe, expect, test } from "vitest";
import { readTries } from "../../src/store/progress/tries.ts";
import { arcade, eventually, scratchFolder } from "../support/command.ts";
import { openArcade } from "../support/pty.ts";
import { newKey, startServe, testWith } from "../support/ssh.ts";

const MINUTES_TO_MIDNIGHT = 24 * 60 - Date.now() / 60_000 % (24 * 60);
const COUNTS = "your one try that counts";
const stateOf = ({ stdout }, id) => JSON.parse(stdout).find(({ game }) => game === id);

test("a daily that is still to come is refused", async () => {
  expect(await arcade(["play", "invaders", "--date", "9999-01-01"]))
    .toMatchObject({ status: 2, stderr: expect.stringContaining("still to come") });
});

describe.skipIf(MINUTES_TO_MIDNIGHT < 10)("within one day", () => {
  test("a killed try goes on, in line mode too, and is listed with its line once it is given up", async () => {
    const home = scratchFolder();
    const terminal = openArcade(["daily", "escape"], { home });
    await terminal.see(COUNTS);
    terminal.signal("SIGKILL");
    await terminal.exited();
    const plain = () => arcade(["daily", "escape", "--plain"], { home, input: "q\n" });
    const { stdout } = await plain();
    const share = stdout.trimEnd().split("\n").at(-1);
    expect([stdout, share])
      .toEqual([
        expect.stringContaining(COUNTS),
        expect.stringMatching(/^Escape daily .* streak 1$/),
      ]);
    expect((await plain()).stdout).toContain("you have had today's try");
    expect(stateOf(await arcade(["daily", "--json"], { home }), "escape"))
      .toMatchObject({ status: "played", score: 0, streak: 1, share });
  });

  test("of several processes at once, one gets the try", async () => {
    const home = scratchFolder();
    const all = [1, 2, 3].map(() => arcade(["daily", "escape", "--plain"], { home, input: "q\n" }));
    await Promise.all(all);
    expect(readTries(`${home}/.arcade`).entries).toHaveLength(1);
  });

  testWith("ssh")("on a server a key has its own try, which outlasts a dropped line", async () => {
    const server = await startServe();
    const key = newKey();
    const first = server.open("daily pacmaze", { key });
    await first.see(COUNTS);
    first.signal("SIGKILL");
    await server.logs("daily pacmaze");
    const listed = async (options) => stateOf(await server.run("daily --json", options), "pacmaze");
    await eventually(async () => (await listed({ key })).status === "unfinished");
    expect(await listed({})).toMatchObject({ status: "open", streak: 0 });
    const second = server.open("play pacmaze --mode daily", { key });
    await second.see("PAUSED");
    second.type("qy");
    expect(await second.exited()).toBe(0);
    expect(second.text()).toMatch(/Pac-maze daily .* streak 1/);
  });
});
