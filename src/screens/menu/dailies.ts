// Today's dailies: each game's twist, how the player did, and the day's table.
import { GAMES } from "../../games/list.ts";
import { Color, type Look } from "../../graphics/color.ts";
import { type Column, columnSpans, fitsWhole } from "../../graphics/columns.ts";
import { labelled, spansWidth } from "../../graphics/frame.ts";
import { plural } from "../../graphics/text.ts";
import { today } from "../../store/calendar.ts";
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
import { listHints } from "../../ui/hints.ts";
import { type Line, span } from "../../ui/line.ts";
import { List, LIST_MARGIN } from "../../ui/list.ts";
import { sideways } from "../../ui/navigation.ts";
import { Page } from "../../ui/page.ts";
import type { Screen } from "../../ui/screen.ts";
import type { Cabinet } from "../cabinet.ts";
import { openHelp } from "../play/help.ts";
import { startPlay } from "../play/play.ts";
import { drawShareLine, shareRows } from "../play/tries.ts";
import type { Entry } from "./entry.ts";
import { Standings } from "./standings.ts";

const WIDTH = 76;
const COLUMNS: Column[] = [{ width: 19, least: 16 }, { width: 20, drop: 1 }, {
  width: 35,
  least: 22,
}];
/** Others may be playing, and the day may turn. */
const REFRESH_MS = 5000;

function dailyLine(daily: DailyState, { unicode }: Look, width: number): Line {
  const { game: { about }, twist, status } = daily;
  const mark = { open: " ", unfinished: "~", played: unicode ? "■" : "x" }[status];
  return columnSpans(COLUMNS, [
    span(`[${mark}] ${about.title}`, about.color),
    span(twist?.name ?? "", Color.yellow),
    span(statusText(daily), status === "open" ? Color.gray : Color.white),
  ], width);
}

function streakLine(days: number, width: number): Line {
  const streak = labelled("Streak", plural(days, "day"), Color.orange);
  return [...streak, span(` ${nextDailyText()}`.padStart(width - spansWidth(streak)), Color.gray)];
}

export function openDailies(cabinet: Cabinet): void {
  const { playerFolder, board } = cabinet.context;
  let state = dailiesToday(playerFolder, board);
  const standings = new Standings();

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

  /** The twist's name is here where the list has no room for it. */
  function notes(daily: DailyState, width: number): Line[] {
    const { name = "", note = "" } = daily.twist ?? {};
    const twist = !name || fitsWhole(COLUMNS, width - LIST_MARGIN) ? note : `${name}: ${note}`;
    return [[span(twist, Color.yellow)], [span(advice(daily), Color.gray)]];
  }

  function enterDoes(): string {
    const status = playerFolder === undefined ? "played" : list.selected?.status ?? "open";
    return { open: "play", unfinished: "continue", played: "practise" }[status];
  }

  const screen: Screen<"menu"> = cabinet.screens.open({
    layout(panel): void {
      const daily = list.selected;
      if (!daily) return;
      const page = new Page(panel, WIDTH);
      const inset = page.width < WIDTH ? 0 : LIST_MARGIN;
      const own = daily.scores.find(({ id }) => id === daily.tried?.id);
      const others = state.dailies.map((each) => notes(each, page.width));
      const below = state.dailies.map(({ share }) => shareRows(share, panel.window.width).length);
      page.gap().text([streakLine(state.streak, page.width - 2 * inset)], { left: inset }).gap()
        .widget(list, GAMES.length).gap()
        .text(notes(daily, page.width), { others }).gap()
        .add(standings.block(panel, page.width, daily.scores, "No scores yet today", own)).gap()
        .show(`DAILY ${state.day}`, Color.orange, Math.max(...below));
    },
    draw: (frame) => drawShareLine(frame, screen.panel, list.selected?.share),
    hints: (look) =>
      listHints(["Enter", enterDoes()], ...standings.hints(look), ["?", "help"], ["q", "back"])(
        look,
      ),
    keys: {
      ...sideways((step) => standings.turn(step)),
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
    moved: () => standings.page = 0,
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
export function dailyEntry(cabinet: Cabinet): Entry {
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
