// Asks for the name that a seat plays and scores under.
import { Color } from "../../graphics/color.ts";
import type { Room } from "../../rooms/room.ts";
import type { Screen } from "../../ui/screen.ts";
import type { Cabinet } from "../cabinet.ts";
import { NAME_ROWS, NameEntry } from "../online/naming.ts";

/** The waiting room's line for a friend stays in view above it, and its countdown below. */
const LOWER = 3;

/** `own` has this terminal's seats, and `wanted` those of them to ask for, one after the other. */
export function askNames(
  cabinet: Cabinet,
  room: Room,
  own: readonly number[],
  [seat, ...later]: readonly number[] = own,
): Screen<never> | undefined {
  if (seat === undefined) return undefined;
  const screen: Screen<string> = cabinet.screens.open<string>({
    isOverlay: true,
    layout(panel): void {
      panel.dialog(`PLAYER ${seat + 1}`, Color.cyan, { width: 44, height: NAME_ROWS }, LOWER);
      entry.place(panel, 0);
    },
    hints: () => entry.hints,
  }, (name) => {
    if (name) room.rename(seat, name);
    askNames(cabinet, room, own, later);
  });
  const entry: NameEntry = new NameEntry(cabinet, screen, {
    suggestion: room.places[seat]?.player?.name ?? "",
    isSecond: seat !== own[0],
    done: (name) => screen.close(name),
  });
  return screen;
}
