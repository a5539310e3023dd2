// A run as every screen shows it: the status bar, the field and the stage's banner.
import { TICKS_PER_SECOND } from "../engine/buttons.ts";
import { type Run, shownStage } from "../engine/field.ts";
import { type Renderer, SMALLEST_FIELD, type Status } from "../engine/game.ts";
import { clockTime } from "../engine/replay.ts";
import { placeOf } from "../engine/run.ts";
import { cached, createCache } from "../graphics/cache.ts";
import { BOLD, Color, INVERSE, type Look } from "../graphics/color.ts";
import {
  blankFrame,
  blankPart,
  fill,
  type Frame,
  labelled,
  paste,
  type Span,
  spansWidth,
  write,
  writeCentred,
  writeSpans,
} from "../graphics/frame.ts";
import type { Rect, Size } from "../graphics/geometry.ts";
import { printable, shorten, textWidth } from "../graphics/text.ts";
import { SHOWN_WIDTH } from "../levels/limits.ts";
import { TIME_LIMIT } from "../levels/settings.ts";
import { medalFor } from "../match/medals.ts";
import { span } from "./line.ts";
import { levelWords } from "./messages.ts";

/** The banner lifts this long before play starts, so that the player can find their place. */
const CLEAR_VIEW_TICKS = 25;
const MEDAL_COLORS = { bronze: Color.orange, silver: Color.silver, gold: Color.yellow };
const MOST_HEARTS = 5;
const NEAR_LIMIT = { ticks: 60 * TICKS_PER_SECOND, turns: 20 };

/** The row of hints is the first thing to go when the window is short. */
export function hasHintRow(height: number): boolean {
  return height > SMALLEST_FIELD.height + 1;
}

/** What a window leaves between the status bar and the hints. */
export function fieldIn({ width, height }: Size): Rect {
  return { x: 0, y: 1, width, height: height - (hasHintRow(height) ? 2 : 1) };
}

/** A limit that the level sets is always shown, and the game's own only as it comes near. */
function limitSpans(run: Run, { clock, limit }: Status): Span[] | undefined {
  const { isTurnBased } = run.game.about;
  const near = isTurnBased ? NEAR_LIMIT.turns : NEAR_LIMIT.ticks;
  const left = Math.max(0, (limit ?? 0) - clock);
  if (!limit || (left > near && !shownStage(run).level.settings[TIME_LIMIT.key])) return undefined;
  const ink = left <= near / 4 ? Color.red | INVERSE : Color.yellow;
  if (isTurnBased) return labelled("LEFT", left, ink);
  return labelled("TIME", clockTime(left + TICKS_PER_SECOND - 1), ink);
}

function livesSpans(run: Run, lives: number, look: Look): Span[] {
  if (!run.game.about.hasLives) return [];
  if (!look.unicode || lives > MOST_HEARTS) return labelled("LIVES", lives, Color.red);
  return [span("♥".repeat(Math.max(0, lives)).padStart(3), Color.red)];
}

/** What stands at the left, in the middle and at the right of the status bar. */
type StatusParts = [Span[], Span[], Span[]];

function statusParts(run: Run, width: number, look: Look, beside: readonly Span[]): StatusParts {
  const status = run.game.status(run.state);
  const { score = 0, lives = 0 } = status.seats[0] ?? {};
  const gap = span(width >= 100 ? "    " : "  ");
  const stage = labelled(run.game.about.stageWord, shownStage(run).number, run.game.about.color);
  return [
    [...labelled("SCORE", `${score}`.padEnd(5), Color.white), gap, ...beside],
    run.game.gauges(run.state, look, 0),
    [...livesSpans(run, lives, look), gap, ...limitSpans(run, status) ?? stage],
  ];
}

function paintStatusBar(row: Frame, [left, gauges, right]: StatusParts): Frame {
  fill(row, { x: 0, y: 0, width: row.width, height: 1 }, " ", Color.gray, Color.night);
  const from = writeSpans(row, 1, 0, left);
  const to = row.width - 1 - spansWidth(right);
  writeSpans(row, Math.max(from + 1, (from + to - spansWidth(gauges)) >> 1), 0, gauges);
  writeSpans(row, to, 0, right);
  return row;
}

