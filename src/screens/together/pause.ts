// The dialogs over a round that is still in play.
import { isPlaying } from "../../engine/race.ts";
import { placeOf } from "../../engine/run.ts";
import { Color } from "../../graphics/color.ts";
import { plural, printable } from "../../graphics/text.ts";
import type { Room } from "../../rooms/room.ts";
import type { Round } from "../../rooms/round.ts";
import { noOrYes, openDialog } from "../../ui/dialog.ts";
import { listHints } from "../../ui/hints.ts";
import { span } from "../../ui/line.ts";
import { List } from "../../ui/list.ts";
import type { Cabinet } from "../cabinet.ts";
import { openSettings } from "../settings.ts";
import { openRoomHelp } from "./help.ts";
import { togetherOf } from "./wording.ts";

function whatEndingKeeps(room: Room, own: readonly number[]): string {
  if (togetherOf(room) === "coop") return "The team keeps its score.";
  const run = room.round?.match.run;
  const isDone = run?.lanes && own.some((seat) => !isPlaying(placeOf(run, seat)[0]));
  return isDone ? "Whoever is done keeps their score." : "Nobody gets a score.";
}

/** `own` has this terminal's seats. */
export function askToLeave(
  cabinet: Cabinet,
  room: Room,
  own: readonly number[],
  leave: () => void,
): void {
  openDialog<true>(cabinet.screens, {
    title: room.hasCompany ? "LEAVE" : "PAUSED",
    color: Color.orange,
    lines: room.hasCompany
      ? ["Leave this game? (y/n)", "The others play on."]
      : ["End this game? (y/n)", whatEndingKeeps(room, own)],
    choices: noOrYes("keep playing", room.hasCompany ? "leave" : "end it", true),
  }, (isSure) => isSure && leave());
}

/** Every member has it open, until the round's screen closes it. */
export function openSharedPause(
  cabinet: Cabinet,
  room: Room,
  round: Round,
  own: readonly number[],
  leave: () => void,
): void {
  const [seat = 0] = own;
  const resume = (): void => round.mayResume(seat) ? round.resume() : undefined;
  const help = (): void => openRoomHelp(cabinet, room, own);
  const quit = (): void => askToLeave(cabinet, room, own, leave);
  const choices = [
    { label: "Resume", act: resume },
    { label: "Help", act: help },
    { label: "Settings", act: () => openSettings(cabinet) },
    { label: "Quit", act: quit },
  ];

  function notes(): string[] {
    if (!round.pause || !room.hasCompany) return [];
    const { seat: asker, secondsLeft } = round.pause;
    const who = asker === seat ? "You have" : `${printable(room.nameOf(asker))} has`;
    return [
      `${who} paused the game for all.`,
      `It goes on in ${secondsLeft} s.`,
      `You have ${plural(round.pausesLeft(seat), "pause")} left.`,
    ];
  }

  const screen = cabinet.screens.open({
    isOverlay: true,
    ignoresFire: true,
    layout(panel): void {
      const lines = notes();
      const top = lines.length ? lines.length + 2 : 1;
      const width = lines.length ? 38 : 24;
      panel.dialog("PAUSED", Color.yellow, { width, height: top + choices.length + 1 });
      lines.forEach((line, row) => panel.centred(row + 1, line));
      panel.place(list, top, choices.length);
    },
    hints: listHints(["Enter", "select"], ["Esc", "resume"]),
    keys: { "p": resume, "escape": resume, "q": quit, "?": help },
  });
  const list = new List(screen, choices, {
    line: ({ label, act }) =>
      act === resume && !round.mayResume(seat) ? [span("Resume (in a moment)", Color.gray)] : label,
    pick: ({ act }) => act(),
  });
}
