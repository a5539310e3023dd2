// One match of a room. Whoever cannot play just now has a bot stand in, so that only a pause stops
// the others, and pauses are rationed.
import { autopilot } from "../engine/bots.ts";
import { type Buttons, NONE } from "../engine/buttons.ts";
import type { Run } from "../engine/field.ts";
import { placeOf, seatsOf } from "../engine/run.ts";
import { isContest } from "../engine/setup.ts";
import { winnersOf } from "../engine/standings.ts";
import type { Dealer } from "../match/dealer.ts";
import { Match, type Viewer } from "../match/match.ts";
import type { Seat } from "../match/seats.ts";
import type { Attempt } from "../store/attempt.ts";
import type { Clock } from "../terminal/clock.ts";
import { type Player, seatName } from "./places.ts";
import { type Recorder, ScoreSheet } from "./scores.ts";

/** A person at the keys of one seat. */
export interface SeatedPerson {
  seat: Seat;
  /** False while they cannot see the game, or have walked away from it. */
  isAttending(): boolean;
}

/** What a round needs of its room. */
interface RoundHost {
  playerAt(seat: number): Player | undefined;
  /** Whether there is more than one terminal, so that somebody could be kept waiting. */
  hasCompany(): boolean;
  changed(): void;
  ended(): void;
  failed(): void;
}

const PAUSES_A_SEAT = 2;
const PAUSE_SECONDS = 30;
/** After this long anyone may end a pause, and not only the one who asked for it. */
const OWN_PAUSE_SECONDS = 5;
/** Play is counted back in after a pause, alone or together. */
export const COUNTS = 3;
export const COUNT_MS = 500;
/** A seat whose bot has played more than this share of its time counts as the bot's. */
const BOT_SHARE = 0.1;

/** Whether a seat has anything to do: it has neither fallen nor finished. */
export function isInPlay(run: Run, seat: number): boolean {
  const [{ outcome, ready, game }] = placeOf(run, seat);
  if (outcome !== "playing" || ready > 0) return false;
  return !game.about.hasLives || !!seatsOf(run)[seat]?.lives;
}

export class Round implements Viewer {
  readonly isSpectator = true;
  readonly match: Match;
  pause: { seat: number; secondsLeft: number } | undefined;
  /** Counts down to the end of a pause. 0 in play. */
  count = 0;
  private readonly seats: {
    hands?: SeatedPerson;
    isStoodIn: boolean;
    ticks: number;
    /** The ticks that each person has played. A bot has played the rest. */
    played: Map<Player, number>;
    pausesLeft: number;
  }[];
  private readonly names: string[];
  private cancelTimer: (() => void) | undefined;

  constructor(
    private readonly clock: Clock,
    readonly attempt: Attempt,
    dealer: Dealer,
    private readonly host: RoundHost,
  ) {
    const { recording } = attempt;
    const fresh = { isStoodIn: false, ticks: 0, pausesLeft: PAUSES_A_SEAT };
    this.seats = recording.presses.map(() => ({ ...fresh, played: new Map() }));
    this.names = this.seats.map((_, seat) => seatName(seat, host.playerAt(seat)));
    const seat: Seat = {
      buttons: (run, seat) => this.buttonsOf(run, seat),
      wantsTick: () => false,
    };
    const options = { recording, dealer, names: this.names };
    this.match = new Match(clock, recording.run, this.seats.map(() => seat), options);
    this.match.join(this);
  }

  /** Without `hands`, a bot takes the seat. */
  sit(seat: number, hands?: SeatedPerson): void {
    const record = this.seats[seat];
    if (record) record.hands = hands;
  }

  isStoodIn(seat: number): boolean {
    return !!this.seats[seat]?.isStoodIn;
  }

  /** The person who has played the seat for longest, unless it counts as a bot's. */
  playerOf(seat: number): Player | undefined {
    const { ticks = 0, played = [] } = this.seats[seat] ?? {};
    const shares = [...played].sort(([, a], [, b]) => b - a);
    const botTicks = shares.reduce((rest, [, own]) => rest - own, ticks);
    return botTicks > ticks * BOT_SHARE ? undefined : shares[0]?.[0];
  }

  /** Whether this player, or without one a bot, has won a contest in the seat. */
  isWonBy(seat: number, player: Player | undefined): boolean {
    const { run } = this.match;
    return isContest(run.setup) && winnersOf(run).includes(seat + 1) &&
      this.playerOf(seat) === player;
  }

  writeScores(record: Recorder): ScoreSheet {
    return new ScoreSheet(this.attempt, this.seats.map((_, seat) => this.playerOf(seat)), record);
  }

  pausesLeft(seat: number): number {
    return this.host.hasCompany() ? this.seats[seat]?.pausesLeft ?? 0 : Infinity;
  }

  /** Says whether the seat had a pause left. */
  askForPause(seat: number): boolean {
    const record = this.seats[seat];
    if (this.pause || this.match.run.outcome !== "playing") return true;
    if (!record || this.pausesLeft(seat) === 0) return false;
    if (this.host.hasCompany()) record.pausesLeft--;
    this.pause = { seat, secondsLeft: PAUSE_SECONDS };
    this.hold(0, 1000, () => this.runDownPause());
    return true;
  }

  mayResume(seat: number): boolean {
    const { pause } = this;
    return !pause || pause.seat === seat || !this.host.hasCompany() ||
      pause.secondsLeft <= PAUSE_SECONDS - OWN_PAUSE_SECONDS;
  }

  /** Ends any pause, and counts everyone back in. */
  resume(count = COUNTS): void {
    this.pause = undefined;
    this.hold(count, COUNT_MS, () => this.resume(count - 1));
  }

  stop(): void {
    this.cancelTimer?.();
    this.match.pause(this.host, true);
    this.match.leave(this);
  }

  isBehind(): boolean {
    return false;
  }

  skipsNextTick(): boolean {
    return true;
  }

  ticked(): void {
    if (this.match.run.outcome !== "playing") this.host.ended();
  }

  changed(): void {}

  failed(): void {
    this.host.failed();
  }

  private buttonsOf(run: Run, seat: number): Buttons {
    const record = this.seats[seat];
    if (!record) return NONE;
    // Taken in any case, so that what was typed during a freeze does not pile up.
    const pressed = record.hands?.seat.buttons(run, seat) ?? NONE;
    record.isStoodIn = !record.hands?.isAttending();
    const player = record.isStoodIn ? undefined : this.host.playerAt(seat);
    this.names[seat] = seatName(seat, player);
    if (isInPlay(run, seat)) {
      record.ticks++;
      if (player) record.played.set(player, (record.played.get(player) ?? 0) + 1);
    }
    return record.isStoodIn ? autopilot(run, seat) : pressed;
  }

  private runDownPause(): void {
    if (!this.pause) return;
    if (this.host.hasCompany() && --this.pause.secondsLeft === 0) return this.resume();
    this.hold(0, 1000, () => this.runDownPause());
  }

  /** Holds the match while it is paused or counting, and has `next` called after `delay`. */
  private hold(count: number, delay: number, next: () => void): void {
    const isHeld = count > 0 || !!this.pause;
    this.count = count;
    this.cancelTimer?.();
    this.cancelTimer = isHeld ? this.clock.time.after(delay, next) : undefined;
    this.match.pause(this.host, isHeld);
    this.host.changed();
  }
}
