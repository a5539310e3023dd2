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
  /** True while a slow link's screen is too old to play by. The clock waits for that too. */
  isLagging(): boolean;
  isStalled(): boolean;
  /** Too slow for decoration. */
  isSlow(): boolean;
  /** Too slow even for block glyphs and 256 colours. */
  isCrawling(): boolean;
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
  /** Those of the write that it ends. */
  bytes: number;
  isRepaint: boolean;
}

const PROBE_EVERY_MS = 400;
/** The queueing delay that the window aims for. */
const TARGET_DELAY_MS = 80;
/** No frame is added behind one that is this late. */
const LATE_MS = 250;
/** A game on a slow link runs no further than this ahead of its screen. */
const LAG_MS = 400;
/** After a link has rested for this long, its screen was up to date until the next write. */
const REST_MS = 300;
const STALL_MS = 1000;
const LOST_MS = 10_000;
const SMALLEST_WINDOW = 48;
const FIRST_WINDOW = 1024;
const LARGEST_WINDOW = 256 * 1024;
/** In bytes a millisecond. */
const SLOW_RATE = 6;
const CRAWLING_RATE = 2.5;
/** Fewer bytes than this cross any link too quickly to say how fast it is. */
export const TELLING_BYTES = 200;
/** The link counts as being as fast as the best of this many crossings, so that a hiccup is forgiven. */
const CROSSINGS_KEPT = 8;
/** That best errs on the fast side, so only this much of it is counted on. */
const SURE_SHARE = 0.9;
const EVIDENCE_BYTES = 1500;
/** On a slow link a frame this large is a repaint, whatever caused it. */
const REPAINT_BYTES = 700;

export function createPacer(now: () => number): Pacer {
  const probes: Probe[] = [];
  let written = 0;
  let shown = 0;
  let lastProbe: Probe | undefined;
  let lastAnswerAt = 0;
  /** False until the terminal proves that it answers, and while its answers are thought lost. */
  let isAnswering = false;
  let quickest = Infinity;
  let window = FIRST_WINDOW;
  let crossings: { bytes: number; trip: number }[] = [];
  let rate = Infinity;
  /** When all that is written should have left, at that rate. */
  let drainedAt = 0;
  let lastWriteAt = 0;
  /** On a slow link, when each write should land, and the moment that the screen shows until then. */
  const landings: { at: number; replaces: number }[] = [];

  const lateness = (): number => isAnswering && probes[0] ? now() - probes[0].sentAt - quickest : 0;
  const isRepainting = (): boolean => isAnswering && probes.some((probe) => probe.isRepaint);
  const silence = (): number => Math.min(lateness(), now() - lastAnswerAt);

  /** Anew after each answer, since the first round trips include the time of their own bytes. */
  function estimateRate(): void {
    const isEnough = crossings.reduce((sum, each) => sum + each.bytes, 0) >= EVIDENCE_BYTES;
    const best = Math.max(...crossings.map(({ bytes, trip }) => bytes / (trip - quickest)));
    // A crawling link shows at once, and could not afford the wait for more evidence.
    rate = isEnough || best < CRAWLING_RATE ? best : Infinity;
  }

  function adaptWindow({ sentAt, behind, bytes }: Probe): void {
    const trip = now() - sentAt;
    quickest = Math.min(quickest, trip);
    const delay = trip - quickest;
    if (bytes >= TELLING_BYTES) {
      crossings = [{ bytes, trip }, ...crossings].slice(0, CROSSINGS_KEPT);
    }
    if (crossings.length > 0) estimateRate();
    if (delay > TARGET_DELAY_MS) {
      window = Math.max(SMALLEST_WINDOW, behind * (quickest + TARGET_DELAY_MS) / trip);
    } else if (behind > window / 2 && delay < TARGET_DELAY_MS / 2) {
      window = Math.min(LARGEST_WINDOW, Math.max(window, behind * 1.5));
    }
  }

  /** The moment that the screen will show once all that is written has landed. */
  function lastChangeShown(): number {
    return now() > drainedAt + REST_MS ? now() : lastWriteAt;
  }

  function expectLanding(bytes: number): void {
    const replaces = lastChangeShown();
    lastWriteAt = now();
    drainedAt = Math.max(drainedAt, now()) + bytes / (rate * SURE_SHARE);
    dropLanded();
    landings.push({ at: drainedAt + quickest / 2, replaces });
  }

  function dropLanded(): void {
    while (landings[0] && landings[0].at <= now()) landings.shift();
  }

  return {
    send(bytes: number, isRepaint: boolean): boolean {
      written += bytes;
      if (rate < SLOW_RATE) expectLanding(bytes);
      const isLong = isRepaint || (rate < SLOW_RATE && bytes > REPAINT_BYTES);
      const isDue = !lastProbe || now() - lastProbe.sentAt >= PROBE_EVERY_MS ||
        written - lastProbe.total >= window / 2;
      // The first picture may leave before any answer is back.
      const isOpening = !lastProbe || (isLong && probes.length <= 1);
      if (isAnswering ? !isDue && !isLong : !isOpening) return false;
      written += PROBE.length;
      const probe = {
        sentAt: now(),
        total: written,
        behind: written - shown,
        bytes,
        isRepaint: isLong,
      };
      probes.push(lastProbe = probe);
      return true;
    },
    answer(): void {
      const probe = probes.shift();
      if (!probe) return;
      shown = probe.total;
      lastAnswerAt = now();
      adaptWindow(probe);
      isAnswering = true;
      if (shown < written) return;
      landings.length = 0;
      drainedAt = Math.min(drainedAt, now() - quickest);
    },
    hasRoom(): boolean {
      if (!isAnswering || probes.length === 0) return true;
      if (lateness() >= LATE_MS) return false;
      if (written - shown < window) return true;
      // After a frame larger than the window, waiting for its answer would leave the link idle.
      return rate < SLOW_RATE && probes.length === 1 && now() >= drainedAt;
    },
    isRepainting,
    isLagging(): boolean {
      if (rate >= SLOW_RATE || !isAnswering) return false;
      dropLanded();
      return now() - (landings[0]?.replaces ?? lastChangeShown()) > LAG_MS;
    },
    isStalled: () => !isRepainting() && silence() > STALL_MS,
    isSlow: () => rate < SLOW_RATE,
    isCrawling: () => rate < CRAWLING_RATE,
    noteKey(): void {
      if (silence() > LOST_MS) isAnswering = false;
    },
    roundTrip: () => quickest === Infinity ? undefined : quickest,
  };
}
