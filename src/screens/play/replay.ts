// Watching a recorded run.
import type { Task } from "../../background/slices.ts";
import { TICKS_PER_SECOND } from "../../engine/buttons.ts";
import type { Run } from "../../engine/field.ts";
import { routeTo, runAtStart } from "../../engine/playback.ts";
import { clockTime } from "../../engine/replay.ts";
import { Color, type Look } from "../../graphics/color.ts";
import { labelled, type Span } from "../../graphics/frame.ts";
import { clamp } from "../../graphics/geometry.ts";
import { Dealer } from "../../match/dealer.ts";
import { Match } from "../../match/match.ts";
import { recordedSeat, type Seat } from "../../match/seats.ts";
import { type CheckedReplay, levelSetIn, playbackOf } from "../../store/replays.ts";
import { type Hint, keyLabels } from "../../ui/hints.ts";
import { sideways } from "../../ui/navigation.ts";
import { closingWords, drawCaption } from "../../ui/picture/banner.ts";
import { Playfield } from "../../ui/playfield.ts";
import { fittedHints } from "../../ui/widgets/hint-row.ts";
import type { Cabinet } from "../cabinet.ts";
import { listen } from "./sound.ts";

const SEEK_TICKS = 5 * TICKS_PER_SECOND;
const SLOWEST = 0.25;
const FASTEST = 16;

export function replayClock(run: Run): Span[] {
  return labelled("REPLAY", clockTime(run.tick), Color.cyan);
}

export function openReplay(cabinet: Cabinet, checked: CheckedReplay): void {
  const { background, clock } = cabinet.context;
  const playback = playbackOf(checked);
  const { game, setup, names = [], end: { ticks: length } } = playback.replay;
  const run = runAtStart(playback);
  const seats = new Array<Seat>(setup.seats).fill(recordedSeat(playback));
  const dealer = new Dealer(background, levelSetIn(checked.stored));
  const match = new Match(clock, run, seats, { lastTick: length, dealer, names });
  let isPaused = false;
  let seeking: { tick: number; task?: Task } | undefined;
  const faster = (): number => match.speed = Math.min(FASTEST, match.speed * 2);
  const slower = (): number => match.speed = Math.max(SLOWEST, match.speed / 2);

  /** A later seek takes the place of one that is still under way. */
  function moveTo(wanted: number): void {
    seeking?.task?.cancel();
    const seek: typeof seeking = seeking = { tick: clamp(wanted, 0, length) };
    const arrive = (snapshot: string): void => {
      seeking = undefined;
      match.jump(snapshot);
      match.pause(playback, isPaused);
    };
    const [snapshot, masks] = routeTo(playback, seek.tick);
    if (!masks[0]?.length) return arrive(snapshot);
    match.pause(playback, true);
    seek.task = background.run(
      "replays",
      "playOn",
      [game.about.id, setup, snapshot, masks],
      (take) => cabinet.screens.guarded(() => arrive(take())),
    );
  }

  function playOrPause(): void {
    isPaused = !isPaused && run.tick < length;
    match.pause(playback, isPaused || !!seeking);
    if (run.tick === length) moveTo(0);
  }

  function caption(): string {
    if (seeking) return `SEEKING ${clockTime(seeking.tick)}`;
    return run.tick === length ? closingWords(run, names) : isPaused ? "PAUSED" : "";
  }

  /** A narrow row has the speed while the replay runs, and seeking while it stands still. */
  function hints(look: Look): Hint[] {
    const { width } = cabinet.screens.display.frame;
    const isAtEnd = run.tick === length;
    const time: Hint = [clockTime(run.tick), `of ${clockTime(length)}`];
    const space: Hint = ["Space", isAtEnd ? "again" : isPaused ? "play" : "pause"];
    const seek: Hint = [keyLabels(["left", "right"], look), "seek"];
    const speed: Hint = [keyLabels(["up", "down"], look), `speed x${match.speed}`];
    const back: Hint = ["q", "back"];
    const all = [time, space, seek, speed, back];
    if (fittedHints(all, width).length === all.length) return all;
    if (isPaused || isAtEnd) return [space, seek, time, back];
    return match.speed === 1 ? [space, speed, time, back] : [speed, time, space, back];
  }

  const screen = cabinet.screens.open({
    draw: (frame) => drawCaption(frame, caption()),
    closing: () => seeking?.task?.cancel(),
    hints,
    keys: {
      ...sideways((step) => moveTo((seeking?.tick ?? run.tick) + step * SEEK_TICKS)),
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
  new Playfield(screen, { beside: replayClock, ticked: listen(cabinet, screen) }).show(match);
}
