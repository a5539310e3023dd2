// Keeps frames from queueing on a slow link.
//
// SSH buffers megabytes before a write blocks, so the backlog is measured instead: a status request
// follows some frames, and its answer proves that everything before it has been shown. The bytes
// allowed on the way (the window) follow the link's speed.

export const PROBE = "\x1b[5n";

export interface Pacer {
  /** Counts a write of `bytes`, and says whether a probe must go at its end. */
  send(bytes: number, isRepaint: boolean): boolean;
  answer(): void;
  /** False while a new frame would only wait in a queue. */
  hasRoom(): boolean;
  /** True until a whole new picture has arrived. The game's clock waits for that. */
  isRepainting(): boolean;
  isStalled(): boolean;
  isSlow(): boolean;
  /** Call when a key arrives: if keys get through and answers do not, the answers were lost. */
  noteKey(): void;
  /** The quickest round trip so far, in milliseconds. */
  roundTrip(): number | undefined;
}

interface Probe {
  sentAt: number;
  /** All bytes written up to this probe. */
  total: number;
  /** Those of them that were still on the way when it left. */
  behind: number;
  isRepaint: boolean;
}

const PROBE_EVERY_MS = 200;
/** The queueing delay that the window aims for. */
const TARGET_DELAY_MS = 80;
/** No frame is added behind one that is this late. */
const LATE_MS = 250;
const STALL_MS = 1000;
const LOST_MS = 10_000;
const SMALLEST_WINDOW = 48;
const FIRST_WINDOW = 1024;
const LARGEST_WINDOW = 256 * 1024;
/** Below this many bytes a millisecond, decoration is shed. */
const SLOW_RATE = 6;
const SLOW_FOR_MS = 30_000;
/** Less than this, arriving late once, is a hiccup rather than proof of a slow link. */
const TELLING_BYTES = 512;

export function createPacer(now: () => number): Pacer {
  const probes: Probe[] = [];
  let written = 0;
  let shown = 0;
  let lastProbe: Pick<Probe, "sentAt" | "total"> | undefined;
  let lastAnswerAt = 0;
  /** False until the terminal proves that it answers, and while its answers are thought lost. */
  let isAnswering = false;
  let owesRepaintProbe = false;
  let quickest = Infinity;
  let window = FIRST_WINDOW;
  let lateInARow = 0;
  let slowUntil = -Infinity;

  const lateness = (): number => isAnswering && probes[0] ? now() - probes[0].sentAt - quickest : 0;
  const isRepainting = (): boolean => isAnswering && probes.some((probe) => probe.isRepaint);
  const silence = (): number => Math.min(lateness(), now() - lastAnswerAt);

  function adaptWindow({ sentAt, behind }: Probe): void {
    const trip = now() - sentAt;
    quickest = Math.min(quickest, trip);
    const delay = trip - quickest;
    lateInARow = delay > TARGET_DELAY_MS ? lateInARow + 1 : 0;
    if (lateInARow > 0) {
      window = Math.max(SMALLEST_WINDOW, behind * (quickest + TARGET_DELAY_MS) / trip);
      const isTelling = behind >= TELLING_BYTES || lateInARow >= 3;
      if (isTelling && behind / trip < SLOW_RATE) slowUntil = now() + SLOW_FOR_MS;
    } else if (behind > window / 2 && delay < TARGET_DELAY_MS / 2) {
      window = Math.min(LARGEST_WINDOW, Math.max(window, behind * 1.5));
    }
  }

  return {
    send(bytes: number, isRepaint: boolean): boolean {
      written += bytes;
      // A frame that will take long to cross is a repaint, whatever caused it.
      owesRepaintProbe ||= isRepaint || (now() < slowUntil && bytes > window + TELLING_BYTES);
      const isDue = !lastProbe || (isAnswering && (owesRepaintProbe ||
        now() - lastProbe.sentAt >= PROBE_EVERY_MS || written - lastProbe.total >= window / 2));
      if (!isDue) return false;
      written += PROBE.length;
      const probe = { sentAt: now(), total: written, behind: written - shown };
      probes.push({ ...probe, isRepaint: owesRepaintProbe });
      lastProbe = probe;
      owesRepaintProbe = false;
      return true;
    },
    answer(): void {
      const probe = probes.shift();
      if (!probe) return;
      shown = probe.total;
      lastAnswerAt = now();
      adaptWindow(probe);
      isAnswering ||= probes.length === 0;
    },
    hasRoom: () =>
      !isAnswering || probes.length === 0 || (written - shown < window && lateness() < LATE_MS),
    isRepainting,
    isStalled: () => !isRepainting() && silence() > STALL_MS,
    isSlow: () => now() < slowUntil,
    noteKey(): void {
      if (silence() > LOST_MS) isAnswering = false;
    },
    roundTrip: () => quickest === Infinity ? undefined : quickest,
  };
}
