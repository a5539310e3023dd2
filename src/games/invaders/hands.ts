// The mind's feel for the keys: which one takes the cannon to a place in this terminal, and where
// the keys that the screen does not show yet will have left it. Times are those at which keys land.
import { type Buttons, DOWN, LEFT, NONE, RIGHT, TICKS_PER_SECOND } from "../../engine/buttons.ts";
import { type Glimpse, MOST_PRESSES_A_SECOND, REPEAT, SHORTEST_GAP } from "../../engine/mind.ts";
import { withinWalls } from "./rules/cannon.ts";
import { cannonOf } from "./rules/crew.ts";
import { columnsPerTick } from "./rules/field.ts";
import type { State } from "./state.ts";

/** A trip of this many columns is worth the wait for a held key to repeat. */
const LONG_TRIP = 8;
/** No press and stop, one after the other, is shorter than this many columns. */
const SHORTEST_TRIP = 2;

/** A place where the cannon can be brought to rest, and how it gets there. */
export interface Trip {
  goal: number;
  /** Where it is, some ticks after a key that is pressed now would land. */
  path(ticks: number): number;
}

export class Hands {
  /** The direction key that is kept down. */
  held = NONE;
  /** Where the cannon is when a key that is pressed now lands. */
  x = 0;
  private trip: { goal: number; heading: number } | undefined;
  private now = 0;
  private speed = 0;
  private move = { heading: 0, from: 0, until: 0 };
  /** The columns moved in each tick that is not seen yet. */
  private readonly steps: number[] = [];
  private presses: number[] = [];

  get heading(): number {
    return this.now < this.move.until ? this.move.heading : 0;
  }

  /** Whether the screen shows the cannon where it stays. */
  get isSettled(): boolean {
    return !this.heading && this.steps.every((step) => step === 0);
  }

  get pressesThisSecond(): number {
    return this.presses.length;
  }

  /** Columns until the trip is over. */
  get wayLeft(): number {
    return this.trip ? (this.trip.goal - this.x) * this.trip.heading : 0;
  }

  /** Once a tick, before anything else. */
  follow({ ahead, seat, state }: Glimpse<State>): void {
    this.speed = columnsPerTick(state.tuning.cannon.speed);
    this.steps.push(this.now >= this.move.from ? this.heading * this.speed : 0);
    if (this.steps.length > ahead) this.steps.shift();
    this.now = state.tick + ahead;
    this.x = this.steps.reduce((x, step) => withinWalls(x + step), cannonOf(state, seat).x);
    this.presses = this.presses.filter((at) => at > this.now - TICKS_PER_SECOND);
  }

  /** The first is the one that it is on, which may be to stay. */
  trips({ cannon, hasReleases }: Glimpse<State>, range: number): Trip[] {
    const { heading, now, presses, speed, x } = this;
    const [last = -Infinity, oldest = -Infinity] = [
      presses.at(-1),
      presses.at(-MOST_PRESSES_A_SECOND),
    ];
    const wait = Math.max(0, last + SHORTEST_GAP - now, oldest + TICKS_PER_SECOND + 3 - now);
    const step = hasReleases ? Infinity : 1 + cannon.carry * speed;
    const pace = Math.min(speed, step * (MOST_PRESSES_A_SECOND - 1) / TICKS_PER_SECOND);
    const tripTo = (place: number): Trip => {
      const goal = withinWalls(place);
      const goesOn = Math.sign(goal - x) === heading;
      const turn = goesOn
        ? x
        : withinWalls(x + heading * Math.min(wait, this.move.until - now) * speed);
      const delay = goesOn
        ? Math.max(0, this.move.from - now)
        : wait + (hasReleases || heading ? 0 : cannon.pause);
      const path = (ticks: number): number =>
        ticks < delay
          ? x + (turn - x) * Math.max(0, ticks) / Math.max(1, delay)
          : turn + Math.sign(goal - turn) * Math.min(Math.abs(goal - turn), (ticks - delay) * pace);
      return { goal, path };
    };
    const trips = [tripTo(this.trip?.goal ?? x + heading * Math.min(this.coast(), wait * speed))];
    if (heading) trips.push(tripTo(x + heading * (wait * speed + 0.1)));
    for (let way = Math.min(step, SHORTEST_TRIP); way <= range; way++) {
      trips.push(tripTo(x + way), tripTo(x - way));
    }
    return trips;
  }

  setOff({ goal }: Trip): void {
    this.trip = { goal, heading: Math.sign(goal - this.x) };
  }

  /** The key to tap for the trip, if any. It may change `held` instead. */
  steer({ canPress, cannon, hasReleases }: Glimpse<State>, isInHurry: boolean): Buttons {
    if (this.wayLeft < 0.3) this.trip = undefined;
    const wanted = this.trip?.heading ?? 0;
    if (this.held && wanted !== this.heading) {
      this.held = NONE;
      this.move.until = this.now;
    }
    if (!canPress || this.held) return NONE;
    const { heading, now } = this;
    if (!wanted) {
      if (this.coast() < SHORTEST_TRIP) return NONE;
      this.move.until = now;
      return this.tap(DOWN);
    }
    if (wanted === heading && this.coast() > 0.5) return NONE;
    // Another hop would end further off than this.
    if (!hasReleases && this.wayLeft < Math.min(1.5, cannon.carry * this.speed)) {
      this.trip = undefined;
      return NONE;
    }
    const key = wanted < 0 ? LEFT : RIGHT;
    const waitsForRepeats = cannon.carry === 0 && !isInHurry && this.wayLeft >= LONG_TRIP;
    const pause = hasReleases || heading ? 0 : waitsForRepeats ? REPEAT.delay : cannon.pause;
    if (hasReleases || waitsForRepeats) this.held = key;
    this.move = {
      heading: wanted,
      from: now + pause,
      until: now + (this.held ? Infinity : cannon.carry),
    };
    // The first step comes at once.
    const head = wanted === heading ? 0 : pause || !this.heading ? 1 : 0.5;
    this.steps.push((this.steps.pop() ?? 0) + wanted * head);
    return this.tap(key);
  }

  tap(key: Buttons): Buttons {
    this.presses.push(this.now);
    return key;
  }

  /** The columns that it goes on for without another key. */
  private coast(): number {
    return Math.max(0, this.move.until - this.now) * this.speed;
  }
}
