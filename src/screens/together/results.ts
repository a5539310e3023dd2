// The end of a round: who has won or what the team has scored, its table, and the rematch.
import type { Run } from "../../engine/field.ts";
import { clockTime } from "../../engine/replay.ts";
import { scoreOf } from "../../engine/run.ts";
import { isContest, isRush } from "../../engine/setup.ts";
import { type Standing, standingsOf } from "../../engine/standings.ts";
import { BOLD, Color } from "../../graphics/color.ts";
import { labelled } from "../../graphics/frame.ts";
import { plural, printable } from "../../graphics/text.ts";
import type { Member } from "../../rooms/places.ts";
import type { Room } from "../../rooms/room.ts";
import type { Round } from "../../rooms/round.ts";
import { tableOfAttempt } from "../../store/attempt.ts";
import { rankOf } from "../../store/results.ts";
import { BOT_NAME } from "../../store/scores.ts";
import { TABLE_LENGTH, tableTitle } from "../../store/tables.ts";
import { listHints } from "../../ui/hints.ts";
import { type Line, span } from "../../ui/line.ts";
import { List } from "../../ui/list.ts";
import type { Screen } from "../../ui/screen.ts";
import type { Cabinet } from "../cabinet.ts";
import { figureLines } from "../play/figures.ts";
import type { OnExit } from "../play/play.ts";
import { scoreLine } from "../play/score-line.ts";
import { askNames } from "./name.ts";
import { seatLabel } from "./wording.ts";

const WIDTH = 58;
/** The keys of the game are still coming for this long. */
const CALM_MS = 1200;
const ORDINALS = ["1st", "2nd", "3rd", "4th"];

function shownName(room: Room, round: Round, seat: number): string {
  const { member, name } = room.places[seat] ?? {};
  return member || name || !round.isBotsWork(seat) ? room.nameOf(seat) : BOT_NAME;
}

function verdict(room: Room, round: Round): Line {
  const { run } = round.match;
  if (!isContest(run.setup)) return labelled("TEAM SCORE", scoreOf(run), Color.white);
  const [winner, ...level] = standingsOf(run).filter(({ place }) => place === 1);
  const name = winner && `${printable(shownName(room, round, winner.seat))} (${winner.seat + 1})`;
  return [span(level.length > 0 ? "A tie!" : `${name} wins!`, Color.gold | BOLD)];
}

function timeOf(run: Run, { finishedAt }: Standing): string {
  if (!run.lanes || isRush(run.setup)) return "";
  if (finishedAt === undefined) return "no finish";
  const ticks = finishedAt - run.revision.readyTicks;
  return `${clockTime(ticks)}.${Math.floor(ticks % 60 / 6)}`;
}

function standingLine(room: Room, round: Round, standing: Standing, isOwn: boolean): Line {
  const { run } = round.match;
  const { seat, place, score } = standing;
  const { member, isBot, wins = 0, wantsRematch, name } = room.places[seat] ?? {};
  const state = wantsRematch ? "ready" : !member && !isBot && name ? "gone" : isOwn ? "you" : "";
  return [
    span(isContest(run.setup) ? `${ORDINALS[place - 1]}  ` : "", Color.gray),
    ...seatLabel(seat, shownName(room, round, seat)),
    span(`${score}`.padStart(8), Color.white),
    span(run.lanes && !isRush(run.setup) ? timeOf(run, standing).padStart(11) : ""),
    span(isContest(run.setup) ? (wins ? plural(wins, "win") : "").padStart(9) : "", Color.gold),
    span(`  ${state.padEnd(5)}`, wantsRematch ? Color.lime | BOLD : Color.gray),
  ];
}

function tableNote(
  { context: { board } }: Cabinet,
  room: Room,
  round: Round,
  own: number[],
): string {
  const entries = room.entries.filter(({ seats }) => seats.some((seat) => own.includes(seat)));
  if (entries.length === 0) {
    return own.some((seat) => round.isBotsWork(seat))
      ? "A bot played too much of your game for a score."
      : "";
  }
  const rank = Math.min(...entries.map(({ score }) => rankOf(score, board)));
  if (rank > TABLE_LENGTH || !board.isCurrent()) return "";
  return rank === 1 ? "A new high score!" : `Number ${rank} in the table`;
}

function openTable(cabinet: Cabinet, room: Room, { attempt }: Round): void {
  const table = tableOfAttempt(attempt);
  const screen: Screen = cabinet.screens.open({
    layout(panel): void {
      const scores = cabinet.context.board.scoresIn(table);
      panel.dialog("HIGH SCORES", Color.gold, { width: WIDTH, height: TABLE_LENGTH + 4 });
      panel.centred(1, tableTitle(table, []));
      for (let index = 0; index < TABLE_LENGTH; index++) {
        const isFresh = room.entries.some(({ score }) => score.id === scores[index]?.id);
        panel.text(3 + index, scoreLine(index, scores[index], isFresh), 6);
      }
    },
    hints: () => [["q", "back"]],
    keys: { accept: () => screen.close() },
  });
}

export function openResults(
  cabinet: Cabinet,
  room: Room,
  round: Round,
  member: Member,
  leave: OnExit,
): void {
  const { run } = round.match;
  const own = room.seatsOf(member);
  const standings = standingsOf(run);
  const isWin = isContest(run.setup)
    ? standings.some(({ seat, place }) => place === 1 && own.includes(seat))
    : run.outcome === "won";
  const [ending] = isContest(run.setup) ? [] : figureLines(run);
  const choices = [
    {
      label: isContest(run.setup) ? "Rematch" : "Play again",
      act: () => room.askForRematch(member),
    },
    { label: "High scores", act: () => openTable(cabinet, room, round) },
    { label: "Change name", act: () => askNames(cabinet, room, own) },
    { label: "Main menu", act: () => leave("menu") },
  ];
  let list: List<(typeof choices)[number]> | undefined;

  function rematchNote(): string {
    const isAsked = room.places.some(({ wantsRematch }) => wantsRematch);
    return isAsked ? `The next game starts when all are ready, or in ${room.secondsLeft} s.` : "";
  }

  const screen = cabinet.screens.open({
    isOverlay: true,
    ignoresFire: true,
    layout(panel): void {
      const lines = [
        verdict(room, round),
        ...ending ? [ending] : [],
        "",
        ...standings.map((each) => standingLine(room, round, each, own.includes(each.seat))),
        "",
        [span(rematchNote() || tableNote(cabinet, room, round, own), Color.gold)],
      ];
      const inside = { width: WIDTH, height: lines.length + choices.length + 3 };
      panel.dialog(isWin ? "YOU WIN" : "GAME OVER", isWin ? Color.lime : Color.red, inside);
      lines.forEach((line, row) => panel.centred(row + 1, line));
      if (list) panel.place(list, lines.length + 2, choices.length, 19);
    },
    hints: (look) => list ? listHints(["Enter", "select"], ["q", "leave"])(look) : [],
    key: () => !list,
    keys: { back: () => leave() },
  });
  screen.after(CALM_MS, () => {
    list = new List(screen, choices, { line: ({ label }) => label, pick: ({ act }) => act() });
    const hasScore = (seat: number): boolean =>
      room.entries.some(({ seats }) => seats.includes(seat));
    askNames(cabinet, room, own, own.filter((seat) => hasScore(seat) && !room.places[seat]?.name));
    cabinet.screens.display.refresh();
  });
}
