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
import { Color } from "../../graphics/color.ts";
import { wrap } from "../../graphics/geometry.ts";
import { padded, plural, shorten } from "../../graphics/text.ts";
import type { CheckedLevels } from "../../store/levels/custom-levels.ts";
import { graceLeft } from "../../store/progress/closing.ts";
import type { Competition } from "../../store/progress/competitions.ts";
import { savedTry, triesLeft } from "../../store/progress/contests.ts";
import { latestTry } from "../../store/progress/tries.ts";
import { wallClock } from "../../store/progress/wall-clock.ts";
import { nameOnScore } from "../../store/results.ts";
import type { SavedRun } from "../../store/saved-runs.ts";
import type { Score } from "../../store/scores.ts";
import { STANDINGS_LENGTH, TABLE_LENGTH } from "../../store/tables.ts";
import { type Hint, keyLabels, listHints } from "../../ui/hints.ts";
import { type Line, span } from "../../ui/line.ts";
import { List } from "../../ui/list.ts";
import { sideways } from "../../ui/navigation.ts";
import type { Panel } from "../../ui/panel.ts";
import type { Screen } from "../../ui/screen.ts";
import { waitFor } from "../../ui/waiting.ts";
import type { Cabinet } from "../cabinet.ts";
import { keepCompetitionsFresh } from "../known-competitions.ts";
import { openHelp } from "../play/help.ts";
import { unfinishedRuns } from "../play/keeper.ts";
import { type OnExit, startPlay } from "../play/play.ts";
import { scoreLine } from "../play/score-line.ts";

const WIDTH = 76;
const MOST_ROWS = 5;
const TABLE_ROWS = TABLE_LENGTH / 2;
const REFRESH_MS = 5000;
const PHASES = ["open", "coming", "faulty", "over"];

/** Where the player stands with a competition. */
interface Standing extends Competition {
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

function standingIn(
  cabinet: Cabinet,
  competition: Competition,
  saved: readonly SavedRun[],
): Standing {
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

function standingLine({ table, terms, tries, offer }: Standing): Line {
  const ink = offer === "practise" ? Color.gray : Color.white;
  return [
    span(padded(shorten(table.level, 30), 32), gameWithId(table.game).about.color),
    span(timeText(terms, wallClock.now()).padEnd(22), ink),
    span(tries, ink),
  ];
}

function layoutTable(
  panel: Panel,
  top: number,
  scores: readonly Score[],
  page: number,
  own?: Score,
): void {
  if (scores.length === 0) return panel.centred(top + 2, [span("No scores yet", Color.gray)]);
  for (let row = 0; row < TABLE_LENGTH; row++) {
    const index = page * TABLE_LENGTH + row;
    const line = scoreLine(index, scores[index], !!own && scores[index] === own);
    panel.text(top + row % TABLE_ROWS, line, row < TABLE_ROWS ? 1 : 39);
  }
  const place = own
    ? `You are number ${scores.indexOf(own) + 1} of ${scores.length}, with ${own.score}`
    : plural(scores.length, "player");
  panel.centred(top + TABLE_ROWS + 1, [span(place, own ? Color.yellow : Color.gray)]);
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
  let standings: Standing[] = [];
  let page = 0;

  const scores = (): Score[] =>
    list.selected ? context.board.scoresIn(list.selected.table, STANDINGS_LENGTH) : [];
  const pages = (): number => Math.max(1, Math.ceil(scores().length / TABLE_LENGTH));

  function update(wanted = list.selected?.entry): void {
    const saved = unfinishedRuns(cabinet);
    standings = inOrder(context.competitions.all).map((each) => standingIn(cabinet, each, saved));
    list.setItems(standings, Math.max(0, standings.findIndex((each) => each.entry === wanted)));
    cabinet.screens.display.refresh();
  }

  function lookAgain(): void {
    if (!screen.isActive) return;
    update();
    keepCompetitionsFresh(context);
  }

  const screen: Screen<"menu"> = cabinet.screens.open({
    layout(panel): void {
      const rows = Math.max(1, Math.min(standings.length, MOST_ROWS));
      const title = standings.length > 1 ? "COMPETITIONS" : "COMPETITION";
      panel.dialog(title, Color.gold, { width: WIDTH, height: rows + TABLE_ROWS + 8 });
      panel.place(list, 1, rows);
      if (!list.selected) return panel.centred(rows + 2, "There is none at the moment.");
      const { name, table, terms } = list.selected;
      const rules = `${gameWithId(table.game).about.title}, ${
        rulesText(terms)
      }. Each player's best counts.`;
      panel.centred(rows + 2, [span(rules, Color.silver)]);
      panel.centred(rows + 3, [span(datesText(terms), terms.fault ? Color.orange : Color.gray)]);
      const all = scores();
      const own = all.find((each) => each.name === name);
      layoutTable(panel, rows + 5, all, Math.min(page, pages() - 1), own);
    },
    hints: (look) =>
      listHints(
        ["Enter", list.selected?.offer ?? "play"],
        ...pages() > 1 ? [[keyLabels(["left", "right"], look), "standings"] satisfies Hint] : [],
        ["?", "help"],
        ["q", "back"],
      )(look),
    keys: {
      ...sideways((step) => page = wrap(page + step, pages())),
      "?": () => list.selected && openHelp(cabinet, { game: gameWithId(list.selected.table.game) }),
    },
    // On a server the try that has just ended may still be on its way to the disk.
    uncovered: () => cabinet.writes.afterAll(lookAgain),
  }, onExit);
  const list: List<Standing> = new List<Standing>(screen, [], {
    line: standingLine,
    selectsFirst: true,
    pick: (standing) => play(cabinet, standing, (exit) => exit && screen.close(exit)),
    moved: () => page = 0,
  });
  update(entry);
  screen.every(REFRESH_MS, lookAgain);
}

/** The menu's entry, where there is a competition. */
export function competitionEntry(
  cabinet: Cabinet,
): { label: string; note: string; value(): string; pick(): void } | undefined {
  const [first, ...others] = inOrder(cabinet.context.competitions.all);
  if (!first) return undefined;
  const { tries } = standingIn(cabinet, first, unfinishedRuns(cabinet));
  const time = timeText(first.terms, wallClock.now(), true);
  const title = shorten(first.table.level, 26 - time.length);
  return {
    label: others.length ? "Competitions" : title,
    note: others.length
      ? shorten(`${shorten(first.table.level, 20)}, ${others.length} more`, 30)
      : shorten(`Competition: ${tries}`, 30),
    value: () => time,
    pick: () => openCompetitions(cabinet),
  };
}
