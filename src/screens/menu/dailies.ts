// Today's dailies: each game's twist, how the player did, and the day's table.
import { GAMES } from "../../games/list.ts";
import { Color, type Look } from "../../graphics/color.ts";
import { labelled } from "../../graphics/frame.ts";
import { plural } from "../../graphics/text.ts";
import { builtInSet } from "../../store/levels/level-files.ts";
import { GUESTS_PRACTISE } from "../../store/progress/contests.ts";
import { dailyChoices, dailyFor, streakOn } from "../../store/progress/dailies.ts";
import {
  dailiesToday,
  type DailyState,
  nextDailyText,
  statusText,
} from "../../store/progress/today.ts";
import { readTries } from "../../store/progress/tries.ts";
import { today } from "../../store/progress/wall-clock.ts";
import { TABLE_LENGTH } from "../../store/tables.ts";
import { listHints } from "../../ui/hints.ts";
import { type Line, span } from "../../ui/line.ts";
import { List } from "../../ui/list.ts";
import type { Panel } from "../../ui/panel.ts";
import type { Screen } from "../../ui/screen.ts";
import type { Cabinet } from "../cabinet.ts";
import { openHelp } from "../play/help.ts";
import { startPlay } from "../play/play.ts";
import { scoreLine } from "../play/score-line.ts";
import { drawShareLine } from "../play/tries.ts";

const INSIDE = { width: 76, height: 17 };
/** Others may be playing, and the day may turn. */
const REFRESH_MS = 5000;
const TABLE_TOP = GAMES.length + 7;
const TABLE_ROWS = TABLE_LENGTH / 2;

function dailyLine(daily: DailyState, { unicode }: Look): Line {
  const { game: { about }, twist, status } = daily;
  const mark = { open: " ", unfinished: "~", played: unicode ? "■" : "x" }[status];
  return [
    span(`[${mark}] ${about.title}`.padEnd(19), about.color),
    span((twist?.name ?? "").padEnd(20), Color.yellow),
    span(statusText(daily), status === "open" ? Color.gray : Color.white),
  ];
}

function layoutTable(panel: Panel, { scores, tried }: DailyState): void {
  if (scores.length === 0) {
    return panel.centred(TABLE_TOP + 2, [span("No scores yet today", Color.gray)]);
  }
  for (let index = 0; index < TABLE_LENGTH; index++) {
    const score = scores[index];
    const line = scoreLine(index, score, !!score && score.id === tried?.id);
    panel.text(TABLE_TOP + index % TABLE_ROWS, line, index < TABLE_ROWS ? 1 : 39);
  }
}

export function openDailies(cabinet: Cabinet): void {
  const { playerFolder, board } = cabinet.context;
  let state = dailiesToday(playerFolder, board);

  function update(): void {
    state = dailiesToday(playerFolder, board);
    list.setItems(state.dailies);
    cabinet.screens.display.refresh();
  }

  function advice({ status }: DailyState): string {
    if (playerFolder === undefined) return GUESTS_PRACTISE;
    if (status === "open") return "Your first try counts, and the rest are practice.";
    return status === "unfinished" ? "Your try goes on where you left it." : "";
  }

  function enterDoes(): string {
    const status = playerFolder === undefined ? "played" : list.selected?.status ?? "open";
    return { open: "play", unfinished: "continue", played: "practise" }[status];
  }

  const screen: Screen<"menu"> = cabinet.screens.open({
    layout(panel): void {
      const daily = list.selected;
      panel.dialog(`DAILY ${state.day}`, Color.orange, INSIDE);
      panel.text(1, labelled("Streak", plural(state.streak, "day"), Color.orange), 2);
      const next = nextDailyText();
      panel.text(1, [span(next, Color.gray)], INSIDE.width - next.length - 2);
      panel.place(list, 3, GAMES.length);
      if (!daily) return;
      panel.centred(GAMES.length + 4, [span(daily.twist?.note ?? "", Color.yellow)]);
      panel.centred(GAMES.length + 5, [span(advice(daily), Color.gray)]);
      layoutTable(panel, daily);
    },
    draw: (frame) => drawShareLine(frame, screen.panel, list.selected?.share),
    hints: (look) => listHints(["Enter", enterDoes()], ["?", "help"], ["q", "back"])(look),
    keys: {
      "?"(): void {
        const daily = list.selected;
        if (daily) openHelp(cabinet, { game: daily.game });
      },
    },
    // On a server the try that has just ended may still be on its way to the disk.
    uncovered: () => cabinet.writes.afterAll(() => screen.isActive && update()),
  });
  const list: List<DailyState> = new List(screen, state.dailies, {
    line: dailyLine,
    selectsFirst: true,
    pick: ({ game }) =>
      startPlay(
        cabinet,
        builtInSet(game),
        dailyChoices(today()),
        {},
        (exit) => exit && screen.close(),
      ),
  });
  list.setItems(
    state.dailies,
    Math.max(0, state.dailies.findIndex(({ status }) => status !== "played")),
  );
  screen.every(REFRESH_MS, () => screen.isActive && update());
  if (state.notice) cabinet.notify(state.notice);
}

/** The menu's entry. It reads nothing but the tries. */
export function dailyEntry(
  cabinet: Cabinet,
): { label: string; note: string; value(): string; pick(): void } {
  const day = today();
  const tries = readTries(cabinet.context.playerFolder).entries;
  const played = GAMES.filter((game) => dailyFor(game, day, tries).tried).length;
  const streak = streakOn(day, tries);
  const count = played > 0 ? `${played} of ${GAMES.length}` : "new";
  return {
    label: "Daily",
    note: played < GAMES.length ? "A new twist every day" : nextDailyText(),
    value: () => streak > 0 ? `${count}, streak ${streak}` : count,
    pick: () => openDailies(cabinet),
  };
}
