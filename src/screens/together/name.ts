// Asks for the name that a seat plays and scores under.
import { Color } from "../../graphics/color.ts";
import type { Room } from "../../rooms/room.ts";
import type { Cabinet } from "../cabinet.ts";
import { NAME_ROWS, NameEntry } from "../online/naming.ts";

/** `own` has this terminal's seats, and `wanted` those of them to ask for, one after the other. */
export function askNames(
  cabinet: Cabinet,
  room: Room,
  own: readonly number[],
  [seat, ...later]: readonly number[] = own,
): void {
  if (seat === undefined) return;
  const screen = cabinet.screens.open<string>({
    isOverlay: true,
    layout(panel): void {
      panel.dialog(`PLAYER ${seat + 1}`, Color.cyan, { width: 44, height: NAME_ROWS + 2 });
      entry.place(panel, 1);
    },
    hints: () => [["Backspace", "erase"], ["Enter", "save"]],
  }, (name) => {
    if (name) room.rename(seat, name);
    askNames(cabinet, room, own, later);
  });
  const entry: NameEntry = new NameEntry(cabinet, screen, {
    suggestion: room.places[seat]?.player?.name ?? "",
    isSecond: seat !== own[0],
    done: (name) => screen.close(name),
  });
}
