// One long-lived player, fed at the pace of the clock while something sounds and not at all between.
// Each silence lets a player that has fallen behind catch up, so the delay cannot grow.
import type { Time } from "../terminal/time.ts";
import { Mixer } from "./mixer.ts";
import type { Outlet } from "./outlet.ts";
import { SAMPLES_A_MS } from "./synth.ts";
import type { Tethered } from "./tether.ts";

/** How far the samples run ahead of the clock, which is what a new cue waits at most. */
export const LEAD_MS = 45;
const FEED_MS = 15;
/** Silence after the last cue, for a player that holds back until its buffer is full. */
const TAIL_MS = 60;
/** What a pipe of 64 KiB holds. */
const PIPE_MS = 700;
/** More than this outside the pipe means that the pipe is full. */
const MOST_WAITING_BYTES = 100 * SAMPLES_A_MS * 2;
/** Longer than a wireless speaker takes to wake. */
const STUCK_MS = 3000;

export const STREAM_SCRIPT = 'exec "$@" >/dev/null';

export function openStream({ input, end }: Tethered, time: Time, onStuck: () => void): Outlet {
  const mixer = new Mixer();
  /** On the clock: where the samples have got to, and where they may stop. */
  let mixedUntil = 0;
  let tailUntil = 0;
  let droppedUntil = 0;
  let fullSince: number | undefined;
  let cancel: (() => void) | undefined;

  function feed(): void {
    const now = Math.round(time.now());
    const from = Math.max(mixedUntil, now);
    mixedUntil = now + LEAD_MS;
    if (!mixer.isSilent) tailUntil = mixedUntil + TAIL_MS;
    const samples = mixer.take((mixedUntil - from) * SAMPLES_A_MS);
    fullSince = input.writableLength > MOST_WAITING_BYTES ? fullSince ?? now : undefined;
    if (fullSince !== undefined) {
      if (now - fullSince > STUCK_MS) return onStuck();
      // Once it reads again, it first has the whole pipe to play.
      droppedUntil = now + PIPE_MS;
    } else if (now >= droppedUntil) input.write(samples);
    cancel = mixedUntil < tailUntil ? time.after(FEED_MS, feed) : undefined;
  }

  return {
    play(cue): void {
      mixer.add(cue);
      // After the frame that shows what it is for.
      cancel ??= time.after(0, feed);
    },
    close(): void {
      cancel?.();
      end();
    },
  };
}
