// A run in motion. The match asks each seat for its buttons, plays the tick and tells its viewers.
// It is on the clock only while something can move: not while it is paused, over or waiting for a
// turn, nor once all but its spectators have left.
import { AGAIN, type Buttons } from "../engine/buttons.ts";
import { type Run, totalScore } from "../engine/field.ts";
import type { GameEvent } from "../engine/game.ts";
import { type Recording, recordTick } from "../engine/replay.ts";
import { checksumNumber, checksumText, restoreRun, seatsOf, stepRun } from "../engine/run.ts";
import type { Clock, Ticker } from "../terminal/clock.ts";
import type { Dealer } from "./dealer.ts";
import type { Seat } from "./seats.ts";

/** Something that shows a match. None of these may throw. */
export interface Viewer {
  /** A spectator can neither hold a match up nor keep it going. */
  isSpectator: boolean;
  /** True while it cannot show a tick, as during a repaint on a slow link. */
  isBehind(): boolean;
  skipsNextTick(): boolean;
  ticked(events: readonly GameEvent[]): void;
  /** The match has started or stopped moving, or has been paused. */
  changed(): void;
  /** The rules threw. The recording ends before that tick, and the run goes no further. */
  failed(error: unknown): void;
}

export interface MatchOptions {
  /** Of this very run. Every tick is noted in it. */
  recording?: Recording;
  lastTick?: number;
  /** What each seat is called, where there are several. */
  names?: readonly string[];
  /** Without one, each stage is dealt in the tick in which it starts. */
  dealer?: Dealer;
}

export class Match implements Ticker {
  /** Ticks of play for each tick of the clock. It may be a fraction. */
  speed = 1;
  private ticksOwed = 0;
  private isOnClock = false;
  private viewers: readonly Viewer[] = [];
  private readonly pauses = new Set<unknown>();

  constructor(
    private readonly clock: Clock,
    readonly run: Run,
    private readonly seats: readonly Seat[],
    private readonly options: MatchOptions = {},
  ) {}

  join(viewer: Viewer): void {
    this.viewers = [...this.viewers, viewer];
    this.settle();
  }

  /** Also lifts the viewer's own pause. */
  leave(viewer: Viewer): void {
    this.viewers = this.viewers.filter((each) => each !== viewer);
    this.pauses.delete(viewer);
    if (!this.hasPlayers()) this.options.dealer?.stop();
    this.settle();
  }

  get names(): readonly string[] {
    return this.options.names ?? [];
  }

  get isMoving(): boolean {
    return this.isOnClock;
  }

  /** A player's viewer, such as a covered playfield, holds it only together with all the others. */
  get isPaused(): boolean {
    if (this.pauses.size === 0) return false;
    const players = this.viewers.filter(({ isSpectator }) => !isSpectator);
    const holding = players.filter((viewer) => this.pauses.has(viewer)).length;
    return this.pauses.size > holding || holding === players.length;
  }

  isHeldFor(reason: unknown): boolean {
    return this.pauses.has(reason);
  }

  /** Any other `reason` holds the match by itself, until it is lifted. */
  pause(reason: unknown, isHeld: boolean): void {
    if (isHeld === this.isHeldFor(reason)) return;
    if (isHeld) this.pauses.add(reason);
    else this.pauses.delete(reason);
    this.settle(true);
  }

  /** Plays the next tick now, so that a key shows at once. The clock takes the time back. */
  hurry(): void {
    this.settle();
    // With a second tick to borrow, one player's key seldom has to wait for another's.
    if (this.isOnClock) this.clock.pull(this, Math.min(2, this.seats.length));
  }

  /** Goes round again after a win. */
  goAgain(): void {
    this.play(this.seats.map(() => AGAIN));
    this.settle(true);
  }

  /** Puts the run at another tick of the same recording. */
  jump(snapshot: string): void {
    Object.assign(this.run, restoreRun(this.run.game, this.run.setup, snapshot));
    this.options.dealer?.recount();
    this.settle(true);
  }

  tick(): void {
    // One slow terminal must not stop the others, so the match waits only when all are behind.
    if (this.viewers.every((viewer) => viewer.isSpectator || viewer.isBehind())) return;
    let events: GameEvent[] = [];
    for (this.ticksOwed += this.speed; this.ticksOwed >= 1; this.ticksOwed--) {
      if (!this.canMove() || this.options.dealer?.isLate(this.run)) continue;
      events = events.length > 0 ? events.concat(this.play()) : this.play();
    }
    for (const viewer of this.viewers) viewer.ticked(events);
    this.settle();
  }

  canWait(): boolean {
    return this.viewers.every((viewer) => viewer.skipsNextTick());
  }

  private hasPlayers(): boolean {
    return this.viewers.some(({ isSpectator }) => !isSpectator);
  }

  private canMove(): boolean {
    const { run, options: { lastTick = Infinity } } = this;
    if (this.isPaused || run.tick >= lastTick) return false;
    if (run.outcome === "playing" && !run.game.about.isTurnBased) return true;
    if (this.seats.some((seat) => seat.wantsTick(run))) return true;
    if (run.outcome !== "playing") return false;
    // A race is against the clock, even in a game of turns.
    return !!run.lanes || run.ready > 0 || !run.game.status(run.state).waiting;
  }

  private play(given?: readonly Buttons[]): GameEvent[] {
    const { run, options: { recording } } = this;
    const { tick: ticks, outcome } = run;
    const seats = seatsOf(run);
    const score = totalScore(seats);
    const hash = checksumNumber(run, seats);
    try {
      const buttons = given ?? this.seats.map((seat, index) => seat.buttons(run, index));
      return recording ? recordTick(recording, buttons) : stepRun(run, buttons);
    } catch (error) {
      if (recording) {
        recording.endBeforeFault = { ticks, score, outcome, checksum: checksumText(hash) };
      }
      this.pause(error, true);
      for (const viewer of this.viewers) viewer.failed(error);
      return [];
    }
  }

  /** Gets on or off the clock. */
  private settle(hasChanged = false): void {
    const isMoving = this.hasPlayers() && this.canMove();
    if (isMoving === this.isOnClock && !hasChanged) return;
    this.isOnClock = isMoving;
    if (isMoving) this.clock.add(this);
    else this.clock.remove(this);
    for (const viewer of this.viewers) viewer.changed();
  }
}
