// `join` and `rooms`, which only the visitors of `arcade serve` have.
import type { Command } from "commander";
import type { Room } from "../../rooms/room.ts";
import { menuOnRequest } from "../../screens/menu/menu.ts";
import { roomLines, takenSeats } from "../../screens/together/rooms.ts";
import { joinRoom } from "../../screens/together/start.ts";
import { togetherOf } from "../../screens/together/wording.ts";
import { jsonLines } from "../json-lines.ts";
import { withLookOptions } from "../options.ts";
import { failure, folderOf, printed, type Reply, screenRequest, type Visit } from "./request.ts";

const HOW_TO_OPEN = 'Open one with "play GAME --players 2".';

function roomFields(room: Room): Record<string, unknown> {
  const { code, plan: { set }, choices: { mode = "campaign", difficulty }, places, phase } = room;
  const game = set.game.about.id;
  const seats = { seats: places.length, taken: takenSeats(room) };
  return {
    code,
    game,
    mode,
    together: togetherOf(room),
    ...seats,
    level: set.name,
    difficulty,
    phase,
  };
}

export function addRooms(program: Command, visit: Visit, reply: Reply): void {
  if (!visit.server) return;
  const { rooms } = visit.server;
  const join = program.command("join").description(
    "join a room, or the one that has waited longest",
  )
    .argument("[code]", "the room's four letters");
  withLookOptions(join).action((code?: string) => {
    const room = rooms.find(code, folderOf(visit));
    if (typeof room === "string") {
      const advice = code === undefined ? ` ${HOW_TO_OPEN}` : "";
      return reply(failure(room + advice));
    }
    reply(screenRequest(join, (cabinet) => joinRoom(cabinet, room.code, menuOnRequest(cabinet))));
  });
  program.command("rooms").description("list the rooms that have a free seat")
    .option("--json", "print a JSON array")
    .action(({ json }: { json?: true }) => {
      const open = rooms.listed();
      reply(printed(json ? jsonLines(open.map(roomFields)) : roomLines(open, visit.narrow)));
    });
}
