// What is written over the field: a stage's banner, and captions.
import { type Run, shownStage } from "../../engine/field.ts";
import { BOLD, Color, INVERSE, type Look } from "../../graphics/color.ts";
import { type Frame, write, writeCentred } from "../../graphics/frame.ts";
import { printable, shorten, textWidth } from "../../graphics/text.ts";
import { SHOWN_WIDTH } from "../../levels/limits.ts";
import { medalFor } from "../../match/medals.ts";
import { levelWords } from "./messages.ts";

/** The banner lifts this long before play starts, so that the player can find their place. */
export const CLEAR_VIEW_TICKS = 25;
const MEDAL_COLORS = { bronze: Color.orange, silver: Color.silver, gold: Color.yellow };

export function stageTitle(run: Run): string {
  const { number, level, lap } = shownStage(run);
  const name = shorten(printable(level.name), SHOWN_WIDTH.name);
  return `${run.game.about.stageWord} ${number}: ${name}${lap > 0 ? ` (lap ${lap + 1})` : ""}`;
}

export function drawBanner(frame: Frame, run: Run, look: Look): void {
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

/** A word or two over the top of the field, such as "PAUSED". */
export function drawCaption(frame: Frame, text: string, y = 1): void {
  const ink = Color.yellow | BOLD | INVERSE;
  if (text) writeCentred(frame, frame.width / 2, y, ` ${text} `, ink, Color.black);
}
