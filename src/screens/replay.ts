import { TICKS_PER_SECOND } from "../engine/buttons.ts";
import type { Playback } from "../engine/playback.ts";
import { clockTime } from "../engine/replay.ts";
import { startRun } from "../engine/run.ts";
import { BOLD, Color, INVERSE } from "../graphics/color.ts";
import { writeCentred } from "../graphics/frame.ts";
import { clamp } from "../graphics/geometry.ts";
import { keyLabels } from "./hints.ts";
import { moveOf } from "./navigation.ts";
import { drawRun, hasHintRow, labelled } from "./run-picture.ts";
import type { Cabinet, View } from "./view.ts";

const SEEK_TICKS = 5 * TICKS_PER_SECOND;
const SLOWEST = 0.25;
const FASTEST = 16;
export const ENDINGS = { won: "YOU WIN", lost: "GAME OVER", playing: "END OF THE REPLAY" };

export function replayView(cabinet: Cabinet, { recording, length, seek }: Playback): View {
  const run = startRun(recording.run.game, recording.run.setup);
  /** In ticks, with a fraction at slow speeds. */
  let position = 0;
  let speed = 1;
  let isPaused = false;

  function moveTo(tick: number): void {
    position = clamp(tick, 0, length);
    seek(run, Math.floor(position));
  }

  return {
    draw(frame, look): void {
      drawRun(frame, run, look, labelled("REPLAY", clockTime(run.tick), Color.cyan));
      const word = position === length ? ENDINGS[run.outcome] : isPaused ? "PAUSED" : "";
      if (word) {
        writeCentred(
          frame,
          frame.width / 2,
          1,
          ` ${word} `,
          Color.yellow | BOLD | INVERSE,
          Color.black,
        );
      }
    },
    hints: (look) =>
      hasHintRow(cabinet.terminal.size().height)
        ? [
          [clockTime(run.tick), `of ${clockTime(length)}`],
          ["Space", position === length ? "again" : isPaused ? "play" : "pause"],
          [keyLabels(["left", "right"], look), "seek"],
          [keyLabels(["up", "down"], look), `speed x${speed}`],
          ["q", "back"],
        ]
        : undefined,
    key(key): void {
      const move = moveOf(key, cabinet);
      if (move === "back") cabinet.pop();
      else if (move === "left") moveTo(position - SEEK_TICKS);
      else if (move === "right") moveTo(position + SEEK_TICKS);
      else if (move === "up" || key.name === "+") speed = Math.min(FASTEST, speed * 2);
      else if (move === "down" || key.name === "-") speed = Math.max(SLOWEST, speed / 2);
      else if (key.name === "home") moveTo(0);
      else if (key.name === "end") moveTo(length);
      else if (move === "accept" || key.name === "p") {
        isPaused = !isPaused && position < length;
        if (position === length) moveTo(0);
      }
    },
    isMoving: () => !isPaused && position < length,
    tick: () => moveTo(position + speed),
  };
}
