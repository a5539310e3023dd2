// The end of a round: who has won or what the team has scored, its table, and the rematch.
import { scoreOf } from "../../engine/run.ts";
import { isContest, isRush } from "../../engine/setup.ts";
import { type Standing, standingsOf } from "../../engine/standings.ts";
import { BOLD, Color } from "../../graphics/color.ts";
import { labelled } from "../../graphics/frame.ts";
import { plural, printable } from "../../graphics/text.ts";
import { type Member, seatName } from "../../rooms/places.ts";
import type { Room } from "../../rooms/room.ts";
import type { Round } from "../../rooms/round.ts";
import { tableOfAttempt } from "../../store/attempt.ts";
import { rankOf } from "../../store/results.ts";
import { TABLE_LENGTH, tableTitle } from "../../store/tables.ts";
import { listHints } from "../../ui/hints.ts";
import { type Line, span } from "../../ui/line.ts";
import { List } from "../../ui/list.ts";
import { Page } from "../../ui/page.ts";
import { finishTime, ordinal } from "../../ui/picture/seat-row.ts";
import type { Screen } from "../../ui/screen.ts";
import type { Cabinet } from "../cabinet.ts";
import { endLine } from "../play/over/figures.ts";
import type { OnExit } from "../play/play.ts";
import { rankText, scoreLine } from "../play/score-line.ts";
import { type Asking, askNames } from "./name.ts";
import { seatLabel } from "./wording.ts";

const WIDTH = 58;
/** Of a racer's line with all its columns. */
const TIMED_WIDTH = 49;
const LIST_WIDTH = 20;
/** The keys of the game are still coming for this long. */
const CALM_MS = 1200;

function shownName(round: Round, seat: number): string {
  return seatName(seat, round.playerOf(seat));
}

function verdict(round: Round): Line {
  const { run } = round.match;
  if (!isContest(run.setup)) return labelled("TEAM SCORE", scoreOf(run), Color.white);
  const [winner, ...level] = standingsOf(run).filter(({ place }) => place === 1);
  const name = winner && `${printable(shownName(round, winner.seat))} (${winner.seat + 1})`;
  return [span(level.length > 0 ? "A tie!" : `${name} wins!`, Color.gold | BOLD)];
}

function standingLine(
  room: Room,
  round: Round,
  standing: Standing,
  isOwn: boolean,
  width: number,
): Line {
  const { run } = round.match;
  const { seat, place, score, finishedAt } = standing;
  const { member, player, wins = 0, wantsRematch } = room.places[seat] ?? {};
  const racer = round.playerOf(seat);
  const isGone = racer ? racer !== player || !member : player && !member;
  const state = wantsRematch ? "ready" : isGone ? "gone" : isOwn ? "you" : "";
  const isTimed = run.lanes && !isRush(run.setup);
  const time = finishedAt === undefined ? "no finish" : finishTime(run, finishedAt);
  // Where time decides, points are the first to give way.
  const hasPoints = !isTimed || width >= TIMED_WIDTH;
  return [
    span(isContest(run.setup) ? `${ordinal(place)}  ` : "", Color.gray),
    ...seatLabel(seat, shownName(round, seat)),
    span(hasPoints ? `${score}`.padStart(8) : "", Color.white),
    span(isTimed ? time.padStart(hasPoints ? 11 : 10) : ""),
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
  const scores = own.flatMap((seat) => room.sheet?.scoreOf(room.places[seat]?.player) ?? []);
  if (scores.length === 0) {
    return own.every((seat) => round.playerOf(seat))
      ? ""
      : "A bot played too much of your game for a score.";
  }
  // Of two equal scores from one round, each would take the other to be above it.
  const rank = Math.min(
    ...scores.map((score) =>
      board.scoresIn(score).findIndex(({ id }) => id === score.id) + 1 || rankOf(score, board)
    ),
  );
  return board.isCurrent() ? rankText(rank) : "";
}

function openTable(cabinet: Cabinet, room: Room, { attempt }: Round): void {
  const table = tableOfAttempt(attempt);
  const screen: Screen = cabinet.screens.open({
    layout(panel): void {
      const scores = cabinet.context.board.scoresIn(table);
      const lines = Array.from(
        { length: TABLE_LENGTH },
        (_, index) => scoreLine(index, scores[index], !!room.sheet?.has(scores[index]?.id)),
      );
      const page = new Page(panel, WIDTH);
      page.gap().text([tableTitle(table, [])]).gap()
        .text(lines, { left: page.width < WIDTH ? 2 : 6 }).gap().show("HIGH SCORES", Color.gold);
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
    ? own.some((seat) => round.isWonBy(seat, room.places[seat]?.player))
    : run.outcome === "won";
  const ending = isContest(run.setup) ? [] : [endLine(run)];
  /** A name is asked for over the choices, so that the standings stay in view. */
  let choicesTop = 0;
  const asking: Asking = { own, top: () => choicesTop - 1 };
  const choices = [
    {
      label: isContest(run.setup) ? "Rematch" : "Play again",
      act: () => room.askForRematch(member),
    },
    { label: "High scores", act: () => openTable(cabinet, room, round) },
    { label: "Change name", act: () => askNames(cabinet, room, asking) },
    { label: "Main menu", act: () => leave("menu") },
  ];
  let list: List<(typeof choices)[number]> | undefined;

  function rematchNote(): string {
    if (!room.isRematchWanted) return "";
    return `The next game starts when all are ready, or in ${room.secondsLeft} s.`;
  }

  const screen = cabinet.screens.open({
    isOverlay: true,
    ignoresFire: true,
    layout(panel): void {
      const page = new Page(panel, WIDTH);
      const lineOf = (each: Standing): Line =>
        standingLine(room, round, each, own.includes(each.seat), page.width);
      const place = (top: number, rows: number): void => {
        choicesTop = panel.area.y + top;
        if (list) panel.place(list, top, rows, (page.width - LIST_WIDTH) >> 1);
      };
      page.gap().text([verdict(round), ...ending]).gap().text(standings.map(lineOf)).gap()
        .text([[span(rematchNote() || tableNote(cabinet, room, round, own), Color.gold)]]).gap()
        .add({ rows: choices.length, place }).gap()
        .show(isWin ? "YOU WIN" : "GAME OVER", isWin ? Color.lime : Color.red);
    },
    hints: (look) => list ? listHints(["Enter", "select"], ["q", "leave"])(look) : [],
    key: () => !list,
    keys: { back: () => leave() },
  });
  screen.after(CALM_MS, () => {
    list = new List(screen, choices, { line: ({ label }) => label, pick: ({ act }) => act() });
    const unsigned = own.filter((seat) => {
      const player = room.places[seat]?.player;
      return room.sheet?.scoreOf(player) && !player?.name;
    });
    askNames(cabinet, room, asking, unsigned);
    cabinet.screens.display.refresh();
  });
}
