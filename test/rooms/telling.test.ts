// What players and spectators of a game together are told.
import { expect, test } from "vitest";
import { GAMES } from "../../src/games/list.ts";
import { openInstructions } from "../../src/screens/menu/instructions.ts";
import { lobbyLines } from "../../src/screens/online/lobby.ts";
import { openSpectating } from "../../src/screens/online/spectate.ts";
import { startTogether } from "../../src/screens/together/start.ts";
import { rulesOf } from "../../src/screens/together/wording.ts";
import { testCabinet } from "../support/cabinet.ts";
import { LEVELS } from "../support/levels.ts";
import { KEY } from "../support/pty.ts";
import { planOf, testServer, TOWER } from "./support.ts";

function pairAt(level, together) {
  return testCabinet((cabinet) => startTogether(cabinet, planOf(level, together, ["own", "own"])));
}

function visitorOf({ cabinet }, number) {
  const [name, match, seat] = [cabinet.settings.name, cabinet.match, cabinet.seat];
  return { number, spectators: 0, name: () => name, match: () => match, seat: () => seat };
}

test("t at a custom set's instructions plays it together", async () => {
  const { set } = planOf(TOWER, "coop", []);
  const { after, cabinet } = testCabinet((cabinet) => openInstructions(cabinet, set));
  expect(await after("")).toMatch(/t together .*q back/);
  expect(await after("t")).toMatch(/PLAY TOGETHER[^]*1: Tower/);
  expect(await after("qrt")).toMatch(/Level or rush +. rush/);
  await after("\r", 100);
  expect(cabinet.match.run.setup).toMatchObject({
    seats: 2,
    mode: "rush",
    levels: [{ name: "Tower" }],
  });
});

test("help at a shared keyboard has the kind's rules and each one's keys", async () => {
  const { after } = pairAt(LEVELS.range, "coop");
  const keys = /Player 1:.*m fire[^]*Player 2: +ad move +Space fire/;
  const [together, game] = [await after("?"), await after("?")];
  expect(together).toContain("One field, one team");
  expect(game).toContain("Shoot every alien");
  for (const page of [together, game]) {
    expect(page).toMatch(keys);
    expect(page).not.toMatch(/hjkl|q quit/);
  }
});

test("the rules of every kind fit the help", () => {
  for (const game of GAMES) {
    for (const kind of game.about.together) {
      for (const lines of [rulesOf(game, kind, false), rulesOf(game, kind, true)]) {
        expect(lines.length).toBeLessThanOrEqual(5);
        expect(lines.filter(({ length }) => length > 74)).toEqual([]);
      }
    }
  }
});

test("each half of a split screen names its own player's keys", async () => {
  const { after } = pairAt("game: escape\n---\n#######\n#M P  E\n#######\n", "race");
  await after("", 2000);
  expect(await after(`${KEY.left}a`, 1500)).toMatch(
    /N steps back, M starts again[^]*E steps back, Space starts again/,
  );
});

test("the list of players names the kind, and a spectator follows the chosen racer", async () => {
  // A small window has no room for three lanes.
  const server = testServer();
  const ann = await server.open("ANN", planOf(TOWER, "race", ["own", "open", "bot"]));
  const bob = server.join("BOB", ann.code);
  await ann.after("", 5000);
  const { run } = ann.cabinet.match;
  await bob.after(KEY.up, 1000);
  const visitors = [ann, bob].map(visitorOf);
  const { score } = run.game.status(run.lanes[1].state).seats[0];
  expect(lobbyLines(visitors).slice(1)).toEqual([
    expect.stringMatching(/^ANN #0 +Pac-maze race +1 +normal +0 /),
    expect.stringMatching(new RegExp(`^BOB #1 +Pac-maze race +1 +normal +${score} `)),
  ]);
  const cat = server.visit("CAT", (each) => openSpectating(each, visitors[0], () => visitors));
  expect(await cat.after("", 20)).toMatch(/^ SCORE 0 .*player 1 ANN[^]*seat 1 of 3 \(race\)/);
  await ann.after(KEY.up, 12_000);
  expect(await cat.after("", 200)).toMatch(/PLAYER \d BO[BT] WINS/);
});
