// What a won campaign closes with: fireworks, the level's last words, and a bow from the figures of
// the game's guide.
import type { Run } from "../../../engine/field.ts";
import type { GuideEntry } from "../../../engine/game.ts";
import { isRush } from "../../../engine/setup.ts";
import { BOLD, Color, type Look } from "../../../graphics/color.ts";
import { drawFireworks } from "../../../graphics/fireworks.ts";
import { fill, type Frame, write, writeCentred } from "../../../graphics/frame.ts";
import { clamp } from "../../../graphics/geometry.ts";
import { drawHeadline, type Headline, headlineSize } from "../../../graphics/headline.ts";
import { drawSprite, enlarged } from "../../../graphics/sprite.ts";
import { printable, shorten, textWidth } from "../../../graphics/text.ts";
import { campaignTitle, type LevelSet } from "../../../store/levels/level-files.ts";
import { wrapped } from "../../../ui/line.ts";
import { levelWords, readingTime } from "../../../ui/picture/messages.ts";
import type { Screen } from "../../../ui/screen.ts";
import type { Cabinet } from "../../cabinet.ts";

const YOU_WIN: Headline = [
  "#...#..##..#..#...#...#.###.#...#",
  ".#.#..#..#.#..#...#...#..#..##..#",
  "..#...#..#.#..#...#.#.#..#..#.#.#",
  "..#...#..#.#..#...#.#.#..#..#..##",
  "..#....##...##.....#.#..###.#...#",
];
const BEAT_MS = 100;
const OPENING_MS = 3000;
const LETTERS_A_BEAT = 4;
const BEATS_A_FIGURE = 3;
const TEXT_WIDTH = 56;
/** The columns that each figure stands in, before it is enlarged. */
const PLACE_WIDTH = 13;
/** Of a figure that hops. */
const FIGURE_ROWS = 3;
/** By now everything has appeared. Without effects this is the only picture. */
const LAST_BEAT = 60;

function drawWords(frame: Frame, top: number, lines: readonly string[], beat: number): void {
  let letters = beat * LETTERS_A_BEAT;
  // Sparks beside the words would read as punctuation.
  const width = TEXT_WIDTH + 6;
  const area = { x: (frame.width - width) >> 1, y: top, width, height: lines.length };
  fill(frame, area, " ", Color.black, Color.black);
  lines.forEach((line, row) => {
    const typed = [...line].slice(0, Math.max(0, letters)).join("");
    const left = ((frame.width - textWidth(line)) >> 1) - 1;
    if (typed) write(frame, left, top + row, ` ${typed} `, Color.white, Color.black);
    letters -= line.length;
  });
}

/** They step up one by one, and then a hop runs along the row. */
function drawBow(frame: Frame, guide: readonly GuideEntry[], ground: number, beat: number): void {
  const zoom = Math.max(1, Math.floor(Math.min(frame.width / 80, frame.height / 22)));
  const figures = guide.slice(0, Math.floor(frame.width / (PLACE_WIDTH * zoom)));
  const turn = Math.floor(beat / BEATS_A_FIGURE);
  figures.slice(0, turn).forEach(({ sprite: small, name }, index) => {
    const sprite = small.kind === "pixels" ? enlarged(small, zoom) : small;
    const x = frame.width * (index + 0.5) / figures.length;
    const hop = (turn - 1) % figures.length === index ? 1 : 0;
    drawSprite(frame, sprite, x - sprite.width / 2, ground - sprite.height - hop);
    writeCentred(frame, x, ground + 1, shorten(name, PLACE_WIDTH * zoom - 1), Color.gray);
  });
}

/** Opens nothing unless the run has won a campaign, or a level that has an `ending`. */
export function openEnding(cabinet: Cabinet, run: Run, set: LevelSet): void {
  const words = levelWords(run, "ending");
  if (run.outcome !== "won" || isRush(run.setup) || (set.levels.length === 1 && !words)) return;
  const { about } = run.game;
  const name = campaignTitle(set.levels) ?? (set.isBuiltIn ? about.title : set.name);
  const title = `YOU WIN: ${shorten(printable(name), TEXT_WIDTH)}`;
  let beats = 0;

  function draw(frame: Frame, look: Look): void {
    const beat = look.effects ? beats : LAST_BEAT;
    const { width, height } = frame;
    const ground = height - 3 - Math.floor(height / 16);
    const zoom = clamp(Math.floor(width / 40), 1, 3);
    const size = headlineSize(YOU_WIN, zoom);
    const top = Math.max(1, Math.floor(ground * 0.45) - 7);
    drawFireworks(frame, beat, ground, look);
    fill(
      frame,
      { x: 0, y: ground, width, height: 1 },
      look.unicode ? "▀" : "=",
      about.color,
      Color.black,
    );
    const lines = words ? wrapped(words, Math.min(TEXT_WIDTH, width - 4)) : [];
    // In a small window the figures give way to the words, and then the large letters do.
    const hasHeadline = top + size.height + 3 + lines.length <= ground;
    const under = hasHeadline ? top + size.height + 1 : top + 1;
    if (hasHeadline) {
      const place = { ...size, x: (width - size.width) >> 1, y: top };
      // Without colour, a spark between the letters would read as a part of them.
      fill(frame, place, " ", Color.black, Color.black);
      drawHeadline(frame, YOU_WIN, place, zoom, look);
    }
    const heading = ` ${shorten(title, width - 2)} `;
    writeCentred(frame, width / 2, under, heading, about.color | BOLD, Color.black);
    drawWords(frame, under + 2, lines, beat);
    if (under + 2 + lines.length <= ground - FIGURE_ROWS) {
      drawBow(frame, about.guide(look), ground, beat);
    }
  }

  const screen: Screen = cabinet.screens.open({
    // Fire may still be held from the last fight.
    ignoresFire: true,
    draw,
    hints: () => [["Enter", "go on"]],
    keys: { accept: () => screen.close() },
  });
  screen.every(BEAT_MS, () => {
    beats++;
    cabinet.screens.display.playfieldChanged(true);
  });
  screen.after(OPENING_MS + readingTime(words), () => screen.close());
}
