// The list of the home's own levels. It shows their file names at once, and has those in view checked
// in the background, the selected one first.
import type { Task } from "../../background/slices.ts";
import { termsOf } from "../../engine/competition.ts";
import { gameWithId } from "../../games/list.ts";
import { Color } from "../../graphics/color.ts";
import { padded, plural, printable, shorten } from "../../graphics/text.ts";
import { SHOWN_WIDTH } from "../../levels/limits.ts";
import { causeOf } from "../../store/files.ts";
import type { CheckedLevels, LevelEntry } from "../../store/levels/custom-levels.ts";
import { type Hint, listHints } from "../../ui/hints.ts";
import { type Line, span } from "../../ui/line.ts";
import { List } from "../../ui/list.ts";
import type { Panel } from "../../ui/panel.ts";
import type { Screen } from "../../ui/screen.ts";
import { waitFor } from "../../ui/waiting.ts";
import type { Cabinet } from "../cabinet.ts";
import { lookForCompetitions } from "../known-competitions.ts";
import type { OnExit } from "../play/play.ts";
import { openCompetitions } from "./competitions.ts";
import { openInstructions } from "./instructions.ts";

const INSIDE = { width: 74, height: 19 };
const LIST_HEIGHT = 12;
/** Checked entries are remembered for all cabinets, up to this many. */
const MOST_REMEMBERED = 200;

function entryLine({ name: fileName }: LevelEntry, checked?: CheckedLevels): Line {
  const name = padded(shorten(printable(checked?.set?.name ?? fileName), 44), 46);
  if (!checked) return [span(name), span("checking...", Color.gray)];
  if (!checked.set) return [span(name, Color.red), span("has an error", Color.red)];
  const { title, color } = gameWithId(checked.set.gameId).about;
  const { levels } = checked.set;
  const count = termsOf(levels) ? "competition" : plural(levels.length, "level");
  return [span(name), span(title.padEnd(14), color), span(count, Color.gray)];
}

function layoutDetails(panel: Panel, { name }: LevelEntry, checked?: CheckedLevels): void {
  const top = LIST_HEIGHT + 2;
  const author = checked?.set?.levels[0]?.settings.author?.slice(0, SHOWN_WIDTH.author);
  if (checked?.error === undefined) {
    return panel.paragraph(top, 2, name + (author ? `, by ${author}` : ""), Color.gray);
  }
  const lines = checked.error.split("\n");
  const first = Math.max(0, lines.findIndex((line) => line.includes(": error: ")));
  panel.paragraph(top, 3, lines[first] ?? "", Color.orange);
  const excerpt = lines.slice(first + 1, first + 3);
  if (excerpt.every((line) => line.startsWith("  "))) {
    excerpt.forEach((line, row) => panel.text(top + 3 + row, line));
  }
}

function openAdvice({ context: { home, isShared }, screens }: Cabinet): void {
  const advice = isShared ? ["The host has added no levels."] : [
    "There are no levels in",
    home.levels,
    "",
    'To start one there, run "arcade levels new pacmaze" and give it a file',
    "in that folder. A folder of files is played as one campaign.",
    'To add a file that you were given, run "arcade levels install FILE".',
  ];
  screens.open({
    layout(panel): void {
      panel.dialog("CUSTOM LEVELS", Color.sky, { ...INSIDE, height: advice.length + 2 });
      advice.forEach((line, row) => panel.centred(row + 1, shorten(line, INSIDE.width)));
    },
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
      panel.dialog("CUSTOM LEVELS", Color.sky, INSIDE);
      panel.place(list, 1, LIST_HEIGHT);
      if (list.selected) layoutDetails(panel, list.selected, resultOf(list.selected));
    },
    hints(look): Hint[] {
      // A folder that is no campaign, such as one with several games, may still hold good levels.
      const opens = list.selected?.files && resultOf(list.selected)?.error !== undefined;
      return listHints(["Enter", opens ? "list its files" : "play"], ["q", "back"])(look);
    },
    closing: () => checking?.task?.cancel(),
  }, onExit);
  const list: List<LevelEntry> = new List(screen, entries, {
    line: (entry) => entryLine(entry, resultOf(entry)),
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
