// A recording as an asciicast (version 2), which asciinema and its web player show.
import { cursorHide, cursorShow } from "ansi-escapes";
import { TICKS_PER_SECOND } from "../engine/buttons.ts";
import { buttonsAt, type Playback, runAtStart } from "../engine/playback.ts";
import { stepRun } from "../engine/run.ts";
import { blankFrame, createFrame } from "../graphics/frame.ts";
import { replayClock } from "../screens/play/replay.ts";
import { createCanvas, paint, type Style } from "../terminal/painter.ts";
import { span } from "../ui/line.ts";
import { closingWords } from "../ui/picture/banner.ts";
import { RunPicture } from "../ui/picture/run-picture.ts";
import { drawBottomRow } from "../ui/widgets/hint-row.ts";

const SIZE = { width: 80, height: 24 };
const TICKS_A_FRAME = 2;
const LAST_FRAME_TICKS = 2 * TICKS_PER_SECOND;
/** The player's window may be larger, and full of other text. */
const CLEAR = "\x1b[0m\x1b[H\x1b[J";
/** Whatever comes next starts on a line of its own, under the picture. */
const PARK = `\x1b[0m\x1b[${SIZE.height}H\r\n`;

function event(tick: number, text: string): string {
  return `${JSON.stringify([Number((tick / TICKS_PER_SECOND).toFixed(3)), "o", text])}\n`;
}

export function* asciicastLines(playback: Playback, style: Style): Generator<string> {
  const run = runAtStart(playback);
  const length = playback.replay.end.ticks;
  const { title } = run.game.about;
  const look = { unicode: style.unicode, color: style.palette !== "none", effects: true };
  const frame = createFrame(SIZE);
  const picture = new RunPicture();
  const viewpoint = { own: [], names: playback.replay.names ?? [] };
  const canvas = createCanvas(frame, style);
  yield `${JSON.stringify({ version: 2, ...SIZE, title, env: { TERM: "xterm-256color" } })}\n`;
  yield event(0, CLEAR + cursorHide);
  for (let tick = 0; tick < length + TICKS_A_FRAME; tick += TICKS_A_FRAME) {
    while (run.tick < Math.min(tick, length)) stepRun(run, buttonsAt(playback.masks, run.tick));
    picture.drawRun(blankFrame(frame, SIZE), run, look, viewpoint, replayClock(run));
    drawBottomRow(frame, [span(run.tick === length ? closingWords(run, viewpoint.names) : title)]);
    const text = paint(canvas, frame);
    if (text) yield event(run.tick, text);
  }
  yield event(length + LAST_FRAME_TICKS, PARK + cursorShow);
}
