// The home's competitions: their terms, the player's tries, and the standings.
import {
  datesText,
  phaseAt,
  rulesText,
  termsOf,
  timeText,
  triesText,
} from "../../engine/competition.ts";
import { gameWithId } from "../../games/list.ts";
import { Color, type Look } from "../../graphics/color.ts";
import { type Column, columnSpans, fitsWhole } from "../../graphics/columns.ts";
import { plural, shorten } from "../../graphics/text.ts";
import { wallClock } from "../../store/calendar.ts";
import type { CheckedLevels } from "../../store/levels/custom-levels.ts";
import { graceLeft } from "../../store/progress/closing.ts";
import type { Competition } from "../../store/progress/competitions.ts";
import { savedTry, triesLeft } from "../../store/progress/contests.ts";
import { latestTry } from "../../store/progress/tries.ts";
import { nameOnScore } from "../../store/results.ts";
import type { SavedRun } from "../../store/saved-runs.ts";
import type { Score } from "../../store/scores.ts";
import { STANDINGS_LENGTH } from "../../store/tables.ts";
import { listHints } from "../../ui/hints.ts";
import { type Line, span } from "../../ui/line.ts";
import { List, LIST_MARGIN } from "../../ui/list.ts";
import { sideways } from "../../ui/navigation.ts";
import { Page } from "../../ui/page.ts";
import type { Screen } from "../../ui/screen.ts";
import { waitFor } from "../../ui/waiting.ts";
import type { Cabinet } from "../cabinet.ts";
import { keepCompetitionsFresh } from "../known-competitions.ts";
import { openHelp } from "../play/help.ts";
import { unfinishedRuns } from "../play/keeper.ts";
import { type OnExit, startPlay } from "../play/play.ts";
import { type Entry, MENU_WIDTH } from "./entry.ts";
import { Standings } from "./standings.ts";

const WIDTH = 76;
const MOST_ROWS = 5;
const COLUMNS: Column[] = [{ width: 32, least: 18 }, { width: 22, least: 20 }, {
  width: 20,
  drop: 1,
}];
const REFRESH_MS = 5000;
const PHASES = ["open", "coming", "faulty", "over"];

/** Where the player stands with a competition. */
interface Participation extends Competition {
  /** What Enter does. */
  offer: "continue" | "play" | "practise";
  /** "2 of 3 tries left" */
  tries: string;
  /** What the player's tries stand under, once they have had one. */
  name?: string;
}

/** Those that are open come first, and of those that are over, the latest. */
function inOrder(all: readonly Competition[]): Competition[] {
  const now = wallClock.now();
  const phase = ({ terms }: Competition): number => PHASES.indexOf(phaseAt(terms, now));
  const distance = ({ terms: { closes = Number.MAX_SAFE_INTEGER } }: Competition): number =>
    Math.abs(closes - now);
  return all.toSorted((a, b) => phase(a) - phase(b) || distance(a) - distance(b));
}

function participationIn(
  cabinet: Cabinet,
  competition: Competition,
  saved: readonly SavedRun[],
): Participation {
  const { playerFolder } = cabinet.context;
  const { key, terms } = competition;
  const latest = latestTry(playerFolder, key);
  const known = {
    ...competition,
    name: latest && (latest.name ?? nameOnScore(cabinet.settings.name)),
  };
  if (savedTry(key, saved) && graceLeft(terms) > 0) {
    return { ...known, offer: "continue", tries: "try unfinished" };
  }
  const phase = phaseAt(terms, wallClock.now());
  const left = triesLeft(competition, playerFolder);
  const offer = phase === "open" && left > 0 ? "play" : "practise";
  if (playerFolder === undefined || phase === "over" || phase === "faulty") {
    return { ...known, offer, tries: "practice only" };
  }
  const tries = terms.tries ? `${left} of ${triesText(terms.tries)} left` : "unlimited tries";
  return { ...known, offer, tries };
}

function competitionLine(
  { table, terms, tries, offer }: Participation,
  _look: Look,
  width: number,
): Line {
  const ink = offer === "practise" ? Color.gray : Color.white;
  return columnSpans(COLUMNS, [
    span(table.level, gameWithId(table.game).about.color),
    span(timeText(terms, wallClock.now()), ink),
    span(tries, ink),
  ], width);
}

/** The player's tries are among them where the list has no room for those. */
function termsLines({ table, terms, tries }: Participation, width: number): Line[] {
  const rules = `${gameWithId(table.game).about.title}, ${rulesText(terms)}.`;
  const own = fitsWhole(COLUMNS, width - LIST_MARGIN) ? [] : [span(` You: ${tries}.`, Color.white)];
  return [
    [span(`${rules} Each player's best counts.`), ...own],
    [span(datesText(terms), terms.fault ? Color.orange : Color.gray)],
  ];
}

