import { noise } from "../graphics/noise.ts";
import { type Buttons, DOWN, FIRE, LEFT, NONE, RIGHT, SPECIAL, UP, withLag } from "./buttons.ts";
import type { Run } from "./field.ts";
import { createRng, pick, random, randomInt } from "./rng.ts";
import { placeOf } from "./run.ts";

/** Chooses a seat's buttons for a run's next tick. */
export type Bot = (run: Run, seat: number) => Buttons;

export const BOT_KINDS = ["auto", "idle", "random", "hold"] as const;
type BotKind = (typeof BOT_KINDS)[number];

/** Between the seeds of the bots in two seats. */
export const SEEDS_APART = 0x10001;

/** In a race of turns, the least and most ticks that a bot looks at a new room, and takes for a step. */
const WAITS = { look: [150, 270], step: [26, 62] } as const;
/** In real time it lets go of the keys now and then, or all bots would run the very same race. */
const LAPSES = { ticks: 8, share: 0.04 };

/** A racing bot takes its time as a person would, and no two take the same. */
function isHesitating(
  { racer, tick, stageStart, game, setup, revision }: Run,
  seat: number,
): boolean {
  if (!racer) return false;
  const chance = (moment: number): number => noise(setup.seed, seat, moment);
  if (!game.about.isTurnBased) return chance(Math.floor(tick / LAPSES.ticks)) < LAPSES.share;
  const waitsSince = (from: number, [least, most]: readonly [number, number]): boolean =>
    tick < from + least + chance(from) * (most - least);
  return waitsSince(Math.max(stageStart, revision.readyTicks), WAITS.look) ||
    waitsSince(racer.pressedAt, WAITS.step);
}

export function autopilot(run: Run, seat: number): Buttons {
  const [field, place] = placeOf(run, seat);
  const { game, state, ready, outcome } = field;
  const isIdle = ready > 0 || outcome !== "playing" || isHesitating(field, seat);
  return isIdle ? NONE : game.autopilot(state, place);
}

/** Holds a direction for up to half a second at a time, and taps fire about three times a second. */
function randomBot(seed: number): Bot {
  const rng = createRng(~seed);
  let direction = NONE;
  let ticksLeft = 0;
  return () => {
    if (ticksLeft-- === 0) {
      direction = pick(rng, [NONE, LEFT, RIGHT, UP, DOWN]);
      ticksLeft = randomInt(rng, 3, 30);
    }
    const roll = random(rng);
    return direction | (roll < 0.05 ? FIRE : NONE) | (roll > 0.995 ? SPECIAL : NONE);
  };
}

export function createBot(kind: BotKind, seed: number): Bot {
  if (kind === "auto") return autopilot;
  if (kind === "random") return randomBot(seed);
  return () => kind === "hold" ? FIRE : NONE;
}

/** The same bot, with its buttons arriving `ticks` late. */
export function lagging(bot: Bot, ticks: number): Bot {
  const onTheWay: Buttons[] = Array(ticks).fill(NONE);
  return (run, seat) => {
    // In a game of turns it would take the same step again for as long as it has not landed.
    const isWaiting = run.game.about.isTurnBased && onTheWay.some(Boolean);
    onTheWay.push(isWaiting ? NONE : withLag(bot(run, seat), ticks));
    return onTheWay.shift() ?? NONE;
  };
}
