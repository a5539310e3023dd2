// Cabinets side by side with a server's rooms between them, on a clock that is wound by hand.
import { join } from "node:path";
import { Rooms } from "../../src/rooms/rooms.ts";
import { scoreRecorder } from "../../src/screens/enter-score.ts";
import { joinRoom, startTogether } from "../../src/screens/together/start.ts";
import { Writes } from "../../src/screens/writes.ts";
import { loadLevelSet } from "../../src/store/levels/level-files.ts";
import { saveSettings } from "../../src/store/settings.ts";
import { testCabinet, testContext } from "../support/cabinet.ts";
import { scratchFolder, writeIn } from "../support/command.ts";

/** Nothing happens in it until somebody goes up, and clearing it takes a few seconds. */
export const TOWER = `game: pacmaze\nname: Tower\n---\n###\n${"#.#\n".repeat(18)}#P#\n###\n`;

export function planOf(level, together, seats, extra = {}) {
  const { set } = loadLevelSet(writeIn(scratchFolder(), "level.txt", level));
  const choices = { first: 0, difficulty: "normal", together, seats: seats.length };
  return { set, seats, choices, ...extra };
}

export function testServer(limits = {}) {
  const shared = testContext();
  const record = scoreRecorder(shared, new Writes(shared, () => {}));
  const rooms = new Rooms({ ...shared, record }, { maxRooms: 5, roomTime: 600, ...limits });

  /** The name stands for a key too. Without one, a guest. */
  function visit(name, start, options) {
    const playerFolder = name && join(shared.home.folder, "players", name);
    if (name) saveSettings(playerFolder, { name }, true);
    const context = { ...shared, rooms, playerFolder, isShared: true, sshLine: "ssh -t example" };
    return testCabinet(start, { ...options, context });
  }

  return {
    ...shared,
    rooms,
    pass: shared.clock.time.pass,
    visit,
    async open(name, plan) {
      const host = visit(name, (cabinet) => startTogether(cabinet, plan));
      const code = (await host.after("")).match(/ROOM ([A-Z]{4})/)?.[1];
      return { ...host, code };
    },
    join: (name, code, options) => visit(name, (cabinet) => joinRoom(cabinet, code), options),
    scores: () => shared.board.tables().flatMap((table) => shared.board.scoresIn(table)),
  };
}

/** ANN and BOB, just as play begins. */
export async function twoAtPlay(together = "coop", level = TOWER) {
  const server = testServer();
  const ann = await server.open("ANN", planOf(level, together, ["own", "open"]));
  const room = server.rooms.find(ann.code);
  const bob = server.join("BOB", ann.code, { cols: 120, rows: 40 });
  await ann.after("", 5000);
  return { server, ann, bob, room, run: room.round.match.run };
}