export function stageTitle(run: Run): string {
  const { number, level, lap } = shownStage(run);
  const name = shorten(printable(level.name), SHOWN_WIDTH.name);
  return `${run.game.about.stageWord} ${number}: ${name}${lap > 0 ? ` (lap ${lap + 1})` : ""}`;
}

function drawBanner(frame: Frame, run: Run, look: Look): void {
  const { number } = shownStage(run);
  const { stageWord, color } = run.game.about;
  const title = stageTitle(run);
  const hint = levelWords(run, "hint") || "Get ready!";
  const medal = medalFor(run, run.stagesCleared - 1);
  const award = medal
    ? ` ${medal.toUpperCase()} MEDAL for ${stageWord.toLowerCase()} ${number - 1} `
    : "";
  const width = Math.max(...[title, hint, award].map(textWidth)) + 6;
  const x = (frame.width - width) >> 1;
  const y = Math.floor(frame.height * 0.4) - 2;
  const [top, side, bottom] = look.unicode ? ["╭─╮", "│ │", "╰─╯"] : ["+-+", "| |", "+-+"];
  [top, side, side, bottom].forEach((parts, row) => {
    const line = parts.charAt(0) + parts.charAt(1).repeat(width - 2) + parts.charAt(2);
    write(frame, x, y + row, line, color, Color.black);
  });
  writeCentred(frame, x + width / 2, y + 1, title, Color.white | BOLD);
  writeCentred(frame, x + width / 2, y + 2, hint, Color.silver);
  if (!medal) return;
  writeCentred(frame, x + width / 2, y, award, MEDAL_COLORS[medal] | BOLD | INVERSE, Color.black);
}

/** Who looks at a run. */
export interface Viewpoint {
  /** The seats that are played at this terminal. The same list for as long as it holds. */
  own: readonly number[];
  /** What each seat is called, where there are several. */
  names: readonly string[];
}

export const ALONE: Viewpoint = { own: [0], names: [] };

/** One viewer's picture of runs. It owns the game's renderer, and with that every cache. */
export class RunPicture {
  private readonly renderer = createCache<Renderer<Run["state"]>>();
  private readonly statusBar = createCache<Frame>();
  /** A field as wide as the window is drawn in place, on these rows of it. */
  private readonly rows = createCache<Frame>();
  private inset: Frame | undefined;

  /** `frame` is blank there. */
  drawField(
    frame: Frame,
    { x, y, width, height }: Rect,
    run: Run,
    look: Look,
    own: readonly number[],
  ): void {
    const [{ game, state }] = placeOf(run, own[0] ?? 0);
    const size = { width, height };
    const renderer = cached(
      this.renderer,
      [game, look, width, height, own],
      () => game.renderer(size, look, run.lanes ? [0] : own),
    );
    if (x === 0 && width === frame.width) {
      return renderer.draw(
        state,
        cached(this.rows, [frame, y, height], () => blankPart(frame, y * width, size)),
      );
    }
    renderer.draw(state, this.inset = blankFrame(this.inset, size));
    paste(frame, this.inset, x, y);
  }

  private drawStatusBar(frame: Frame, parts: StatusParts): void {
    const inputs: unknown[] = [frame.width];
    for (const part of parts) {
      inputs.push(part.length);
      for (const { text, ink } of part) inputs.push(text, ink);
    }
    const paint = (old?: Frame): Frame =>
      paintStatusBar(blankFrame(old, { width: frame.width, height: 1 }), parts);
    paste(frame, cached(this.statusBar, inputs, paint), 0, 0);
  }

  /**
   * Draws all but the row of hints. `beside` follows the score: the best score, or "DEMO". A dialog
   * takes the place of the banner.
   */
  drawRun(
    frame: Frame,
    run: Run,
    look: Look,
    { own }: Viewpoint,
    beside: readonly Span[],
    isCovered = false,
  ): void {
    this.drawField(frame, fieldIn(frame), run, look, own);
    this.drawStatusBar(frame, statusParts(run, frame.width, look, beside));
    if (run.ready > CLEAR_VIEW_TICKS && !isCovered) drawBanner(frame, run, look);
  }
}

/** A word or two over the top of the field, such as "PAUSED". */
export function drawCaption(frame: Frame, text: string, y = 1): void {
  const ink = Color.yellow | BOLD | INVERSE;
  if (text) writeCentred(frame, frame.width / 2, y, ` ${text} `, ink, Color.black);
}
