// A server's rooms, by their codes.
import { isVacant, isWaitingFor, placeFor } from "./places.ts";
import { Room, type RoomContext, type RoomPlan } from "./room.ts";

interface RoomLimits {
  maxRooms: number;
  roomTime: number;
}

/** Without vowels a code spells nothing, and has no letter that passes for a digit. */
const LETTERS = "BCDFGHJKMNPQRTVWXZ";
const CODE_LENGTH = 4;

function newCode(): string {
  const picks = crypto.getRandomValues(new Uint32Array(CODE_LENGTH));
  return Array.from(picks, (pick) => LETTERS.charAt(pick % LETTERS.length)).join("");
}

export class Rooms {
  /** In the order in which they were opened. */
  private readonly rooms = new Map<string, Room>();

  constructor(private readonly context: RoomContext, private readonly limits: RoomLimits) {}

  /** Or a sentence that says why not. A room that everyone has dropped out of makes way. */
  open(plan: RoomPlan): Room | string {
    const { rooms, limits: { maxRooms, roomTime } } = this;
    const isFull = (): boolean => rooms.size >= maxRooms;
    if (isFull()) [...rooms.values()].find(({ members }) => members.length === 0)?.close();
    if (isFull()) {
      return `This arcade has all the rooms that it can hold (${maxRooms}). Join one, or try again soon.`;
    }
    let code = newCode();
    while (rooms.has(code)) code = newCode();
    const closed = (): boolean => rooms.delete(code);
    const room = new Room(plan, { ...this.context, code, waitSeconds: roomTime, closed });
    rooms.set(code, room);
    return room;
  }

  /** Those that anyone may join: not private, and with somebody there and a seat free. */
  listed(): Room[] {
    return [...this.rooms.values()].filter(({ plan, places, members }) =>
      !plan.isPrivate && members.length > 0 && places.some(isVacant)
    );
  }

  /** The room in which a seat waits for this key to come back. */
  awaiting(key: string | undefined): Room | undefined {
    return [...this.rooms.values()].find(({ places }) =>
      places.some((place) => isWaitingFor(place, key))
    );
  }

  /** The room that `join` leads to, or a sentence that says why there is none. */
  find(typed: string | undefined, key: string | undefined): Room | string {
    if (typed === undefined) {
      return this.awaiting(key) ?? this.listed().find(({ phase }) => phase === "waiting") ??
        "No room is waiting for players.";
    }
    const code = typed.toUpperCase();
    if (!/^[A-Z]{4}$/.test(code)) return "A room's code has four letters.";
    const room = this.rooms.get(code);
    if (!room) return `There is no room ${code}. Check the code, or ask whether it has closed.`;
    return placeFor(room.places, key, room.phase === "playing") ? room : `Room ${code} is full.`;
  }

  close(): void {
    for (const room of this.rooms.values()) room.close();
  }
}
