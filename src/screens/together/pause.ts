// The dialogs over a round that is still in play.
import { Color } from "../../graphics/color.ts";
import { plural, printable } from "../../graphics/text.ts";
import type { Room } from "../../rooms/room.ts";
import type { Round } from "../../rooms/round.ts";
import { noOrYes, openDialog } from "../../ui/dialog.ts";
import { listHints } from "../../ui/hints.ts";
import { span } from "../../ui/line.ts";
import { List } from "../../ui/list.ts";
import type { Cabinet } from "../cabinet.ts";
import { openPausedHelp } from "../play/pause.ts";
import { openSettings } from "../settings.ts";
import { kindOf } from "./wording.ts";

export function askToLeave(cabinet: Cabinet, room: Room, leave: () => void): void {
  const ending = kindOf(room) === "coop" ? "The team keeps its score." : "Nobody gets a score.";
  openDialog<true>(cabinet.screens, {
    title: room.hasCompany ? "LEAVE" : "PAUSED",
    color: Color.orange,
    lines: room.hasCompany
      ? ["Leave this game? (y/n)", "A bot is playing for you."]
      : ["End this game? (y/n)", ending],
    choices: noOrYes("keep playing", room.hasCompany ? "leave" : "end it", true),
  }, (isSure) => isSure && leave());
}

/** Every member has it open, until the round's screen closes it. */
export function openSharedPause(
  cabinet: Cabinet,
  room: Room,
  round: Round,
  seat: number,
  leave: () => void,
): void {
  const resume = (): void => round.mayResume(seat) ? round.resume() : undefined;
  const help = (): void => openPausedHelp(cabinet, round.match.run);
  const quit = (): void => askToLeave(cabinet, room, leave);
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
