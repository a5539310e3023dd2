// The list of the home's own levels. It shows their file names at once, and has those in view checked
// in the background, the selected one first.
import type { Task } from "../../background/slices.ts";
import { termsOf } from "../../engine/competition.ts";
import { gameWithId } from "../../games/list.ts";
import { Color } from "../../graphics/color.ts";
import { type Column, columnSpans } from "../../graphics/columns.ts";
import type { Span } from "../../graphics/frame.ts";
import { plural, printable, shorten, textWidth } from "../../graphics/text.ts";
import { SHOWN_WIDTH } from "../../levels/limits.ts";
import { causeOf } from "../../store/files.ts";
import type { CheckedLevels, LevelEntry } from "../../store/levels/custom-levels.ts";
import { type Hint, listHints } from "../../ui/hints.ts";
import { type Line, span, wrappedLine } from "../../ui/line.ts";
import { List } from "../../ui/list.ts";
import { Page } from "../../ui/page.ts";
import type { Screen } from "../../ui/screen.ts";
import { waitFor } from "../../ui/waiting.ts";
import type { Cabinet } from "../cabinet.ts";
import { lookForCompetitions } from "../known-competitions.ts";
import type { OnExit } from "../play/play.ts";
import { openCompetitions } from "./competitions.ts";
import { openInstructions } from "./instructions.ts";

const WIDTH = 74;
const LIST_HEIGHT = 12;
const COLUMNS: Column[] = [{ width: 46, least: 22 }, { width: 14 }, { width: 12, drop: 1 }];
/** Checked entries are remembered for all cabinets, up to this many. */
const MOST_REMEMBERED = 200;

function entryCells({ name: fileName }: LevelEntry, checked?: CheckedLevels): Span[] {
  const name = printable(checked?.set?.name ?? fileName);
  if (!checked) return [span(name), span("checking...", Color.gray)];
  if (!checked.set) return [span(name, Color.red), span("has an error", Color.red)];
  const { title, color } = gameWithId(checked.set.gameId).about;
  const { levels } = checked.set;
  const count = termsOf(levels) ? "competition" : plural(levels.length, "level");
  return [span(name), span(title, color), span(count, Color.gray)];
}

/** The file and its author, or its first error with the place marked under it. */
function detailLines(width: number, { name }: LevelEntry, checked?: CheckedLevels): Line[] {
  const author = checked?.set?.levels[0]?.settings.author?.slice(0, SHOWN_WIDTH.author);
  if (checked?.error === undefined) {
    return [[span(name + (author ? `, by ${author}` : ""), Color.gray)]];
  }
  const lines = checked.error.split("\n");
  const first = Math.max(0, lines.findIndex((line) => line.includes(": error: ")));
  const error = wrappedLine([span(lines[first] ?? "", Color.orange)], width);
  const excerpt = lines.slice(first + 1, first + 3);
  const isShown = error.length + excerpt.length <= detailRows(width) &&
    excerpt.every((line) => line.startsWith("  ")) && textWidth(excerpt.at(-1) ?? "") <= width;
  return [...error, ...isShown ? excerpt.map((line) => shorten(line, width)) : []];
}

function detailRows(width: number): number {
  return width < WIDTH ? 7 : 5;
}

function openAdvice({ context: { home, isShared }, screens }: Cabinet): void {
  const advice = isShared ? ["The host has added no levels."] : [
    "There are no levels in",
    home.levels,
    "",
    'To start one there, run "arcade levels new pacmaze" and give it a file in that folder. ' +
    "A folder of files is played as one campaign.",
    'To add a file that you were given, run "arcade levels install FILE".',
  ];
  screens.open({
    layout: (panel) =>
      new Page(panel, WIDTH).gap().text(advice).gap().show("CUSTOM LEVELS", Color.sky),
    hints: () => [["q", "back"]],
  });
}

