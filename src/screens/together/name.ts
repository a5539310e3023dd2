// Asks for the name that a seat plays and scores under.
import { Color } from "../../graphics/color.ts";
import type { Room } from "../../rooms/room.ts";
import type { Screen } from "../../ui/screen.ts";
import type { Cabinet } from "../cabinet.ts";
import { NAME_ROWS, NameEntry } from "../online/naming.ts";

export interface Asking {
  /** This terminal's seats. */
  own: readonly number[];
  /** The row of the window from which on it may cover the screen below. */
  top(): number;
}

/** Asks for each of the `wanted` seats, one after the other. */
export function askNames(
  cabinet: Cabinet,
  room: Room,
  asking: Asking,
  [seat, ...later]: readonly number[] = asking.own,
): Screen<never> | undefined {
  if (seat === undefined) return undefined;
  const screen: Screen<string> = cabinet.screens.open<string>({
    isOverlay: true,
    layout(panel): void {
      const lower = asking.top() - ((panel.window.height - NAME_ROWS - 2) >> 1);
      panel.dialog(`PLAYER ${seat + 1}`, Color.cyan, { width: 44, height: NAME_ROWS }, lower);
      entry.place(panel, 0);
    },
    hints: () => entry.hints,
  }, (name) => {
    if (name) room.rename(seat, name);
    askNames(cabinet, room, asking, later);
  });
  const entry: NameEntry = new NameEntry(cabinet, screen, {
    suggestion: room.places[seat]?.player?.name ?? "",
    isSecond: seat !== asking.own[0],
    done: (name) => screen.close(name),
  });
  return screen;
}
