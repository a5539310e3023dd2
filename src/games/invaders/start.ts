// A wave's first tick, and what comes along from the wave before.
import type { StageSetup } from "../../engine/game.ts";
import type { Level } from "./level.ts";
import { newBoss } from "./rules/boss.ts";
import { homeOf, newLife } from "./rules/cannon.ts";
import { oddsFor } from "./rules/crew.ts";
import { lineUp } from "./rules/flyers.ts";
import { formUp } from "./rules/march.ts";
import { shotsOfRun } from "./rules/scoring.ts";
import { buildShields } from "./rules/shields.ts";
import type { Cannon, State } from "./state.ts";
import type { Tuning } from "./tuning.ts";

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

/** A rush has more lives, short endings, and a quiet moment to take in each wave. */
function tuningOf({ isRush, tuning }: Setup): Tuning {
  if (!isRush) return tuning;
  const { closingTicks, holdFire, lives, wreckTicks } = tuning.rush;
  const [bombs, boss] = [{ ...tuning.bombs, holdFire }, { ...tuning.boss, wreckTicks }];
  return { ...tuning, lives, closingTicks, bombs, boss };
}

/** A rush has no pause between waves, so a cannon stays where it is, and keeps its weapon. */
function carriedOver({ clock }: State, { weapon, x }: Cannon): Pick<Cannon, "weapon" | "x"> {
  return { x, weapon: weapon && { ...weapon, until: weapon.until - clock } };
}

/** A streak goes on from one wave into the next, and a player who had fallen is back. */
function firstCannon(setup: Setup, tuning: Tuning, seat: number): Cannon {
  const { isRush, level, previous, seats } = setup;
  const last = previous?.cannons[seat];
  return {
    ...newLife(homeOf(seat, seats, level.shields), 0),
    ...isRush && previous && last && carriedOver(previous, last),
    seat,
    score: last?.score ?? 0,
    lives: Math.max(1, last?.lives ?? level.lives ?? tuning.lives),
    hasHadExtraLife: last?.hasHadExtraLife ?? false,
    shotsFired: 0,
    shotsHit: 0,
    streak: last?.streak ?? 0,
    multiplier: level.hasMultiplier ? last?.multiplier ?? 1 : 1,
  };
}

/** What the last wave of a rush paid is still being read as the next one starts. */
function lingeringLabels({ effects, tick }: State): State["effects"] {
  return effects.filter(({ kind }) => kind === "label")
    .map((label) => ({ ...label, born: label.born - tick }));
}

export function start(setup: Setup): State {
  const { isRush = false, level, previous, rng, seats, stage } = setup;
  const tuning = tuningOf(setup);
  const cannons = Array.from({ length: seats }, (_, seat) => firstCannon(setup, tuning, seat));
  return {
    level,
    tuning,
    rng,
    ...paceOf(setup),
    tick: 0,
    clock: 0,
    phase: "playing",
    phaseStart: 0,
    isRush,
    bounty: isRush ? stage * tuning.rush.bounty : 0,
    odds: oddsFor(tuning, cannons),
    turns: { bomber: 0, charger: 0, gun: 0, laser: 0, core: 0 },
    isUnscathed: true,
    saves: previous?.saves ?? 0,
    earlier: previous ? shotsOfRun(previous) : { fired: 0, hit: 0 },
    bestStreak: previous?.bestStreak ?? 0,
    bombsShot: 0,
    flyersShot: 0,
    saucersSent: 0,
    cause: null,
    cannons,
    aliens: formUp(level, tuning.march.startDrops, stage),
    march: {
      heading: 1,
      next: 0,
      stride: 0,
      dropping: false,
      dropAt: 0,
      resumeAt: 0,
      owed: 0,
      beats: 0,
      beatAt: 0,
    },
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
    effects: isRush && previous ? lingeringLabels(previous) : [],
  };
}
