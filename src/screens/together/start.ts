// The ways into a room.
import type { SeatUse } from "../../rooms/places.ts";
import { Room, type RoomPlan } from "../../rooms/room.ts";
import type { RunChoices } from "../../store/attempt.ts";
import type { Cabinet } from "../cabinet.ts";
import { scoreRecorder } from "../enter-score.ts";
import type { OnExit } from "../play/play.ts";
import { openRoom } from "./room.ts";

export const PEOPLE_AT_A_KEYBOARD = 2;

/** Bots take the last seats. Without a server they also take those that a keyboard has no room for. */
export function usualSeats({ seats = 1, bots = 0 }: RunChoices, hasRooms: boolean): SeatUse[] {
  return Array.from({ length: seats }, (_, seat) => {
    if (seat >= seats - bots) return "bot";
    if (hasRooms) return seat === 0 ? "own" : "open";
    return seat < PEOPLE_AT_A_KEYBOARD ? "own" : "bot";
  });
}

export function startTogether(cabinet: Cabinet, plan: RoomPlan, onExit?: OnExit): void {
  const { context } = cabinet;
  const record = scoreRecorder(context, cabinet.writes);
  const room = context.rooms?.open(plan) ?? new Room(plan, { ...context, record });
  if (typeof room === "string") cabinet.notify(room);
  else openRoom(cabinet, room, "open", onExit);
}

/** Without a `code`, the room that has waited longest. */
export function joinRoom(cabinet: Cabinet, code: string | undefined, onExit?: OnExit): void {
  const { rooms, playerFolder } = cabinet.context;
  const room = rooms?.find(code, playerFolder);
  if (typeof room === "string") cabinet.notify(room);
  else if (room) openRoom(cabinet, room, "enter", onExit);
}

/** Takes a player whose line has dropped back to their seat, and says whether there was one. */
export function returnToSeat(cabinet: Cabinet, onExit?: OnExit): boolean {
  const { rooms, playerFolder } = cabinet.context;
  const room = rooms?.awaiting(playerFolder);
  if (room) openRoom(cabinet, room, "enter", onExit);
  return !!room;
}
