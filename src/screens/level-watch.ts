// Plays a level while it is being written: each save starts it again, or shows what is wrong.
import { basename, dirname, sep } from "node:path";
import { BOLD, Color, type Ink } from "../graphics/color.ts";
import { clamp } from "../graphics/geometry.ts";
import { plural, shorten, textWidth } from "../graphics/text.ts";
import { newAttempt, type RunChoices } from "../store/attempt.ts";
import { causeOf } from "../store/files.ts";
import { changeStamp, type LevelSet, loadLevelSet } from "../store/level-files.ts";
import { keyLabels } from "./hints.ts";
import { moveOf } from "./navigation.ts";
import { playView } from "./play.ts";
import type { Cabinet, View } from "./view.ts";
import { type Line, span } from "./widgets.ts";

/** Looking, unlike being told, also works through renames, links and network folders. */
const LOOK_EVERY_MS = 100;
const EVERY_SCREEN = Infinity;
const MAX_WIDTH = 120;

interface WatchChoices extends Omit<RunChoices, "first"> {
  firstOf(set: LevelSet): number;
}

export interface Watch {
  firstView: View;
  stop(): void;
}

function wrapped(text: string, width: number): string[] {
  return text.split(" ").reduce<string[]>((lines, word) => {
    const longer = `${lines.at(-1)} ${word}`;
    return lines.length && textWidth(longer) <= width ? lines.with(-1, longer) : [...lines, word];
  }, []);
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

function problemsView(cabinet: Cabinet, name: string, report: string): View {
  let top = 0;
  let canScroll = false;
  return {
    layout(ui): void {
      const width = Math.min(MAX_WIDTH, ui.size.width - 4);
      const lines = problemLines(report, width);
      const shown = Math.min(lines.length, ui.size.height - 8);
      const panel = ui.dialog(`${name} cannot be played`, Color.red, { width, height: shown + 4 });
      canScroll = shown < lines.length;
      top = clamp(top, 0, lines.length - shown);
      lines.slice(top, top + shown).forEach((line, row) => panel.text(row + 1, line));
      const below = lines.length - shown - top;
      if (below) panel.text(shown + 1, [span(`and ${plural(below, "more line")}`, Color.gray)]);
      panel.centred(shown + 2, [span("Waiting for the next save", Color.white | BOLD)]);
    },
    hints: (look) => [
      ...canScroll ? [[keyLabels(["up", "down"], look), "scroll"] as const] : [],
      ["q", "quit"],
    ],
    key(key): void {
      const move = moveOf(key, cabinet);
      top += move === "down" ? 1 : move === "up" ? -1 : 0;
      if (move === "back") cabinet.pop();
    },
  };
}

/** In a campaign, the level that was just edited is the one to see. */
function editedLevel({ levels }: LevelSet, before: LevelSet): number {
  const known = new Set(before.levels.map((level) => JSON.stringify(level)));
  return levels.findIndex((level) => !known.has(JSON.stringify(level)));
}

export function watchLevels(cabinet: Cabinet, path: string, choices: WatchChoices): Watch {
  const { time } = cabinet.venue.clock;
  const name = basename(path);
  const shortened = (text: string): string =>
    text.split("\n").map((line) =>
      line.startsWith(dirname(path) + sep) ? line.slice(dirname(path).length + 1) : line
    ).join("\n");
  let loaded = changeStamp(path);
  let seen = loaded;
  let last: { set: LevelSet; first: number } | undefined;

  function firstOf(set: LevelSet): number {
    if (!last) return choices.firstOf(set);
    const edited = editedLevel(set, last.set);
    return edited >= 0 ? edited : Math.min(last.first, set.levels.length - 1);
  }

  function load(): View {
    try {
      const { set, warnings } = loadLevelSet(path);
      last = { set, first: firstOf(set) };
      const [warning] = shortened(warnings[0] ?? "").split("\n");
      if (warning) cabinet.notify(shorten(warning, 150));
      const attempt = newAttempt(set, { ...choices, first: last.first });
      return playView(cabinet, attempt, { seed: choices.seed, isPractice: true });
    } catch (error) {
      return problemsView(cabinet, name, shortened(causeOf(error)));
    }
  }

  function look(): void {
    const stamp = changeStamp(path);
    // An editor may save in several steps, so the file has to hold still for one look.
    if (stamp === seen && stamp !== loaded) {
      loaded = stamp;
      cabinet.replace(load(), EVERY_SCREEN);
    }
    seen = stamp;
    cancel = time.after(LOOK_EVERY_MS, look);
  }

  let cancel = time.after(LOOK_EVERY_MS, look);
  return { firstView: load(), stop: () => cancel() };
}
