// A run as every screen shows it: the status bar, the field and the stage's banner.
import { type Game, type Renderer, SMALLEST_FIELD } from "../engine/game.ts";
import { type Run, shownStage } from "../engine/run.ts";
import { BOLD, Color, INVERSE, type Look } from "../graphics/color.ts";
import {
  blankFrame,
  blankPart,
  fill,
  type Frame,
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
import { labelled, span } from "./line.ts";

/** The banner lifts this long before play starts, so that the player can find their place. */
const CLEAR_VIEW_TICKS = 25;
const MOST_HEARTS = 5;

/** The row of hints is the first thing to go when the window is short. */
export function hasHintRow(height: number): boolean {
  return height > SMALLEST_FIELD.height + 1;
}

function livesSpans(run: Run, lives: number, look: Look): Span[] {
  if (!run.game.about.hasLives) return [];
  if (!look.unicode || lives > MOST_HEARTS) return labelled("LIVES", lives, Color.red);
  return [span("♥".repeat(Math.max(0, lives)).padStart(3), Color.red)];
}

function drawStatusBar(frame: Frame, run: Run, look: Look, beside: readonly Span[]): void {
  const { score = 0, lives = 0 } = run.game.status(run.state).seats[0] ?? {};
  const gap = span(frame.width >= 100 ? "    " : "  ");
  const left = [...labelled("SCORE", `${score}`.padEnd(5), Color.white), gap, ...beside];
  const stage = labelled(run.game.about.stageWord, shownStage(run).number, run.game.about.color);
  const right = [...livesSpans(run, lives, look), gap, ...stage];
  const gauges = run.game.gauges(run.state, look);
  fill(frame, { x: 0, y: 0, width: frame.width, height: 1 }, " ", Color.gray, Color.night);
  const from = writeSpans(frame, 1, 0, left);
  const to = frame.width - 1 - spansWidth(right);
  writeSpans(frame, Math.max(from + 1, (from + to - spansWidth(gauges)) >> 1), 0, gauges);
  writeSpans(frame, to, 0, right);
}

export function stageHint(run: Run): string {
  return shorten(
    printable(shownStage(run).level.settings.hint?.slice(0, 300) ?? ""),
    SHOWN_WIDTH.hint,
  );
}

function drawBanner(frame: Frame, run: Run, look: Look): void {
  const { number, level, lap } = shownStage(run);
  const { stageWord, color } = run.game.about;
  const name = shorten(printable(level.name), SHOWN_WIDTH.name);
  const title = `${stageWord} ${number}: ${name}${lap > 0 ? ` (lap ${lap + 1})` : ""}`;
  const hint = stageHint(run) || "Get ready!";
  const width = Math.max(textWidth(title), textWidth(hint)) + 6;
  const x = (frame.width - width) >> 1;
  const y = Math.floor(frame.height * 0.4) - 2;
  const [top, side, bottom] = look.unicode ? ["╭─╮", "│ │", "╰─╯"] : ["+-+", "| |", "+-+"];
  [top, side, side, bottom].forEach((parts, row) => {
    const line = parts.charAt(0) + parts.charAt(1).repeat(width - 2) + parts.charAt(2);
    write(frame, x, y + row, line, color, Color.black);
  });
  writeCentred(frame, x + width / 2, y + 1, title, Color.white | BOLD);
  writeCentred(frame, x + width / 2, y + 2, hint, Color.silver);
}

interface Field {
  game: Game;
  look: Look;
  size: Size;
  renderer: Renderer<Run["state"]>;
}

/** One viewer's picture of runs. It owns the game's renderer, and with that every cache. */
export class RunPicture {
  private field: Field | undefined;
  /** For a field that is narrower than the window. Any other is drawn in place. */
  private inset: Frame | undefined;

  drawField(frame: Frame, area: Rect, { game, state }: Run, look: Look): void {
    const { x, y, width, height } = area;
    const kept = this.field;
    const isKept = kept?.game === game && kept.look === look && kept.size.width === width &&
      kept.size.height === height;
    const size = { width, height };
    const field = this.field = isKept
      ? kept
      : { game, look, size, renderer: game.renderer(size, look) };
    if (x === 0 && width === frame.width) {
      return field.renderer.draw(state, blankPart(frame, y * width, size));
    }
    field.renderer.draw(state, this.inset = blankFrame(this.inset, size));
    paste(frame, this.inset, x, y);
  }

  /** Draws all but the row of hints. `beside` follows the score: the best score, or "DEMO". */
  drawRun(frame: Frame, run: Run, look: Look, beside: readonly Span[]): void {
    const height = frame.height - (hasHintRow(frame.height) ? 2 : 1);
    this.drawField(frame, { x: 0, y: 1, width: frame.width, height }, run, look);
    drawStatusBar(frame, run, look, beside);
    if (run.ready > CLEAR_VIEW_TICKS) drawBanner(frame, run, look);
  }
}

/** A word or two over the top of the field, such as "PAUSED". */
export function drawCaption(frame: Frame, text: string, y = 1): void {
  const ink = Color.yellow | BOLD | INVERSE;
  if (text) writeCentred(frame, frame.width / 2, y, ` ${text} `, ink, Color.black);
}
