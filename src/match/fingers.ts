// The `person` bot's fingers: how fast and how exactly they press, and the bytes that this sends.
import {
  type Buttons,
  DOWN,
  FIRE,
  LEFT,
  NONE,
  RIGHT,
  SPECIAL,
  TICKS_PER_SECOND,
  ticksIn,
  UP,
} from "../engine/buttons.ts";
import { MOST_PRESSES_A_SECOND, REPEAT, SHORTEST_GAP } from "../engine/mind.ts";
import { noise } from "../graphics/noise.ts";

/** A key lands up to this many ticks early or late. It is aimed this far ahead, so that it can. */
export const SLIP_TICKS = ticksIn(50);
const SHORTEST_TAP = ticksIn(50);

/** What a key sends as it goes down, repeats and comes up. */
type KeyBytes = [press: string, repeat: string, release: string];

function arrow(letter: string, hasReleases: boolean): KeyBytes {
  const press = `\x1b[${letter}`;
  return hasReleases ? [press, `\x1b[1;1:2${letter}`, `\x1b[1;1:3${letter}`] : [press, press, ""];
}

function character(text: string, hasReleases: boolean): KeyBytes {
  return [text, text, hasReleases ? `\x1b[${text.charCodeAt(0)};1:3u` : ""];
}

function keyboard(hasReleases: boolean): Map<Buttons, KeyBytes> {
  return new Map([
    [LEFT, arrow("D", hasReleases)],
    [RIGHT, arrow("C", hasReleases)],
    [UP, arrow("A", hasReleases)],
    [DOWN, arrow("B", hasReleases)],
    [FIRE, character(" ", hasReleases)],
    [SPECIAL, character("x", hasReleases)],
  ]);
}

export interface Movement {
  button: Buttons;
  isDown: boolean;
  meantAt: number;
  landsAt: number;
}

export class Fingers {
  /** Those of the last two seconds, in the order in which they land. */
  movements: Movement[] = [];
  private readonly keys: Map<Buttons, KeyBytes>;
  private down = NONE;
  /** Only the key that went down last repeats. */
  private repeating: { button: Buttons; at: number } | undefined;

  constructor(private readonly seed: number, hasReleases: boolean) {
    this.keys = keyboard(hasReleases);
  }

  canPress(tick: number): boolean {
    const presses = this.movements.filter(({ isDown }) => isDown);
    const [last, sixthLast] = [presses.at(-1), presses.at(-MOST_PRESSES_A_SECOND)];
    return (!last || tick + SLIP_TICKS >= last.meantAt + SHORTEST_GAP) &&
      (!sixthLast || tick >= sixthLast.landsAt + TICKS_PER_SECOND);
  }

  /** Sets off towards having just `wanted` down. */
  reachFor(wanted: Buttons, tick: number): void {
    if (wanted === this.down) return;
    this.movements = this.movements.filter(({ landsAt }) => landsAt > tick - 2 * TICKS_PER_SECOND);
    for (const button of this.keys.keys()) {
      if (this.down & button & ~wanted) this.move(button, false, tick);
    }
    const next = [...this.keys.keys()].find((button) => wanted & button & ~this.down);
    if (next && this.canPress(tick)) this.move(next, true, tick);
  }

  /** What the terminal sends on this tick. */
  bytesAt(tick: number): string {
    let bytes = "";
    for (const { button, isDown, landsAt } of this.movements) {
      if (landsAt !== tick) continue;
      bytes += this.keys.get(button)?.[isDown ? 0 : 2];
      if (isDown) this.repeating = { button, at: tick + REPEAT.delay };
      else if (this.repeating?.button === button) this.repeating = undefined;
    }
    if (this.repeating?.at !== tick) return bytes;
    this.repeating.at += REPEAT.gap;
    return bytes + this.keys.get(this.repeating.button)?.[1];
  }

  private move(button: Buttons, isDown: boolean, tick: number): void {
    const meantAt = tick + SLIP_TICKS;
    const slip = Math.floor(noise(this.seed, tick, button) * (2 * SLIP_TICKS + 1)) - SLIP_TICKS;
    const lastPress = this.movements.findLast((each) => each.button === button && each.isDown);
    const soonest = (lastPress?.landsAt ?? -Infinity) + (isDown ? SHORTEST_GAP : SHORTEST_TAP);
    const landsAt = Math.max(meantAt + slip, soonest, this.movements.at(-1)?.landsAt ?? 0);
    this.movements.push({ button, isDown, meantAt, landsAt });
    this.down ^= button;
  }
}
