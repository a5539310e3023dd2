// What a room shows between its games: what is played, the line for a friend, and who has come.
import { MOST_SEATS } from "../../engine/setup.ts";
import { BOLD, Color, INVERSE } from "../../graphics/color.ts";
import { plural } from "../../graphics/text.ts";
import { isVacant, type Place } from "../../rooms/places.ts";
import type { Room } from "../../rooms/room.ts";
import { actionHints } from "../../ui/hints.ts";
import { type Line, span } from "../../ui/line.ts";
import { Page } from "../../ui/page.ts";
import type { Panel } from "../../ui/panel.ts";
import type { Cabinet } from "../cabinet.ts";
import { aboutOn, hintLines } from "../play/key-hints.ts";
import { aimOf, levelTitle, roomTitle, seatLabel, togetherOf } from "./wording.ts";

const WIDTH = 72;

function seatLine(room: Room, place: Place, seat: number, isOwn: boolean): Line {
  const name = isVacant(place) ? "..." : room.nameOf(seat);
  const notes = [
    isOwn ? "you" : isVacant(place) ? "free" : "",
    place.wins && plural(place.wins, "win"),
  ];
  const note = notes.filter(Boolean).join(", ").padEnd(14);
  return [...seatLabel(seat, name), span(note, isOwn ? Color.yellow | BOLD : Color.gray)];
}

function statusLine({ phase, secondsLeft, places }: Room): Line {
  if (phase === "starting") {
    const text = secondsLeft < Infinity ? `  STARTING IN ${secondsLeft}  ` : "  STARTING  ";
    return [span(text, Color.yellow | BOLD | INVERSE)];
  }
  const missing = plural(places.filter(isVacant).length, "more player");
  const closing = secondsLeft > 60 ? "" : ` The room closes in ${secondsLeft} s.`;
  return [span(`Waiting for ${missing}.${closing}`, Color.cyan)];
}

/** Returns the row of the window in which the seats begin. */
export function layoutWaitingRoom(
  panel: Panel,
  { context: { sshLine }, settings }: Cabinet,
  room: Room,
  own: readonly number[],
): number {
  const { code, plan: { set: { game: { about } }, isPrivate }, choices, places } = room;
  const page = new Page(panel, WIDTH);
  const invitation = !code ? [] : [
    [span("Send this line to a friend:", Color.gray)],
    [span(`${sshLine} join ${code}`, Color.white | BOLD)],
  ];
  const actions = actionHints(aboutOn(about, choices.difficulty), settings.keys, panel.look);
  const seats = places.map((place, seat) => seatLine(room, place, seat, own.includes(seat)));
  let seatsTop = 0;
  page.gap()
    .text([[span(roomTitle(room), about.color | BOLD)], [span(levelTitle(room), Color.gray)]])
    .text([aimOf(togetherOf(room), !!choices.mode)]).gap()
    .text(places.some(isVacant) ? invitation : [], { others: [invitation] }).gap()
    .add({
      rows: MOST_SEATS,
      least: seats.length,
      place(top): void {
        seatsTop = panel.area.y + top;
        seats.forEach((line, row) => panel.centred(top + row, line));
      },
    }).gap()
    .text([statusLine(room)]).gap()
    // The page may end before these do. Help has them too.
    .text(own.length > 1 ? [] : hintLines(actions, page.width)).gap()
    .show(code ? `${isPrivate ? "PRIVATE " : ""}ROOM ${code}` : "TOGETHER", about.color);
  return seatsTop;
}
