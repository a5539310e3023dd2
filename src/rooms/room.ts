// People who play together, round after round. A room waits until its seats are taken, counts down,
// plays a round and shows the results until a rematch. Two people at one keyboard are a room too,
// with one member and no code.
import type { Background } from "../background/background.ts";
import type { Run } from "../engine/field.ts";
import { raceLength } from "../engine/race.ts";
import type { Recording } from "../engine/replay.ts";
import { isContest, isRush } from "../engine/setup.ts";
import { Dealer } from "../match/dealer.ts";
import { type Attempt, newAttempt, type RunChoices } from "../store/attempt.ts";
import type { LevelSet } from "../store/levels/level-files.ts";
import type { Clock } from "../terminal/clock.ts";
import { Countdown } from "./countdown.ts";
import {
  emptyPlace,
  forgetPlayer,
  isVacant,
  type Member,
  type Place,
  placeFor,
  seatName,
  type SeatUse,
  takeSeat,
} from "./places.ts";
import { Round } from "./round.ts";
import type { Recorder, ScoreSheet } from "./scores.ts";

export interface RoomPlan {
  set: LevelSet;
  choices: RunChoices;
  seats: readonly SeatUse[];
  isPrivate?: boolean;
}

export interface RoomContext {
  clock: Clock;
  background: Background;
  record: Recorder;
  /** Only a server's rooms have these. */
  code?: string;
  waitSeconds?: number;
  closed?(): void;
}

type Phase = "waiting" | "starting" | "playing" | "results" | "closed";

const START_SECONDS = 3;
/** Once somebody wants a rematch, the others get this long to leave. */
const REMATCH_SECONDS = 20;
/** How long a round that everyone has dropped out of waits for them. */
const ABANDONED_SECONDS = 120;
const NO_REMATCH = "Nobody asked for a rematch, so the room has closed.";

/** A race or a versus moves on to the levels after its own. */
function firstOfRematch(run: Run): number {
  const { setup, lanes } = run;
  if (!isContest(setup) || isRush(setup)) return setup.first;
  return (setup.first + (lanes ? raceLength(run) : 1)) % setup.levels.length;
}

export class Room {
  readonly places: readonly Place[];
  phase: Phase = "waiting";
  /** Of the next round. A rematch may move on to another level. */
  choices: RunChoices;
  round: Round | undefined;
  /** What the last round put in the tables. */
  sheet: ScoreSheet | undefined;
  /** In the order in which they came. */
  members: readonly Member[] = [];
  /** Until the room moves on by itself: starts, has its rematch or closes. */
  private readonly countdown: Countdown;
  private membersAtStart = 0;
  private cancelDealing: (() => void) | undefined;

  constructor(readonly plan: RoomPlan, private readonly context: RoomContext) {
    this.places = plan.seats.map(emptyPlace);
    this.choices = plan.choices;
    this.countdown = new Countdown(context.clock.time, () => this.announce());
  }

  get code(): string | undefined {
    return this.context.code;
  }

  get secondsLeft(): number {
    return this.countdown.secondsLeft;
  }

  get hasCompany(): boolean {
    return this.members.length > 1;
  }

  get isRematchWanted(): boolean {
    return this.places.some(({ wantsRematch }) => wantsRematch);
  }

  seatsOf(member: Member): number[] {
    return [...this.places.keys()].filter((seat) => this.places[seat]?.member === member);
  }

  nameOf(seat: number): string {
    return seatName(seat, this.places[seat]?.player);
  }

  /** Seats the one who has opened the room. */
  open(member: Member): void {
    this.members = [member];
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
    this.members = [...this.members.filter((each) => each !== earlier), member];
    earlier?.dismissed("Your seat has moved to the window where you came back.");
    if (this.phase === "playing") this.countdown.stop();
    if (this.phase === "waiting" && !this.places.some(isVacant)) this.start();
    else this.announce();
    return true;
  }

  /** One whose line `hasDropped` keeps their claim to the seat while the round lasts. */
  leave(member: Member, hasDropped: boolean): void {
    if (!this.members.includes(member)) return;
    const { phase, isRematchWanted } = this;
    this.members = this.members.filter((each) => each !== member);
    for (const place of this.places.filter((each) => each.member === member)) {
      Object.assign(place, { member: undefined, wantsRematch: false });
      place.hasDropped = hasDropped && phase === "playing";
    }
    if (phase === "waiting") this.forgetAbsent();
    if (this.members.length === 0) this.abandon();
    else if (phase === "starting") this.wait();
    else if (phase === "results" && this.allWantRematch()) this.rematch();
    else if (isRematchWanted && !this.isRematchWanted) this.expire(NO_REMATCH);
    else this.announce();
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
      this.countdown.start(START_SECONDS, () => {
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
    const isFirst = !this.isRematchWanted;
    for (const place of this.places) place.wantsRematch ||= place.member === member;
    if (this.allWantRematch()) return this.rematch();
    if (isFirst) this.countdown.start(REMATCH_SECONDS, () => this.rematch());
    this.announce();
  }

  /** Also puts the name on what the seat has just scored. */
  rename(seat: number, name: string): void {
    const player = this.places[seat]?.player;
    if (!player || player.name === name) return;
    player.name = name;
    this.sheet?.signAgain(player);
    this.announce();
  }

  /** A team's score so far goes into its table. */
  close(why = "The room has closed."): void {
    if (this.phase === "closed") return;
    if (this.phase === "playing") this.round?.writeScores(this.context.record);
    const { members } = this;
    this.enterPhase("closed");
    for (const place of this.places) place.member = undefined;
    this.members = [];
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
      playerAt: (seat) => this.places[seat]?.player,
      hasCompany: () => this.hasCompany,
      changed: () => this.announce(),
      ended: () => this.phase === "playing" && this.showResults(),
      // The players' own screens report the fault.
      failed: () => queueMicrotask(() => this.close()),
    });
    this.announce();
  }

  private showResults(): void {
    const { round } = this;
    if (!round) return;
    this.enterPhase("results");
    this.sheet = round.writeScores(this.context.record);
    this.places.forEach((place, seat) => place.wins += Number(round.isWonBy(seat, place.player)));
    this.choices = { ...this.choices, first: firstOfRematch(round.match.run) };
    this.expire(NO_REMATCH);
  }

  private abandon(): void {
    const isAwaited = this.code && this.phase === "playing" &&
      this.places.some(({ hasDropped }) => hasDropped);
    if (isAwaited) this.countdown.start(ABANDONED_SECONDS, () => this.close());
    else this.close();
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
    this.places.filter(({ member, player }) => player && !member).forEach(forgetPlayer);
  }

  private enterPhase(phase: Phase): void {
    this.phase = phase;
    this.countdown.stop();
    this.cancelDealing?.();
    this.cancelDealing = undefined;
    for (const place of this.places) place.wantsRematch = false;
    if (phase === "results") return;
    this.round?.stop();
    this.round = undefined;
    this.sheet = undefined;
  }

  private expire(why: string): void {
    const { waitSeconds } = this.context;
    if (waitSeconds) this.countdown.start(waitSeconds, () => this.close(why));
    this.announce();
  }

  private announce(): void {
    for (const member of this.members) member.changed();
  }
}
