import { type Buttons, NONE } from "../../../engine/buttons.ts";
import type { GameEvent, StageSetup, Status } from "../../../engine/game.ts";
import { enterPhase } from "../../../engine/phases.ts";
import { addEffect } from "../../../graphics/effects.ts";
import type { Level } from "../level.ts";
import { KIND_COLORS } from "../settings.ts";
import { isVital } from "../ship.ts";
import { type Cannon, positionOf, type State } from "../state.ts";
import type { Tuning } from "../tuning.ts";
import { dropBomb, flyBombs } from "./bombs.ts";
import { flyBoss, isBossDown, newBoss, standingParts } from "./boss.ts";
import { moveCannon, newCannon, pullTrigger } from "./cannon.ts";
import { flyChargers, startCharge } from "./chargers.ts";
import { flyBy, isPerfect, lineUp } from "./flyers.ts";
import { formUp, marchFormation } from "./march.ts";
import { flyMites } from "./mites.ts";
import { flySaucer } from "./saucer.ts";
import { accuracy, grantLife, shotsOfRun } from "./scoring.ts";
import { buildShields } from "./shields.ts";
import { flyShots } from "./shot.ts";
import { tendWeapons } from "./weapons.ts";

type Setup = StageSetup<Level, State, Tuning>;

function paceOf({ level, difficulty, lap, tuning }: Setup): Pick<State, "pace" | "severity"> {
  const gain = Math.min(lap, tuning.lap.most) * tuning.lap.gain;
  const usual = tuning.difficulty[difficulty];
  const [march, attack] = [usual.march + gain, usual.attack + gain];
  return {
    severity: { march, attack },
    pace: {
      march: march * level.speed,
      fire: attack * level.fireRate,
      charge: attack * level.chargeRate,
      fall: usual.fall + gain,
    },
  };
}

/** A streak goes on from one wave into the next. */
function firstCannon({ level, previous }: Setup): Cannon {
  const { streak = 0, multiplier = 1 } = previous?.cannon ?? {};
  return {
    ...newCannon(level.shields, 0),
    streak,
    multiplier: level.hasMultiplier ? multiplier : 1,
  };
}

export function start(setup: Setup): State {
  const { level, previous, rng, stage, tuning } = setup;
  return {
    level,
    tuning,
    rng,
    ...paceOf(setup),
    tick: 0,
    clock: 0,
    phase: "playing",
    phaseStart: 0,
    score: previous?.score ?? 0,
    lives: previous?.lives ?? level.lives ?? tuning.lives,
    hasHadExtraLife: previous?.hasHadExtraLife ?? false,
    shotsFired: 0,
    shotsHit: 0,
    earlier: previous ? shotsOfRun(previous) : { fired: 0, hit: 0 },
    bestStreak: previous?.bestStreak ?? 0,
    bombsShot: 0,
    flyersShot: 0,
    saucersSent: 0,
    cause: null,
    cannon: firstCannon(setup),
    aliens: formUp(level, tuning.march.startDrops, stage),
    march: { heading: 1, next: 0, stride: 0, dropping: false, dropAt: 0, resumeAt: 0 },
    reserves: { rows: [], come: 0 },
    awaitsEncore: level.hasEncore,
    mites: [],
    boss: newBoss(level, tuning),
    flyers: lineUp(level, tuning),
    capsules: [],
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

function isWon(state: State): boolean {
  const { aliens, boss, flyers, mites, reserves } = state;
  if (boss) return isBossDown(state);
  return aliens.length + flyers.length + mites.length === 0 &&
    reserves.come === reserves.rows.length;
}

function clearWave(state: State, events: GameEvent[]): void {
  const { effects, tick, tuning } = state;
  // An escort goes down with its boss.
  for (const alien of state.aliens) {
    const { x, y } = positionOf(alien);
    addEffect(effects, tick, { kind: "burst", x, y, color: KIND_COLORS[alien.kind] });
  }
  Object.assign(state, { aliens: [], bombs: [], mites: [], capsules: [] });
  Object.assign(state.cannon, { shots: [], weapon: null });
  state.score += accuracy(state).bonus + (isPerfect(state) ? tuning.flyers.perfectPoints : 0);
  if (state.level.earnsLife || isPerfect(state)) grantLife(state, events);
  enterPhase(state, "cleared");
}

/** A script sees that none are left only between two ticks, so its last row gets one to come in. */
function closeWave(state: State, events: GameEvent[]): void {
  if (state.awaitsEncore) state.awaitsEncore = false;
  else clearWave(state, events);
}

function grantExtraLife(state: State, events: GameEvent[]): void {
  if (state.hasHadExtraLife || state.score < state.tuning.extraLifeScore) return;
  state.hasHadExtraLife = true;
  grantLife(state, events);
}

function bringNextCannon(state: State): void {
  const { tick, tuning } = state;
  state.cannon = newCannon(state.level.shields, tick + tuning.cannon.safeTicks);
  state.mites = [];
  state.bombs = [];
  state.guns.readyAt = tick + tuning.bombs.holdFire;
  state.chargeIn = tuning.charge.interval;
  if (state.boss) Object.assign(state.boss, { attacks: [], attackIn: { ...tuning.boss.reload } });
  for (const { flight } of state.aliens) if (flight) flight.phase = "homing";
  enterPhase(state, "playing");
}

function play(state: State, buttons: Buttons, events: GameEvent[]): void {
  state.clock++;
  moveCannon(state, buttons);
  pullTrigger(state, buttons);
  marchFormation(state);
  flyBoss(state, events);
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
  flyMites(state, events);
  flyBy(state);
  if (state.phase === "playing") {
    tendWeapons(state, events);
    flyShots(state, events);
    if (isWon(state)) closeWave(state, events);
  }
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

/** Ticks since the stage was decided, and since the last of a boss that went down. */
export function closingAge({ boss, phase, phaseStart, tick, tuning }: State): number {
  return tick - phaseStart - (boss && phase === "cleared" ? tuning.boss.wreckTicks : 0);
}

/** With a boss only its guns and cores count, so that a script can follow the fight. */
function leftToShoot(state: State): number {
  return state.boss
    ? standingParts(state, isVital).length
    : state.aliens.length + state.flyers.length;
}

function outcomeOf(state: State): Status["outcome"] {
  const { lives, phase, tuning } = state;
  if (closingAge(state) < tuning.closingTicks) return "playing";
  if (lives === 0) return "lost";
  return phase === "cleared" ? "cleared" : "playing";
}

export function status(state: State): Status {
  const { cause, clock, level, lives, phase, score, tuning } = state;
  return {
    seats: [{ score, lives, isAway: phase === "dying" }],
    outcome: outcomeOf(state),
    isEnding: phase === "cleared",
    cause: cause ?? undefined,
    clock,
    limit: tuning.hasTimeLimit ? level.timeLimit : 0,
    left: leftToShoot(state),
    waiting: false,
  };
}
