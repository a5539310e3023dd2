import type { GameEvent } from "../../../engine/game.ts";
import { pick, shuffled } from "../../../engine/rng.ts";
import type { Heading, State } from "../state.ts";
import type { SaucerKind } from "../tuning.ts";
import { columnsPerTick, FIELD, TOP_ROW } from "./field.ts";

const HUM_TICKS = 12;

export function humSaucer({ clock, saucer }: State, events: GameEvent[]): void {
  if (saucer && clock % HUM_TICKS === 0) events.push({ kind: "threat", what: "saucer" });
}

export function launchSaucer(state: State): void {
  const { rng, tuning: { mostAWave, saucer } } = state;
  if (state.saucer || state.saucersSent >= mostAWave.saucers) return;
  if (state.saucerQueue.length === 0) {
    state.saucerQueue = shuffled(rng, Object.keys(saucer.kinds) as SaucerKind[]);
  }
  const kind = state.saucerQueue.pop();
  const heading = pick<Heading>(rng, [-1, 1]);
  const x = heading > 0 ? -saucer.runUp : FIELD.width + saucer.runUp;
  if (kind) state.saucer = { kind, heading, x };
  state.saucerIn = saucer.interval;
  state.saucersSent++;
}

export function flySaucer(state: State): void {
  const { aliens, bombs, boss, saucer, tuning } = state;
  const isLaneClear = boss || (aliens.at(-1)?.y ?? 0) > TOP_ROW;
  const hasBoss = boss && state.phase === "playing";
  if (isLaneClear) state.saucerIn -= state.level.saucerRate;
  if (saucer) {
    saucer.x += saucer.heading * columnsPerTick(tuning.saucer.kinds[saucer.kind].speed);
    const { runUp } = tuning.saucer;
    if (saucer.x < -runUp || saucer.x > FIELD.width + runUp) state.saucer = null;
  } else if (state.saucerIn <= 0 && (hasBoss || aliens.length >= tuning.saucer.leastAliens)) {
    // The saucer takes the place of the squiggly gun.
    if (bombs.every(({ gun }) => gun !== "squiggly")) launchSaucer(state);
  }
}