function openEntries(cabinet: Cabinet, entries: readonly LevelEntry[], onExit?: OnExit): void {
  const { context: { background, checkedLevels, home }, screens } = cabinet;
  /** Those that are known to be as they are on disk, since this screen opened. */
  const fresh = new Set<string>();
  let checking: { task?: Task } | undefined;
  /** Enter was pressed on it before it had been checked. */
  let wanted: LevelEntry | undefined;

  const isChecked = ({ name }: LevelEntry): boolean => fresh.has(name) && checkedLevels.has(name);
  const resultOf = (entry: LevelEntry): CheckedLevels | undefined =>
    isChecked(entry) ? checkedLevels.get(entry.name) : undefined;

  function remember(name: string, checked: CheckedLevels): void {
    checkedLevels.delete(name);
    checkedLevels.set(name, checked);
    const [oldest = ""] = checkedLevels.keys();
    if (checkedLevels.size > MOST_REMEMBERED) checkedLevels.delete(oldest);
    fresh.add(name);
  }

  function checkNext(): void {
    const near = entries.slice(Math.max(0, list.index - LIST_HEIGHT), list.index + LIST_HEIGHT);
    const entry = [list.selected, ...near].find((each) => each && !isChecked(each));
    if (checking || !entry) return;
    const known = checkedLevels.get(entry.name);
    const check: { task?: Task } = checking = {};
    check.task = background.run("levels", "checkLevelEntry", [
      home.levels,
      entry.name,
      known?.stamp,
    ], (take) =>
      screens.guarded(() => {
        remember(entry.name, take() ?? known ?? { stamp: "" });
        checking = undefined;
        screens.display.refresh();
        if (wanted === entry && screen.isActive) pick(entry);
        checkNext();
      }));
  }

  function pick(entry: LevelEntry): void {
    const checked = resultOf(entry);
    const leave: OnExit = (exit) => exit && screen.close(exit);
    wanted = checked ? undefined : entry;
    if (checked?.set && termsOf(checked.set.levels)) {
      waitFor<void>(screens, {
        doing: "Looking for competitions",
        start: (done) => lookForCompetitions(cabinet.context, () => done(() => {})),
        ready: () => openCompetitions(cabinet, entry.name, leave),
      });
    } else if (checked?.set) {
      openInstructions(cabinet, { ...checked.set, game: gameWithId(checked.set.gameId) }, leave);
    } else if (checked && entry.files) {
      openEntries(cabinet, entry.files.map((name) => ({ name })), leave);
    }
  }

  const screen: Screen<"menu"> = screens.open({
    layout(panel): void {
      const page = new Page(panel, WIDTH);
      const { selected } = list;
      const details = selected ? detailLines(page.width, selected, resultOf(selected)) : [];
      page.gap().widget(list, LIST_HEIGHT, 1).gap()
        .text(details, { left: 0, rows: detailRows(page.width) }).show("CUSTOM LEVELS", Color.sky);
    },
    hints(look): Hint[] {
      // A folder that is no campaign, such as one with several games, may still hold good levels.
      const opens = list.selected?.files && resultOf(list.selected)?.error !== undefined;
      return listHints(["Enter", opens ? "list its files" : "play"], ["q", "back"])(look);
    },
    closing: () => checking?.task?.cancel(),
  }, onExit);
  const list: List<LevelEntry> = new List(screen, entries, {
    line: (entry, _look, width) => columnSpans(COLUMNS, entryCells(entry, resultOf(entry)), width),
    selectsFirst: true,
    pick,
    moved(): void {
      wanted = undefined;
      checkNext();
    },
  });
  checkNext();
}

export function openCustomLevels(cabinet: Cabinet): void {
  const { background, home } = cabinet.context;
  waitFor<LevelEntry[]>(cabinet.screens, {
    doing: "Looking for levels",
    start: (done) => background.run("levels", "listLevelEntries", [home.levels], done),
    ready(take): void {
      try {
        const entries = take();
        if (entries.length) openEntries(cabinet, entries);
        else openAdvice(cabinet);
      } catch (error) {
        cabinet.notify(causeOf(error));
      }
    },
  });
}
