import { TICKS_PER_SECOND } from "../../engine/buttons.ts";
import type { StageSetup } from "../../engine/game.ts";
import { pick } from "../../engine/rng.ts";
import type { Level } from "./level.ts";
import { addCrewFires } from "./rules/crew.ts";
import { newDragon, newKaiju } from "./rules/monsters.ts";
import { NO_TOTALS, totalsOf } from "./rules/tally.ts";
import { newTitan, titanHits } from "./rules/titan.ts";
import type { Heading } from "./rules/world.ts";
import {
  crewFactor,
  type Fire,
  isFlying,
  LONG_AGO,
  newFire,
  newPlane,
  type Plane,
  type StageBasics,
  type State,
} from "./state.ts";
import type { Tuning } from "./tuning.ts";

type Setup = StageSetup<Level, State, Tuning>;

const sumOf = (values: readonly number[]): number => values.reduce((sum, each) => sum + each, 0);

/** Seconds. With a tank there are fewer loads to drop, but each tankful must be fetched. */
function parOf(stage: StageBasics, fires: readonly Fire[]): number {
  const { level, tuning: { fire, par, tank, titan } } = stage;
  const perHit = level.tank ? (par.perHit + par.perScoop / level.tank) / tank.heft : par.perHit;
  const first = perHit * sumOf(fires.map(({ size }) => size));
  const later = perHit * sumOf(level.laterFires.map((size) => fire.starts[size - 1] ?? 0));
  const fight = level.vents.length
    ? par.perTitanHit * titanHits({ ...stage, seats: 1 }) * titan.phases.length
    : 0;
  const scripted = Math.min(par.script.most, later * par.script.share);
  const seconds = par.base + first + scripted + par.spread * level.spread + fight;
  return Math.round(Math.min(seconds, (level.timeLimit ?? Infinity) / TICKS_PER_SECOND));
}

/** Whoever fell in the stage before is back, with one plane. */
function launchPlane(setup: Setup, seat: number): Plane {
  const { level, tuning, previous } = setup;
  const { score = 0, lives = level.lives ?? tuning.planes, charges = 0, bestStreak = 0 } =
    previous?.planes[seat] ?? {};
  const kept = { seat, score, lives: Math.max(1, lives), charges, bestStreak };
  const plane = newPlane(level, { ...kept, dropped: 0, onTarget: 0 }, 0, 0);
  const before = previous?.planes[seat];
  if (!setup.isRush || !before || !isFlying(before)) return plane;
  // With no pause to find it again in, a plane flies on as it was.
  const { x, heading, streak } = before;
  return { ...plane, x, heading, streak, launchedAt: LONG_AGO };
}

function withTankLimit(setup: Setup): Setup {
  const { level, tuning: { tank: { mostLoads } } } = setup;
  return mostLoads
    ? { ...setup, level: { ...level, tank: Math.min(level.tank, mostLoads) } }
    : setup;
}

export function start(given: Setup): State {
  const setup = withTankLimit(given);
  const { level, tuning, rng, lap, previous, seats, isRush = false } = setup;
  const difficulty = tuning.difficulty[setup.difficulty];
  const fires = level.plots.flatMap(({ x, fire }) => {
    const size = tuning.fire.starts[fire - 1];
    return size ? [newFire(level, { x, size, born: LONG_AGO, cause: "level" })] : [];
  });
  const heading = pick<Heading>(rng, [-1, 1]);
  const state: State = {
    level,
    tuning,
    rng,
    seats,
    pace: {
      growth: level.growth * difficulty.growth * (1 + lap * tuning.lap.growth) *
        crewFactor(setup, "growth"),
      outbreaks: level.outbreaks * difficulty.outbreaks * crewFactor(setup, "outbreaks"),
      speed: 1 + lap * tuning.lap.speed,
      harm: difficulty.growth,
    },
    hasSight: setup.difficulty === "easy",
    isRush,
    calmUntil: isRush && previous ? tuning.rush.calm : 0,
    setback: null,
    tick: 0,
    phase: "flying",
    phaseStart: 0,
    planes: Array.from({ length: seats }, (_, seat) => launchPlane(setup, seat)),
    lastTurn: { kaiju: -1, powerUp: -1 },
    loads: [],
    doubleDrops: 0,
    before: previous ? totalsOf(previous) : NO_TOTALS,
    fires,
    reserve: [],
    sparks: [],
    wetUntil: level.plots.map(() => 0),
    rainUntil: 0,
    scorch: level.plots.map(() => 0),
    storm: -tuning.fire.outbreak,
    wind: { speed: 0, goal: 0, shiftsAt: 0 },
    dragon: level.dragon ? newDragon(setup, heading, level.dragon) : null,
    kaiju: level.kaiju ? newKaiju(setup, level.kaiju) : null,
    titan: newTitan(setup, 0, tuning.titan.arrives),
    fireballs: [],
    powerUp: null,
    powerUpsSeen: 0,
    lastPowerUpAt: 0,
    par: parOf(setup, fires),
    tally: [],
    effects: [],
  };
  addCrewFires(state);
  return state;
}
