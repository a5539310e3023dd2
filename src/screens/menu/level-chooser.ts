// A set's levels, each with the player's medal, their best points and what the next medal needs.
import type { LevelText } from "../../engine/game.ts";
import { BOLD, Color, type Ink, type Look } from "../../graphics/color.ts";
import type { Span } from "../../graphics/frame.ts";
import { padded, printable, shorten } from "../../graphics/text.ts";
import { medalAt, METALS, nextMedal } from "../../levels/medals.ts";
import type { LevelSet } from "../../store/levels/level-files.ts";
import { medalCounts, readLevelBests } from "../../store/progress/level-bests.ts";
import { listHints } from "../../ui/hints.ts";
import { type Line, span } from "../../ui/line.ts";
import { List, LIST_MARGIN } from "../../ui/list.ts";
import type { Cabinet } from "../cabinet.ts";

const WIDTH = 74;
const MOST_ROWS = 16;
const NAME_WIDTH = 27;
const MEDAL_COLORS = { bronze: Color.orange, silver: Color.white, gold: Color.yellow };

/** One to three stars and a word, so that it reads without colour. */
export function medalSpan(level: LevelText, points: number | undefined, { unicode }: Look): Span {
  if (points === undefined) return span("", Color.gray);
  const medal = medalAt(level, points);
  if (!medal) return span("cleared", Color.green);
  const stars = (unicode ? "★" : "*").repeat(METALS.indexOf(medal) + 1);
  return span(`${stars} ${medal}`, MEDAL_COLORS[medal] | BOLD);
}

function columns(
  number: string,
  name: string,
  medal: Span,
  best: string,
  next: string,
  ink: Ink,
): Line {
  return [
    span(`${number.padStart(3)}  ${padded(shorten(name, NAME_WIDTH), NAME_WIDTH)} `, ink),
    span(medal.text.padEnd(10), medal.ink),
    span(best.padStart(8), ink),
    span(`   ${next}`, Color.gray),
  ];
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
  const title = shorten(isBuiltIn ? game.about.title.toUpperCase() : printable(name), 50);
  const foot = playerFolder === undefined
    ? "Medals are kept only for a player with an SSH key"
    : medalCounts(levels, pointsOn);

  function levelLine([index, level]: [number, LevelText], look: Look): Line {
    const points = pointsOn(level);
    const next = nextMedal(level, points ?? -1);
    return columns(
      `${index + 1}`,
      printable(level.name),
      medalSpan(level, points, look),
      `${points ?? "-"}`,
      next ? `${next.medal} at ${next.points}` : "",
      Color.silver,
    );
  }

  const screen = cabinet.screens.open<number>({
    layout(panel): void {
      const rows = Math.min(levels.length, MOST_ROWS);
      const heading = columns("", "Level", span("Medal", Color.gray), "Best", "Next", Color.gray);
      panel.dialog(`${title} on ${difficulty}`, game.about.color, {
        width: WIDTH,
        height: rows + 4,
      });
      panel.text(1, heading, LIST_MARGIN);
      panel.place(list, 2, rows);
      panel.centred(rows + 3, [span(foot, Color.gray)]);
    },
    hints: listHints(["Enter", "play from here"], ["q", "back"]),
  }, onClose);
  const items = [...levels.entries()];
  const list = new List(screen, items, { line: levelLine, pick: ([index]) => screen.close(index) });
  list.setItems(items, first);
  if (notice) cabinet.notify(notice);
}
