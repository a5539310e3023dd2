// Help in a room: the rules of its kind, the game's own on a second page, and the keys that work there.
import type { Look } from "../../graphics/color.ts";
import type { Room } from "../../rooms/room.ts";
import { hintSpans } from "../../ui/hints.ts";
import type { Line } from "../../ui/line.ts";
import type { Cabinet } from "../cabinet.ts";
import { guidePage, keyLines, otherKeys } from "../play/help.ts";
import { aboutInPlay } from "../play/key-hints.ts";
import { kindOf, roomTitle, rulesOf, sideLines } from "./wording.ts";

/** `own` has this terminal's seats. */
export function openRoomHelp(
  cabinet: Cabinet,
  room: Room,
  own: readonly number[],
  isOnGame = false,
): void {
  const { screens, settings } = cabinet;
  const { plan: { set: { game } }, choices, round } = room;
  const about = round ? aboutInPlay(round.match.run) : game.about;
  const lines = isOnGame ? about.instructions : rulesOf(game, kindOf(room), !!choices.mode);

  function foot(look: Look): Line[] {
    if (own.length < 2) {
      return [...keyLines(cabinet, { ...game, about }, look), otherKeys(settings.keys)];
    }
    const commands = hintSpans([["Esc", "pause or quit"], ["Ctrl-L", "redraw"]], 3);
    return [...sideLines(about, own, settings.sharedKeys, look), commands];
  }

  const screen = screens.open({
    ...guidePage(about, isOnGame ? about.title : roomTitle(room), lines, foot),
    hints: () => [
      ["?", isOnGame ? "playing together" : "the game's rules"],
      ["Any other key", "back"],
    ],
    key({ action, name }): boolean {
      if (action !== "press") return true;
      screen.close();
      if (name === "?") openRoomHelp(cabinet, room, own, !isOnGame);
      return true;
    },
  });
}
