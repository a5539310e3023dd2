import { expect, test } from "vitest";
import { invaders } from "../../src/games/invaders/game.ts";
import { openInstructions } from "../../src/screens/menu/instructions.ts";
import { builtInSet } from "../../src/store/levels/level-files.ts";
import { loadSettings } from "../../src/store/settings.ts";
import { testCabinet, testContext } from "../support/cabinet.ts";
import { scratchFolder } from "../support/command.ts";

const open = (playerFolder?) =>
  testCabinet((cabinet) => openInstructions(cabinet, builtInSet(invaders)), {
    context: testContext({ playerFolder }),
  });

test.each([
  ["hop", false, "to hop"],
  ["glide", false, "to glide"],
  ["hop", true, "let go to stop"],
])(
  "the instructions and the first wave explain %s (releases: %s)",
  async (cannon, releases, words) => {
    const { cabinet, after } = open();
    // Such a terminal says at once that it has the protocol, and confirms releases only in play.
    await after(releases ? "\x1b[?0u" : "", 1000);
    Object.assign(cabinet.settings, { cannon });
    expect(await after("z", 100)).toMatch(new RegExp(`${words}[^]*Click mouse`));
    await after("\r");
    const wave = await after(releases ? "\x1b[?7u" : "", 2500);
    expect(wave).toContain("SCORE");
    expect(wave).toContain(words);
    expect(await after("", 2000)).not.toContain(words);
  },
);

test("f turns autofire on, which the hints show and the settings keep", async () => {
  const folder = scratchFolder();
  const { cabinet, after } = open(folder);
  await after("", 1000);
  expect(await after("\r", 2500)).toMatch(/f autofire off.*q quit/);
  expect(cabinet.match.run.state.cannons[0].shotsFired).toBe(0);
  expect(await after("f", 1500)).toContain("f autofire on");
  expect(cabinet.match.run.state.cannons[0].shotsFired).toBeGreaterThan(1);
  await expect.poll(() => loadSettings(folder).settings.autofire).toBe("on");
});
