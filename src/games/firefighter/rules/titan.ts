// The last fight. In each phase the titan rises from a vent, and then over and over shuts its crust,
// takes aim, attacks and lies open.
import type { GameEvent } from "../../../engine/game.ts";
import { pick } from "../../../engine/rng.ts";
import { Color } from "../../../graphics/color.ts";
import type { Point } from "../../../graphics/geometry.ts";
import {
  award,
  crewFactor,
  isFlying,
  type Load,
  LONG_AGO,
  type Plane,
  show,
  type StageBasics,
  type State,
  type Titan,
} from "../state.ts";
import type { Attack } from "../tuning.ts";
import { isFuel } from "./fires.ts";
import { groundAt } from "./land.ts";
import { planeAfter } from "./plane.ts";
import { throwSpark } from "./spread.ts";
import { streakPay } from "./streak.ts";
import { TITAN } from "./world.ts";

const NEXT_STANCE = { rising: "shut", shut: "aiming", aiming: "open", open: "shut" } as const;

/** Hits that the titan takes in each phase. */
export function titanHits(stage: StageBasics): number {
  return Math.ceil(stage.tuning.titan.hits * stage.level.titan * crewFactor(stage, "toughness"));
}

/** It takes the vents in turn, one for each phase. Null where there is none. */
export function newTitan(stage: StageBasics, phase: number, since: number): Titan | null {
  const { vents } = stage.level;
  const x = vents[phase % vents.length];
  if (x === undefined) return null;
  return {
    x,
    phase,
    health: titanHits(stage),
    hitAt: LONG_AGO,
    stance: "rising",
    since,
    attacks: 0,
  };
}

export function titanCentre({ level }: State, { x }: Titan): Point {
  return { x, y: groundAt(level, x) + 1 - TITAN.height / 2 };
}

/** Whether it is out of its vent, where loads meet it. */
export function isUp({ stance }: Titan): boolean {
  return stance !== "rising" && stance !== "sinking";
}

export function isBeaten({ tuning }: State, { phase, health }: Titan): boolean {
  return health === 0 && phase === tuning.titan.phases.length - 1;
}

export function nextAttack({ tuning }: State, { phase, attacks }: Titan): Attack {
  const turns = tuning.titan.phases[phase] ?? [];
  return turns[attacks % turns.length] ?? "sparks";
}

/** Where the fireballs of the eruption that it is taking aim for will burst, if it is. */
export function eruptionColumns(state: State, titan: Titan): number[] {
  const { blast } = state.tuning.kaiju;
  const isComing = titan.stance === "aiming" && nextAttack(state, titan) === "eruption";
  return isComing ? [titan.x - blast, titan.x + blast] : [];
}

function attack(state: State, titan: Titan, events: GameEvent[]): void {
  const { level: { plots }, tick, tuning } = state;
  const kind = nextAttack(state, titan);
  const from = { x: titan.x, y: titanCentre(state, titan).y - TITAN.height / 2 };
  const aims = kind === "fireball"
    ? state.planes.filter(isFlying).map((plane) => planeAfter(state, plane, tuning.kaiju.flight))
    : eruptionColumns(state, titan);
  for (const x of aims) state.fireballs.push({ from, x, thrownAt: tick });
  for (let thrown = 0; thrown < tuning.titan.sparks[kind]; thrown++) {
    // A spark at its own feet would be hard to see.
    const fuel = plots.flatMap((plot, index) =>
      Math.abs(plot.x - titan.x) > TITAN.width / 2 + 1 && isFuel(state, plot, index) ? [index] : []
    );
    if (fuel.length) throwSpark(state, from, pick(state.rng, fuel), events);
  }
  titan.attacks++;
}

/** On a gentler difficulty it lies open for longer. */
export function stanceTicksLeft({ pace, tick, tuning }: State, { since, stance }: Titan): number {
  return since + tuning.titan.stances[stance] / (stance === "open" ? pace.harm : 1) - tick;
}

export function moveTitan(state: State, events: GameEvent[]): void {
  const { titan, tick } = state;
  if (!titan) return;
  const { stance } = titan;
  if (stanceTicksLeft(state, titan) > 0) return;
  if (stance === "sinking") {
    if (!isBeaten(state, titan)) state.titan = newTitan(state, titan.phase + 1, tick);
    return;
  }
  if (stance === "aiming") attack(state, titan, events);
  titan.stance = NEXT_STANCE[stance];
  titan.since = tick;
}

/** The fires are its own, and go out with it. */
function quench(state: State, plane: Plane, titan: Titan): void {
  for (const { x, y } of state.fires) show(state, "burst", { x, y: y - 2 }, Color.white);
  state.fires = [];
  state.sparks = [];
  state.reserve = [];
  award(
    state,
    plane,
    state.tuning.points.titan,
    "burst",
    titanCentre(state, titan),
    Color.lime,
    "QUENCHED",
  );
}

/** A load on the shut crust turns more lava to stone, which gives the titan back as much as a hit takes. */
function harden(state: State, titan: Titan, load: Load, hits: number): undefined {
  titan.health = Math.min(titanHits(state), titan.health + hits);
  show(state, "splash", load, Color.silver, "IT HARDENS");
}

/** A load has met the titan. Undefined when that was no hit. */
export function soakTitan(
  state: State,
  plane: Plane,
  titan: Titan,
  load: Load,
  hits: number,
): GameEvent | undefined {
  if (titan.stance !== "open") return harden(state, titan, load, hits);
  titan.health = Math.max(0, titan.health - hits);
  titan.hitAt = state.tick;
  award(
    state,
    plane,
    streakPay(state, plane, state.tuning.points.monsterHit),
    "splash",
    load,
    Color.cyan,
  );
  if (titan.health > 0) return { kind: "hit", what: "monster" };
  titan.stance = "sinking";
  titan.since = state.tick;
  if (isBeaten(state, titan)) quench(state, plane, titan);
  return { kind: "kill", what: "monster" };
}
