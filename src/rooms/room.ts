// People who play together, round after round. A room waits until its seats are taken, counts down,
// plays a round and shows the results until a rematch. Two people at one keyboard are a room too,
// with one member and no code.
import type { Background } from "../background/background.ts";
import { raceLength } from "../engine/race.ts";
import type { Recording } from "../engine/replay.ts";
import { isContest, isRush } from "../engine/setup.ts";
import { winnersOf } from "../engine/standings.ts";
import { Dealer } from "../match/dealer.ts";
import { type Attempt, newAttempt, type RunChoices } from "../store/attempt.ts";
import type { LevelSet } from "../store/level-files.ts";
import { BOT_NAME, type Score } from "../store/scores.ts";
import type { Clock } from "../terminal/clock.ts";
import {
  emptyPlace,
  isHeld,
  isVacant,
  type Member,
  type Place,
  placeFor,
  type SeatUse,
  takeSeat,
} from "./places.ts";
import { Round } from "./round.ts";
import { entriesOf, type Entry, signed } from "./scores.ts";

export interface RoomPlan {
  set: LevelSet;
  choices: RunChoices;
  seats: readonly SeatUse[];
  isPrivate?: boolean;
}

export interface RoomContext {
  clock: Clock;
  background: Background;
  /** Writes a score. `attempt` comes with its first statement, for the replay. */
  record(score: Score, attempt?: Attempt): void;
  /** Only a server's rooms have these. */
  code?: string;
  waitSeconds?: number;
  closed?(): void;
}

export type Phase = "waiting" | "starting" | "playing" | "results" | "closed";

const START_SECONDS = 3;
/** Once somebody wants a rematch, the others get this long to leave. */
const REMATCH_SECONDS = 20;
/** How long a round that everyone has dropped out of waits for them. */
export const ABANDONED_SECONDS = 120;

export class Room {
  readonly places: readonly Place[];
  phase: Phase = "waiting";
  /** Of the next round. A rematch may move on to another level. */
  choices: RunChoices;
  round: Round | undefined;
  /** What the last round put in the tables. */
  entries: Entry[] = [];
  /** Until the room moves on by itself: starts, has its rematch or closes. */
  secondsLeft = Infinity;
  private membersAtStart = 0;
  private cancelTimer: (() => void) | undefined;
  private cancelDealing: (() => void) | undefined;

  constructor(readonly plan: RoomPlan, private readonly context: RoomContext) {
    this.places = plan.seats.map(emptyPlace);
    this.choices = plan.choices;
  }

  get code(): string | undefined {
    return this.context.code;
  }

  get members(): Member[] {
    return [...new Set(this.places.flatMap(({ member }) => member ?? []))];
  }

  get hasCompany(): boolean {
    const first = this.places.find(({ member }) => member)?.member;
    return this.places.some(({ member }) => member && member !== first);
  }

  seatsOf(member: Member): number[] {
    return [...this.places.keys()].filter((seat) => this.places[seat]?.member === member);
  }

  nameOf(seat: number): string {
    const place = this.places[seat];
    if (place?.name) return place.name;
    return place?.member || place?.heldFor ? `P${seat + 1}` : BOT_NAME;
  }

  /** Seats the one who has opened the room. */
  open(member: Member): void {
    this.places.filter((_, seat) => this.plan.seats[seat] === "own")
      .forEach((place, person) => takeSeat(place, member, person));
    this.wait();
  }

  /** Says whether there was a seat. */
  enter(member: Member): boolean {
    const place = placeFor(this.places, member.key, this.phase === "playing");
    if (!place || this.phase === "closed") return false;
    const earlier = place.member;
    takeSeat(place, member, 0);
    earlier?.dismissed("Your seat has moved to the window where you came back.");
    if (this.phase === "playing") this.stopTimer();
    if (this.phase === "waiting" && !this.places.some(isVacant)) this.start();
    else this.announce();
    return true;
  }

  /** One whose line `hasDropped` keeps their claim to the seat while the round lasts. */
  leave(member: Member, hasDropped: boolean): void {
    const own = this.places.filter((place) => place.member === member);
    if (own.length === 0) return;
    const isPlaying = this.phase === "playing";
    for (const place of own) {
      Object.assign(place, { member: undefined, wantsRematch: false });
      if (isPlaying && hasDropped) place.heldFor = member.key;
    }
    const isAwaited = isPlaying && this.code && (hasDropped || this.places.some(isHeld));
    if (this.members.length === 0 && !isAwaited) this.close();
    else if (this.members.length === 0) this.after(ABANDONED_SECONDS, () => this.close());
    else if (this.phase === "starting") this.wait();
    else if (this.phase === "results" && this.allWantRematch()) this.rematch();
    else {
      if (this.phase === "waiting") this.forgetAbsent();
      this.announce();
    }
  }

