import { type Buttons, NONE } from "../../../engine/buttons.ts";
import type { GameEvent, Status } from "../../../engine/game.ts";
import { enterPhase } from "../../../engine/phases.ts";
import { Color } from "../../../graphics/color.ts";
import { addEffect } from "../../../graphics/effects.ts";
import { KIND_COLORS } from "../settings.ts";
import { isVital } from "../ship.ts";
import { type Cannon, positionOf, type State } from "../state.ts";
import { dropBomb, flyBombs } from "./bombs.ts";
import { countStanding, flyBoss, isBossDown } from "./boss.ts";
import { moveCannon, pullTrigger } from "./cannon.ts";
import { flyChargers, startCharge } from "./chargers.ts";
import { isStanding } from "./crew.ts";
import { flyBy, isPerfect } from "./flyers.ts";
import { replaceWreck } from "./harm.ts";
import { land } from "./landing.ts";
import { beatTime, marchFormation } from "./march.ts";
import { flyMites } from "./mites.ts";
import { flySaucer, humSaucer } from "./saucer.ts";
import { accuracy, grantLife, proclaim, teamBonus } from "./scoring.ts";
import { flyShots } from "./shot.ts";
import { tendWeapons } from "./weapons.ts";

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
  const isFlawless = isPerfect(state);
  const prize = state.bounty + teamBonus(state) + (isFlawless ? tuning.flyers.perfectPoints : 0);
  for (const cannon of state.cannons) {
    cannon.shots = [];
    if (!state.isRush) cannon.weapon = null;
    cannon.score += accuracy(state, cannon).bonus + prize;
    if (cannon.lives > 0 && (state.level.earnsLife || isFlawless)) grantLife(state, cannon, events);
  }
  if (state.isRush) proclaim(state, `${isFlawless ? "PERFECT" : "CLEAR"} +${prize}`, Color.yellow);
  enterPhase(state, "cleared");
}

/** A script sees that none are left only between two ticks, so its last row gets one to come in. */
function closeWave(state: State, events: GameEvent[]): void {
  if (state.awaitsEncore) state.awaitsEncore = false;
  else clearWave(state, events);
}

function grantExtraLife(state: State, cannon: Cannon, events: GameEvent[]): void {
  const isDue = cannon.lives > 0 && cannon.score >= state.tuning.extraLifeScore;
  if (cannon.hasHadExtraLife || !isDue) return;
  cannon.hasHadExtraLife = true;
  grantLife(state, cannon, events);
}

function play(state: State, buttons: readonly Buttons[], events: GameEvent[]): void {
  state.clock++;
  for (const cannon of state.cannons) {
    if (isStanding(cannon)) {
      moveCannon(state, cannon, buttons[cannon.seat] ?? NONE);
      pullTrigger(state, cannon, buttons[cannon.seat] ?? NONE, events);
    } else replaceWreck(state, cannon);
  }
  marchFormation(state);
  flyBoss(state, events);
  if (state.phase === "landed") return land(state, events);
  beatTime(state, events);
  flySaucer(state);
  humSaucer(state, events);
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
  for (const cannon of state.cannons) grantExtraLife(state, cannon, events);
}

export function step(state: State, buttons: readonly Buttons[]): GameEvent[] {
  const events: GameEvent[] = [];
  state.tick++;
  if (state.phase === "playing") play(state, buttons, events);
  else if (state.phase === "cleared") {
    for (const cannon of state.cannons.filter(isStanding)) {
      moveCannon(state, cannon, buttons[cannon.seat] ?? NONE);
    }
    flySaucer(state);
  } else for (const cannon of state.cannons) replaceWreck(state, cannon);
  return events;
}

/** Ticks since the stage was decided, and since the last of a boss that went down. */
export function closingAge({ boss, phase, phaseStart, tick, tuning }: State): number {
  return tick - phaseStart - (boss && phase === "cleared" ? tuning.boss.wreckTicks : 0);
}

/** With a boss only its guns and cores count, so that a script can follow the fight. */
function leftToShoot(state: State): number {
  return state.boss ? countStanding(state, isVital) : state.aliens.length + state.flyers.length;
}

function outcomeOf(state: State): Status["outcome"] {
  const { cause, phase, tuning } = state;
  if (closingAge(state) < tuning.closingTicks) return "playing";
  if (cause) return "lost";
  return phase === "cleared" ? "cleared" : "playing";
}

export function status(state: State): Status {
  const { cannons, cause, clock, level, phase, tuning } = state;
  return {
    seats: cannons.map(({ lives, score, wreckedAt }) => ({
      score,
      lives,
      isAway: wreckedAt !== null,
    })),
    outcome: outcomeOf(state),
    isEnding: phase === "cleared",
    cause: cause ?? undefined,
    clock,
    limit: tuning.hasTimeLimit ? level.timeLimit : 0,
    left: leftToShoot(state),
    waiting: false,
  };
}
