// Plays a level while it is being written: each save starts it again, or shows what is wrong.
import { basename, dirname, sep } from "node:path";
import { BOLD, Color, type Ink } from "../../graphics/color.ts";
import { plural, shorten } from "../../graphics/text.ts";
import type { RunChoices } from "../../store/attempt.ts";
import { causeOf } from "../../store/files.ts";
import {
  levelPaths,
  type LevelSet,
  levelSetOf,
  levelsStamp,
  type LoadedFile,
  loadLevelFile,
} from "../../store/levels/level-files.ts";
import { keyLabels } from "../../ui/hints.ts";
import { type Line, span, wrapped } from "../../ui/line.ts";
import { Scroller } from "../../ui/scroller.ts";
import type { Cabinet } from "../cabinet.ts";
import { startPlay } from "./play.ts";

/** Looking, unlike being told, also works through renames, links and network folders. */
const LOOK_EVERY_MS = 100;
const MAX_WIDTH = 120;

interface ReloadChoices extends Omit<RunChoices, "first"> {
  firstOf(set: LevelSet): number;
}

/** An excerpt and its caret are indented, and must stay in line with each other. */
function problemLines(report: string, width: number): Line[] {
  return report.split("\n").flatMap((line) => {
    if (line.startsWith("  ")) {
      return [[span(line, /^ +\^$/.test(line) ? Color.lime : Color.white)]];
    }
    const ink: Ink = line.includes(": warning: ") ? Color.gold : Color.orange;
    return wrapped(line, width).map((part) => [span(part, ink)]);
  });
}

function openProblems(cabinet: Cabinet, name: string, report: string, onClose: () => void): void {
  let canScroll = false;
  const screen = cabinet.screens.open({
    layout(panel): void {
      const width = Math.min(MAX_WIDTH, panel.window.width - 4);
      const { length } = text.lines = problemLines(report, width);
      const shown = Math.min(length, panel.window.height - 8);
      canScroll = shown < length;
      panel.dialog(`${name} cannot be played`, Color.red, { width, height: shown + 4 });
      panel.place(text, 1, shown);
      const below = text.linesBelow;
      if (below) panel.text(shown + 1, [span(`and ${plural(below, "more line")}`, Color.gray)]);
      panel.centred(shown + 2, [span("Waiting for the next save", Color.white | BOLD)]);
    },
    hints: (look) => [
      ...canScroll ? [[keyLabels(["up", "down"], look), "scroll"] as const] : [],
      ["q", "quit"],
    ],
  }, onClose);
  const text = new Scroller(screen);
}

/** One text for each level, broken or not, that changes when the level does. */
function versionsOf(files: readonly LoadedFile[]): string[] {
  return files.flatMap(({ path, levels }) =>
    levels.map(({ text }) => JSON.stringify([path, text]))
  );
}

export function openLiveReload(cabinet: Cabinet, path: string, choices: ReloadChoices): void {
  // This screen is never seen. It lies under the others, and looks at the file.
  const screen = cabinet.screens.open({ hints: () => [["q", "quit"]] });
  const leave = (): void => screen.close();
  const name = basename(path);
  const shortened = (text: string): string =>
    text.split("\n").map((line) =>
      line.startsWith(dirname(path) + sep) ? line.slice(dirname(path).length + 1) : line
    ).join("\n");
  let loaded = levelsStamp(path);
  let seen = loaded;
  let versions = new Set<string>();
  let first: number | undefined;

  /** In a campaign, the level that the last save changed is the one to see. */
  function firstOf(set: LevelSet, edited: readonly number[]): number {
    if (first === undefined) return choices.firstOf(set);
    return edited.includes(first) ? first : edited[0] ?? Math.min(first, set.levels.length - 1);
  }

  function load(): void {
    cabinet.screens.closeAbove(screen);
    try {
      const files = levelPaths(path).map(loadLevelFile);
      const now = versionsOf(files);
      const edited = now.flatMap((version, index) => versions.has(version) ? [] : [index]);
      versions = new Set(now);
      const { set, warnings } = levelSetOf(path, files);
      first = firstOf(set, edited);
      const [warning] = shortened(warnings[0] ?? "").split("\n");
      if (warning) cabinet.notify(shorten(warning, 150));
      startPlay(cabinet, set, { ...choices, first }, { isPractice: true }, leave);
    } catch (error) {
      openProblems(cabinet, name, shortened(causeOf(error)), leave);
    }
  }

  function look(): void {
    const stamp = levelsStamp(path);
    // An editor may save in several steps, so the file has to hold still for one look.
    if (stamp === seen && stamp !== loaded) {
      loaded = stamp;
      load();
    }
    seen = stamp;
  }

  screen.every(LOOK_EVERY_MS, look);
  load();
}
