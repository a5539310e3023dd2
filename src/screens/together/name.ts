// Asks for the name that a seat plays and scores under.
import { Color } from "../../graphics/color.ts";
import type { Room } from "../../rooms/room.ts";
import type { Cabinet } from "../cabinet.ts";
import { nameField } from "../play/name-field.ts";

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
      panel.dialog(`PLAYER ${seat + 1}`, Color.cyan, { width: 30, height: 5 });
      panel.centred(1, "Type your name, then Enter");
      panel.place(field, 3, 1);
    },
    hints: () => [["Backspace", "erase"], ["Enter", "save"]],
  }, (name) => {
    if (name) {
      cabinet.remember(seat === own[0] ? { name } : { secondName: name });
      room.rename(seat, name);
    }
    askNames(cabinet, room, own, later);
  });
  const field = nameField(screen, room.places[seat]?.name ?? "", (name) => screen.close(name));
}
