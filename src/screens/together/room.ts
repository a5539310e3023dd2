// One terminal's stay in a room. The waiting room lies at the bottom, and each round's play and
// results open over it.
import { isVacant, type Member } from "../../rooms/places.ts";
import type { Room } from "../../rooms/room.ts";
import type { Round } from "../../rooms/round.ts";
import type { Hint } from "../../ui/hints.ts";
import type { Screen } from "../../ui/screen.ts";
import type { Cabinet } from "../cabinet.ts";
import { hasOwnName } from "../online/naming.ts";
import type { OnExit } from "../play/play.ts";
import { ring } from "../play/sound.ts";
import { openRoomHelp } from "./help.ts";
import { type Asking, askNames } from "./name.ts";
import { openRound } from "./round.ts";
import { layoutWaitingRoom } from "./waiting-room.ts";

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
  let seatsTop = 0;
  let naming: Screen<never> | undefined;

  const own = (): number[] => room.seatsOf(member);
  /** The line for a friend stays in view above a name that is asked for. */
  const asking = (): Asking => ({ own: own(), top: () => seatsTop });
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
      if (phase === "starting") ring(cabinet);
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
    layout: (panel) => seatsTop = layoutWaitingRoom(panel, cabinet, room, own()),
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
      "n": () => naming = askNames(cabinet, room, asking()),
      "?": () => openRoomHelp(cabinet, room, own()),
    },
    closing: (abruptly) => room.leave(member, abruptly),
  }, onExit);
  if (how === "open") room.open(member);
  else if (!room.enter(member)) member.dismissed(`Room ${room.code} is full.`);
  const isNameless = club && key && !hasOwnName(cabinet);
  if (isNameless && screens.top === screen) {
    naming = askNames(cabinet, room, asking(), own().slice(0, 1));
  }
}
