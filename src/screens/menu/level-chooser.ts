// A set's levels, each with the player's medal, their best points and what the next medal needs.
import type { LevelText } from "../../engine/game.ts";
import { BOLD, Color, type Look } from "../../graphics/color.ts";
import { type Column, columnSpans, fitsWhole, headingSpans } from "../../graphics/columns.ts";
import type { Span } from "../../graphics/frame.ts";
import { printable, shorten } from "../../graphics/text.ts";
import { medalAt, METALS, nextMedal } from "../../levels/medals.ts";
import type { LevelSet } from "../../store/levels/level-files.ts";
import { medalCounts, readLevelBests } from "../../store/progress/level-bests.ts";
import { listHints } from "../../ui/hints.ts";
import { type Line, span } from "../../ui/line.ts";
import { List, LIST_MARGIN } from "../../ui/list.ts";
import { Page } from "../../ui/page.ts";
import type { Cabinet } from "../cabinet.ts";

const WIDTH = 74;
const MOST_ROWS = 16;
const HEADINGS = ["", "Level", "Medal", "Best", "Next"];
const COLUMNS: Column[] = [
  { width: 3, least: 2, isFigure: true },
  { width: 30, least: 20 },
  { width: 10 },
  { width: 8, least: 6, isFigure: true },
  { width: 21, least: 18, drop: 1 },
];
const MEDAL_COLORS = { bronze: Color.orange, silver: Color.white, gold: Color.yellow };

/** One to three stars and a word, so that it reads without colour. */
export function medalSpan(level: LevelText, points: number | undefined, { unicode }: Look): Span {
  if (points === undefined) return span("", Color.gray);
  const medal = medalAt(level, points);
  if (!medal) return span("cleared", Color.green);
  const stars = (unicode ? "★" : "*").repeat(METALS.indexOf(medal) + 1);
  return span(`${stars} ${medal}`, MEDAL_COLORS[medal] | BOLD);
}

/** Closes with the index of the level that is picked. */
export function openLevelChooser(
  cabinet: Cabinet,
  { game, levels, name, isBuiltIn }: LevelSet,
  first: number,
  onClose: (first?: number) => void,
): void {
  const { context: { playerFolder }, settings: { difficulty } } = cabinet;
  const { pointsOn, notice } = readLevelBests(playerFolder, game, difficulty);
  const setTitle = isBuiltIn ? game.about.title.toUpperCase() : printable(name);
  const foot = playerFolder === undefined
    ? "Medals are kept only for a player with an SSH key"
    : medalCounts(levels, pointsOn);

  function nextText(level?: LevelText): string {
    const next = level && nextMedal(level, pointsOn(level) ?? -1);
    return next ? `${next.medal} at ${next.points}` : "";
  }

  function levelLine([index, level]: [number, LevelText], look: Look, width: number): Line {
    const points = pointsOn(level);
    return columnSpans(COLUMNS, [
      `${index + 1}`,
      printable(level.name),
      medalSpan(level, points, look),
      `${points ?? "-"}`,
      span(nextText(level), Color.gray),
    ], width);
  }

  const screen = cabinet.screens.open<number>({
    layout(panel): void {
      const page = new Page(panel, WIDTH);
      const room = page.width - LIST_MARGIN;
      const heading = headingSpans(COLUMNS, HEADINGS, room);
      const next = nextText(list.selected?.[1]);
      const rows = Math.min(levels.length, MOST_ROWS);
      page.gap().text([heading], { left: LIST_MARGIN }).widget(list, rows, 1).gap();
      // What the column has no room to say of all levels is said of the selected one.
      if (!fitsWhole(COLUMNS, room)) page.text([next && `Next: ${next}`]);
      const title = shorten(setTitle, Math.min(50, page.width - 14));
      page.text([[span(foot, Color.gray)]]).show(`${title} on ${difficulty}`, game.about.color);
    },
    hints: listHints(["Enter", "play from here"], ["q", "back"]),
  }, onClose);
  const items = [...levels.entries()];
  const list: List<[number, LevelText]> = new List(screen, items, {
    line: levelLine,
    pick: ([index]) => screen.close(index),
  });
  list.setItems(items, first);
  if (notice) cabinet.notify(notice);
}
