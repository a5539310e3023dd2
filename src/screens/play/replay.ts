// Watching a recorded run.
import { TICKS_PER_SECOND } from "../../engine/buttons.ts";
import type { Playback } from "../../engine/playback.ts";
import { clockTime } from "../../engine/replay.ts";
import { type Run, startRun } from "../../engine/run.ts";
import { Color } from "../../graphics/color.ts";
import type { Span } from "../../graphics/frame.ts";
import { Match } from "../../match/match.ts";
import { recordedSeat, type Seat } from "../../match/seats.ts";
import { keyLabels } from "../../ui/hints.ts";
import { labelled } from "../../ui/line.ts";
import { sideways } from "../../ui/navigation.ts";
import { Playfield } from "../../ui/playfield.ts";
import { drawCaption } from "../../ui/run-picture.ts";
import type { Cabinet } from "../cabinet.ts";

const SEEK_TICKS = 5 * TICKS_PER_SECOND;
const SLOWEST = 0.25;
const FASTEST = 16;
export const ENDINGS = { won: "YOU WIN", lost: "GAME OVER", playing: "END OF THE REPLAY" };

export function replayClock(run: Run): Span[] {
  return labelled("REPLAY", clockTime(run.tick), Color.cyan);
}

export function openReplay(cabinet: Cabinet, playback: Playback): void {
  const { recording: { run: { game, setup } }, length, seek } = playback;
  const run = startRun(game, setup);
  const seats = new Array<Seat>(setup.seats).fill(recordedSeat(playback));
  const match = new Match(cabinet.context.clock, run, seats, { lastTick: length });
  const moveTo = (tick: number): void => match.jump(() => seek(run, tick));
  const faster = (): number => match.speed = Math.min(FASTEST, match.speed * 2);
  const slower = (): number => match.speed = Math.max(SLOWEST, match.speed / 2);

  function playOrPause(): void {
    match.pause(playback, !match.isPaused && run.tick < length);
    if (run.tick === length) moveTo(0);
  }

  const screen = cabinet.screens.open({
    draw: (frame) =>
      drawCaption(
        frame,
        run.tick === length ? ENDINGS[run.outcome] : match.isPaused ? "PAUSED" : "",
      ),
    hints: (look) => [
      [clockTime(run.tick), `of ${clockTime(length)}`],
      ["Space", run.tick === length ? "again" : match.isPaused ? "play" : "pause"],
      [keyLabels(["left", "right"], look), "seek"],
      [keyLabels(["up", "down"], look), `speed x${match.speed}`],
      ["q", "back"],
    ],
    keys: {
      ...sideways((step) => moveTo(run.tick + step * SEEK_TICKS)),
      "up": faster,
      "+": faster,
      "down": slower,
      "-": slower,
      "home": () => moveTo(0),
      "end": () => moveTo(length),
      "accept": playOrPause,
      "p": playOrPause,
    },
  });
  new Playfield(screen, { beside: replayClock }).show(match);
}