function placeLine(scores: readonly Score[], own?: Score): Line {
  if (!own) return scores.length > 0 ? [span(plural(scores.length, "player"), Color.gray)] : "";
  const place = `You are number ${scores.indexOf(own) + 1} of ${scores.length}, with ${own.score}`;
  return [span(place, Color.yellow)];
}

/** The levels are read afresh, so that play is on the terms of this moment. */
function play(cabinet: Cabinet, { entry }: Competition, onExit: OnExit): void {
  const { background, home } = cabinet.context;
  waitFor<CheckedLevels | undefined>(cabinet.screens, {
    doing: "Reading the levels",
    start: (done) => background.run("levels", "checkLevelEntry", [home.levels, entry], done),
    ready(take): void {
      const { set, error = "" } = take() ?? {};
      if (!set) {
        return cabinet.notify(error.split("\n").find((line) => line.includes("error")) ?? error);
      }
      const { difficulty } = termsOf(set.levels) ?? cabinet.settings;
      startPlay(
        cabinet,
        { ...set, game: gameWithId(set.gameId) },
        { first: 0, difficulty },
        {},
        onExit,
      );
    },
  });
}

/** `entry` is the one to select. */
export function openCompetitions(cabinet: Cabinet, entry?: string, onExit?: OnExit): void {
  const { context } = cabinet;
  let listed: Participation[] = [];
  const standings = new Standings();

  function update(wanted = list.selected?.entry): void {
    const saved = unfinishedRuns(cabinet);
    listed = inOrder(context.competitions.all).map((each) => participationIn(cabinet, each, saved));
    list.setItems(listed, Math.max(0, listed.findIndex((each) => each.entry === wanted)));
    cabinet.screens.display.refresh();
  }

  function lookAgain(): void {
    if (!screen.isActive) return;
    update();
    keepCompetitionsFresh(context);
  }

  const screen: Screen<"menu"> = cabinet.screens.open({
    layout(panel): void {
      const { selected } = list;
      const page = new Page(panel, WIDTH).gap();
      if (selected) {
        const scores = context.board.scoresIn(selected.table, STANDINGS_LENGTH);
        const own = scores.find(({ name }) => name === selected.name);
        const others = listed.map((each) => termsLines(each, page.width));
        const rows = Math.min(listed.length, MOST_ROWS);
        page.widget(list, rows, Math.min(rows, 3)).gap()
          .text(termsLines(selected, page.width), { others }).gap()
          .add(standings.block(panel, page.width, scores, "No scores yet", own)).gap()
          .text([placeLine(scores, own)]);
      } else page.text(["There is none at the moment."]);
      page.gap().show(listed.length > 1 ? "COMPETITIONS" : "COMPETITION", Color.gold);
    },
    hints: (look) =>
      listHints(
        ["Enter", list.selected?.offer ?? "play"],
        ...standings.hints(look),
        ["?", "help"],
        ["q", "back"],
      )(look),
    keys: {
      ...sideways((step) => standings.turn(step)),
      "?": () => list.selected && openHelp(cabinet, { game: gameWithId(list.selected.table.game) }),
    },
    // On a server the try that has just ended may still be on its way to the disk.
    uncovered: () => cabinet.writes.afterAll(lookAgain),
  }, onExit);
  const list: List<Participation> = new List<Participation>(screen, [], {
    line: competitionLine,
    selectsFirst: true,
    pick: (picked) => play(cabinet, picked, (exit) => exit && screen.close(exit)),
    moved: () => standings.page = 0,
  });
  update(entry);
  screen.every(REFRESH_MS, lookAgain);
}

/** The menu's entry, where there is a competition. */
export function competitionEntry(cabinet: Cabinet): Entry | undefined {
  const [first, ...others] = inOrder(cabinet.context.competitions.all);
  if (!first) return undefined;
  const { tries } = participationIn(cabinet, first, unfinishedRuns(cabinet));
  const time = timeText(first.terms, wallClock.now(), true);
  const title = shorten(first.table.level, 26 - time.length);
  return {
    label: others.length ? "Competitions" : title,
    note: others.length
      ? shorten(`${shorten(first.table.level, 20)}, ${others.length} more`, MENU_WIDTH)
      : shorten(`Competition: ${tries}`, MENU_WIDTH),
    value: () => time,
    pick: () => openCompetitions(cabinet),
  };
}
