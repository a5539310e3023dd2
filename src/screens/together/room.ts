// One terminal's stay in a room. The waiting room lies at the bottom, and each round's play and
// results open over it.
import { BOLD, Color, INVERSE } from "../../graphics/color.ts";
import { plural } from "../../graphics/text.ts";
import { isVacant, type Member, type Place } from "../../rooms/places.ts";
import type { Room } from "../../rooms/room.ts";
import type { Round } from "../../rooms/round.ts";
import { actionHints, type Hint, hintSpans } from "../../ui/hints.ts";
import { type Line, span, wrapped } from "../../ui/line.ts";
import type { Panel } from "../../ui/panel.ts";
import type { Screen } from "../../ui/screen.ts";
import type { Cabinet } from "../cabinet.ts";
import { hasOwnName } from "../online/naming.ts";
import type { OnExit } from "../play/play.ts";
import { openRoomHelp } from "./help.ts";
import { askNames } from "./name.ts";
import { openRound } from "./round.ts";
import { aimOf, kindOf, levelTitle, roomTitle, seatLabel } from "./wording.ts";

const INSIDE = { width: 72, height: 18 };
const SEATS_TOP = 9;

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

function layoutWaiting(panel: Panel, cabinet: Cabinet, room: Room, own: readonly number[]): void {
  const { code, plan: { set: { game: { about } }, isPrivate }, choices, places } = room;
  const { context: { sshLine }, settings } = cabinet;
  panel.dialog(
    code ? `${isPrivate ? "PRIVATE " : ""}ROOM ${code}` : "TOGETHER",
    about.color,
    INSIDE,
  );
  panel.centred(1, [span(roomTitle(room), about.color | BOLD)]);
  panel.centred(2, [span(levelTitle(room), Color.gray)]);
  panel.centred(3, aimOf(kindOf(room), !!choices.mode));
  if (code && places.some(isVacant)) {
    panel.centred(5, [span("Send this line to a friend:", Color.gray)]);
    wrapped(`${sshLine} join ${code}`, INSIDE.width).slice(0, 2)
      .forEach((line, row) => panel.centred(6 + row, [span(line, Color.white | BOLD)]));
  }
  places.forEach((place, seat) =>
    panel.centred(SEATS_TOP + seat, seatLine(room, place, seat, own.includes(seat)))
  );
  panel.centred(INSIDE.height - 4, statusLine(room));
  if (own.length > 1) return;
  panel.centred(INSIDE.height - 2, hintSpans(actionHints(about, settings.keys, panel.look), 3));
}

/** `how` says whether this terminal opens the room or comes into it. */
export function openRoom(
  cabinet: Cabinet,
  room: Room,
  how: "open" | "enter",
  onExit?: OnExit,
): void {
  const { screens, settings, terminal, context: { club, isShared, key, playerFolder } } = cabinet;
  let shown: { round: Round; update(): void } | undefined;
  let phase = room.phase;
  let naming: Screen<never> | undefined;

  const own = (): number[] => room.seatsOf(member);
  /** Only the first to come may start early, so that a stranger cannot fill a friend's seat with a bot. */
  const mayStart = (): boolean => room.phase === "waiting" && room.members[0] === member;

  function update(): void {
    if (screen.element.destroyed) return;
    const { round } = room;
    const isNew = round !== shown?.round || (room.phase !== phase && !round);
    phase = room.phase;
    if (isNew) {
      // A name that is being typed has until play begins.
      screens.closeAbove(!round && naming && screens.top === naming ? naming : screen);
      const leave: OnExit = (exit) => screen.close(exit);
      shown = round && { round, update: openRound(cabinet, room, round, member, leave) };
      if (phase === "starting" && settings.bell === "on") terminal.ring();
    }
    shown?.update();
    screens.display.refresh();
  }

  const member: Member = {
    key: playerFolder,
    isGuest: !!isShared && playerFolder === undefined,
    names: [cabinet.currentName(), club?.isClaimed(settings.secondName) ? "" : settings.secondName],
    isFrozen: terminal.pacer.isStalled,
    changed: () => screens.guarded(update),
    dismissed: (why) =>
      screens.guarded(() => {
        cabinet.notify(why);
        screen.close();
      }),
  };
  const screen: Screen<"menu"> = screens.open({
    layout: (panel) => layoutWaiting(panel, cabinet, room, own()),
    // The line for a friend is there to be copied.
    mouseReports: () => room.code && room.places.some(isVacant) ? "none" : "clicks",
    hints: (): Hint[] => [
      ...mayStart() ? [["Enter", "start with bots"] as const] : [],
      ["n", "name"],
      ["?", "help"],
      ["q", "leave"],
    ],
    keys: {
      "enter": () => mayStart() && room.start(),
      "n": () => naming = askNames(cabinet, room, own()),
      "?": () => openRoomHelp(cabinet, room, own()),
    },
    closing: (abruptly) => room.leave(member, abruptly),
  }, onExit);
  if (how === "open") room.open(member);
  else if (!room.enter(member)) member.dismissed(`Room ${room.code} is full.`);
  const isNameless = club && key && !hasOwnName(cabinet);
  if (isNameless && screens.top === screen) naming = askNames(cabinet, room, own().slice(0, 1));
}
