// Help in a room: the rules of its kind, the game's own on a second page, and the keys that work there.
import type { Look } from "../../graphics/color.ts";
import type { Room } from "../../rooms/room.ts";
import { type Hint, hintSpans } from "../../ui/hints.ts";
import type { Line } from "../../ui/line.ts";
import type { Cabinet } from "../cabinet.ts";
import { GuidePage } from "../play/guide-page.ts";
import { keyLines, openGuidePage, otherKeys } from "../play/help.ts";
import { aboutInPlay, aboutOn } from "../play/key-hints.ts";
import { roomTitle, rulesOf, sideLines, togetherOf } from "./wording.ts";

/** `own` has this terminal's seats. */
export function openRoomHelp(
  cabinet: Cabinet,
  room: Room,
  own: readonly number[],
  isOnGame = false,
): void {
  const { settings } = cabinet;
  const { plan: { set: { game } }, choices, round } = room;
  const about = round ? aboutInPlay(round.match.run) : aboutOn(game.about, choices.difficulty);

  function foot(look: Look, width: number): Line[] {
    if (own.length < 2) {
      const keys = keyLines(cabinet, { game, actions: about.actions }, look, width);
      return [...keys, ...otherKeys(settings.keys, width)];
    }
    const commands = hintSpans([["Esc", "pause or quit"], ["Ctrl-L", "redraw"]], 3);
    return [...sideLines(about, own, settings.sharedKeys, look, width), commands];
  }

  const page = new GuidePage({
    about,
    title: isOnGame ? about.title : roomTitle(room),
    lines: isOnGame ? about.instructions : rulesOf(game, togetherOf(room), !!choices.mode),
    foot,
  }, settings.keys);
  const turn: Hint = ["?", isOnGame ? "playing together" : "the game's rules"];
  openGuidePage(
    cabinet,
    page,
    [turn],
    (key) => key === "?" && openRoomHelp(cabinet, room, own, !isOnGame),
  );
}