  /** Bots take the seats that are still free, until somebody comes for them. */
  start(): void {
    const { background } = this.context;
    const dealer = new Dealer(background, this.plan.set);
    let take: (() => Recording) | undefined;
    let isDue = !this.hasCompany;
    const begin = (): void => take && isDue ? this.play(take, dealer) : undefined;
    this.enterPhase("starting");
    if (!isDue) {
      this.after(START_SECONDS, () => {
        isDue = true;
        begin();
      });
    }
    const task = dealer.startRecording(this.choices, (dealt) => {
      take = dealt;
      begin();
    });
    if (this.phase !== "starting") return;
    this.cancelDealing = task?.cancel;
    this.announce();
  }

  askForRematch(member: Member): void {
    if (this.phase !== "results") return;
    const isFirst = !this.places.some(({ wantsRematch }) => wantsRematch);
    for (const place of this.places) place.wantsRematch ||= place.member === member;
    if (this.allWantRematch()) return this.rematch();
    if (isFirst) this.after(REMATCH_SECONDS, () => this.rematch());
    this.announce();
  }

  /** Also puts the name on what the seat has just scored. */
  rename(seat: number, name: string): void {
    const place = this.places[seat];
    if (!place || place.name === name) return;
    place.name = name;
    for (const entry of this.entries.filter(({ seats }) => seats.includes(seat))) {
      entry.score = { ...signed(entry, this.places), edit: (entry.score.edit ?? 0) + 1 };
      this.context.record(entry.score);
    }
    this.announce();
  }

  /** A team's score so far goes into its table. */
  close(why = "The room has closed."): void {
    if (this.phase === "closed") return;
    if (this.phase === "playing") this.recordRound();
    const { members } = this;
    this.enterPhase("closed");
    for (const place of this.places) place.member = undefined;
    this.context.closed?.();
    for (const member of members) member.dismissed(why);
  }

  private wait(): void {
    this.enterPhase("waiting");
    this.forgetAbsent();
    if (!this.places.some(isVacant)) return this.start();
    this.expire("Nobody came, so the room has closed.");
  }

  private play(take: () => Recording, dealer: Dealer): void {
    const { plan: { set }, context: { clock } } = this;
    let attempt: Attempt;
    try {
      attempt = newAttempt(set, this.choices, take());
    } catch {
      return this.close("The level could not be set up, so the room has closed.");
    }
    this.enterPhase("playing");
    this.membersAtStart = this.members.length;
    this.round = new Round(clock, attempt, dealer, {
      nameOf: (seat) => this.nameOf(seat),
      hasCompany: () => this.hasCompany,
      changed: () => this.announce(),
      ended: () => this.phase === "playing" && this.showResults(attempt),
      // The players' own screens report the fault.
      failed: () => queueMicrotask(() => this.close()),
    });
    this.announce();
  }

  private showResults({ recording: { run } }: Attempt): void {
    this.recordRound();
    this.enterPhase("results");
    const winners = isContest(run.setup) ? winnersOf(run) : [];
    this.places.forEach((place, seat) => place.wins += Number(winners.includes(seat + 1)));
    if (isContest(run.setup) && !isRush(run.setup)) {
      const next = run.setup.first + (run.lanes ? raceLength(run) : 1);
      this.choices = { ...this.choices, first: next % run.setup.levels.length };
    }
    this.expire("Nobody asked for a rematch, so the room has closed.");
  }

  private recordRound(): void {
    const { round, places } = this;
    if (!round) return;
    round.attempt.names = places.map((_, seat) =>
      round.isBotsWork(seat) ? BOT_NAME : this.nameOf(seat)
    );
    this.entries = entriesOf(round, places);
    for (const entry of this.entries) {
      this.context.record(entry.score = signed(entry, places), round.attempt);
    }
  }

  private allWantRematch(): boolean {
    return this.places.every(({ member, wantsRematch }) => !member || wantsRematch);
  }

  /** If somebody has left, the others choose whether to wait for a new one. */
  private rematch(): void {
    if (this.members.length < this.membersAtStart) return this.wait();
    this.forgetAbsent();
    this.start();
  }

  private forgetAbsent(): void {
    for (const place of this.places) {
      if (place.member || (!place.name && !place.heldFor)) continue;
      Object.assign(place, { heldFor: undefined, name: "", wins: 0 });
    }
  }

  private enterPhase(phase: Phase): void {
    this.phase = phase;
    this.stopTimer();
    this.cancelDealing?.();
    this.cancelDealing = undefined;
    for (const place of this.places) place.wantsRematch = false;
    if (phase === "results") return;
    this.round?.stop();
    this.round = undefined;
    this.entries = [];
  }

  private expire(why: string): void {
    const { waitSeconds } = this.context;
    if (waitSeconds) this.after(waitSeconds, () => this.close(why));
    this.announce();
  }

  private stopTimer(): void {
    this.cancelTimer?.();
    this.secondsLeft = Infinity;
  }

  /** Members hear of each second, since their screens may show them. */
  private after(seconds: number, action: () => void): void {
    this.stopTimer();
    this.secondsLeft = seconds;
    this.cancelTimer = this.context.clock.time.after(1000, () => {
      if (seconds <= 1) return action();
      this.after(seconds - 1, action);
      this.announce();
    });
  }

  private announce(): void {
    for (const member of this.members) member.changed();
  }
}
