import { type Buttons, NONE } from "../../../engine/buttons.ts";
import type { GameEvent, StageSetup, Status } from "../../../engine/game.ts";
import { enterPhase } from "../../../engine/phases.ts";
import { Color } from "../../../graphics/color.ts";
import { addEffect } from "../../../graphics/effects.ts";
import type { Level } from "../level.ts";
import type { State } from "../state.ts";
import type { Tuning } from "../tuning.ts";
import { dropBomb, flyBombs } from "./bombs.ts";
import { moveCannon, newCannon, pullTrigger } from "./cannon.ts";
import { flyChargers, startCharge } from "./chargers.ts";
import { CANNON_ROW } from "./field.ts";
import { formUp, marchFormation } from "./march.ts";
import { flySaucer } from "./saucer.ts";
import { buildShields } from "./shields.ts";
import { flyShot } from "./shot.ts";

type Setup = StageSetup<Level, State, Tuning>;

function paceOf({ level, difficulty, lap, tuning }: Setup): State["pace"] {
  const gain = Math.min(lap, tuning.lap.most) * tuning.lap.gain;
  const { march, attack, fall } = tuning.difficulty[difficulty];
  return {
    march: (march + gain) * level.speed,
    fire: (attack + gain) * level.fireRate,
    charge: (attack + gain) * level.chargeRate,
    fall: fall + gain,
  };
}

export function start(setup: Setup): State {
  const { level, previous, rng, stage, tuning } = setup;
  return {
    level,
    tuning,
    rng,
    pace: paceOf(setup),
    tick: 0,
    clock: 0,
    phase: "playing",
    phaseStart: 0,
    score: previous?.score ?? 0,
    lives: previous?.lives ?? tuning.lives,
    hasHadExtraLife: previous?.hasHadExtraLife ?? false,
    shotsFired: 0,
    shotsHit: 0,
    bombsShot: 0,
    saucersSent: 0,
    cause: null,
    cannon: newCannon(level.shields, 0),
    shot: null,
    aliens: formUp(level, tuning.march.startDrops, stage),
    march: { heading: 1, next: 0, stride: 0, dropping: false, dropAt: 0, resumeAt: 0 },
    bombs: [],
    guns: { readyAt: tuning.bombs.holdFire, tries: { aimed: 0, plunger: 0, squiggly: 0 } },
    chargeIn: tuning.charge.interval,
    saucerIn: tuning.saucer.interval,
    saucer: null,
    saucerQueue: [...previous?.saucerQueue ?? []],
    shields: buildShields(level.shields),
    blast: null,
    effects: [],
  };
}

/** The share of this wave's shots that hit, and what that earns. */
export function accuracy(state: State): { percent: number; bonus: number } {
  const percent = Math.floor(100 * state.shotsHit / Math.max(1, state.shotsFired));
  return { percent, bonus: Math.floor(percent / 10) * state.tuning.accuracyPoints };
}

function clearWave(state: State): void {
  state.bombs = [];
  state.score += accuracy(state).bonus;
  enterPhase(state, "cleared");
}

function grantExtraLife(state: State, events: GameEvent[]): void {
  if (state.hasHadExtraLife || state.score < state.tuning.extraLifeScore) return;
  state.hasHadExtraLife = true;
  state.lives++;
  state.cause = null;
  const label = { x: state.cannon.x, y: CANNON_ROW, color: Color.lime, text: "EXTRA LIFE" };
  addEffect(state.effects, state.tick, { kind: "label", ...label });
  events.push({ kind: "extra-life" });
}

function bringNextCannon(state: State): void {
  const { tick, tuning } = state;
  state.cannon = newCannon(state.level.shields, tick + tuning.cannon.safeTicks);
  state.shot = null;
  state.bombs = [];
  state.guns.readyAt = tick + tuning.bombs.holdFire;
  state.chargeIn = tuning.charge.interval;
  for (const { flight } of state.aliens) if (flight) flight.phase = "homing";
  enterPhase(state, "playing");
}

function play(state: State, buttons: Buttons, events: GameEvent[]): void {
  state.clock++;
  moveCannon(state, buttons);
  pullTrigger(state, buttons);
  marchFormation(state);
  if (state.phase === "landed") {
    state.lives = 0;
    state.cause = "overrun by the aliens";
    events.push({ kind: "death" });
    return;
  }
  flySaucer(state);
  startCharge(state, events);
  flyChargers(state, events);
  dropBomb(state);
  flyBombs(state, events);
  if (state.phase === "playing") flyShot(state, events);
  if (state.aliens.length === 0) clearWave(state);
  grantExtraLife(state, events);
}

export function step(state: State, [buttons = NONE]: readonly Buttons[]): GameEvent[] {
  const events: GameEvent[] = [];
  state.tick++;
  if (state.phase === "playing") play(state, buttons, events);
  else if (state.phase === "cleared") {
    moveCannon(state, buttons);
    flySaucer(state);
  } else if (state.lives > 0 && state.tick - state.phaseStart >= state.tuning.cannon.deathTicks) {
    bringNextCannon(state);
  }
  return events;
}

function outcomeOf({ lives, phase, phaseStart, tick, tuning }: State): Status["outcome"] {
  if (tick - phaseStart < tuning.closingTicks) return "playing";
  if (lives === 0) return "lost";
  return phase === "cleared" ? "cleared" : "playing";
}

export function status(state: State): Status {
  const { aliens, cause, clock, level, lives, phase, score, tuning } = state;
  return {
    seats: [{ score, lives, isAway: phase === "dying" }],
    outcome: outcomeOf(state),
    isEnding: phase === "cleared",
    cause: cause ?? undefined,
    clock,
    limit: tuning.hasTimeLimit ? level.timeLimit : 0,
    left: aliens.length,
    waiting: false,
  };
}
