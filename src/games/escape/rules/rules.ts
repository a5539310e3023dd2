import { type Buttons, NONE } from "../../../engine/buttons.ts";
import type { GameEvent, StageSetup, Status } from "../../../engine/game.ts";
import { pressedDirection } from "../../../engine/grid.ts";
import { plural } from "../../../graphics/text.ts";
import { MAX_CHASERS } from "../../../levels/limits.ts";
import type { Level } from "../level.ts";
import type { State } from "../state.ts";
import type { Tuning } from "../tuning.ts";
import { deal } from "./deal.ts";
import { beside, isExit } from "./room.ts";
import { takeTurn } from "./turn.ts";

const TRAIL_LENGTH = 6;

/** Where the difficulty would make a room impossible, the room is played as its level has it. */
export function dealRoom(
  { level, tuning, difficulty, rng }: StageSetup<Level, never, Tuning>,
): Level {
  const { plan } = level;
  const challenge = tuning.challenges[difficulty];
  const monsters = plan.monsters.length + plan.toDeal.monsters;
  const extra = Math.min(challenge.extraMonsters, MAX_CHASERS - monsters);
  const toDeal = { ...plan.toDeal, monsters: plan.toDeal.monsters + extra };
  const dealt = monsters > 0
    ? deal({ ...plan, toDeal }, challenge.napEvery, challenge.deals, rng)
    : deal(plan, 0, 1, rng);
  return typeof dealt === "string" ? level : { ...level, proven: dealt };
}

export function start(setup: StageSetup<Level, State, Tuning>): State {
  const { level, stage, rng, tuning, previous } = setup;
  const challenge = tuning.challenges[setup.difficulty];
  const { room, start, par, parIsBest } = level.proven;
  return {
    rng,
    tuning,
    challenge,
    stage,
    glyphs: level.glyphs,
    hint: level.hint,
    room,
    par,
    parIsBest,
    position: { ...start, fate: "inside" },
    move: null,
    trail: [],
    score: previous?.score ?? 0,
    tick: 0,
  };
}

/** The points for leaving the room in the turns taken so far. */
export function roomPoints({ position, par, tuning, challenge }: State): number {
  const over = Math.max(0, position.turn - par);
  return Math.max(tuning.leastPoints, tuning.parPoints - over * challenge.turnCost);
}

/** Par as it is shown: with a tilde where the solver could not rule out a better. */
export function parText({ par, parIsBest }: State): string {
  return `${parIsBest ? "" : "~"}${par}`;
}

/** What the last press led to, if it is worth a sentence. */
export function news(state: State): GameEvent | undefined {
  const { position: { fate, turn }, move, par } = state;
  if (fate === "caught") return { kind: "death", text: "A monster caught you." };
  if (fate === "escaped") {
    const against = turn === par ? "right on par" : `par ${parText(state)}`;
    const text = `Well done! You escaped in ${plural(turn, "turn")}, ${against}: ` +
      `${roomPoints(state)} points.`;
    return { kind: "pickup", text };
  }
  if (move?.kind === "bump") {
    return { kind: "blocked", text: "A wall is in the way. No turn lost." };
  }
  if (move?.kind === "warp") {
    return { kind: "alert", text: "The wormhole throws you out at its twin." };
  }
  return undefined;
}

export function step(state: State, [buttons = NONE]: readonly Buttons[]): GameEvent[] {
  state.tick++;
  const direction = buttons ? pressedDirection(buttons) : undefined;
  const { room, position: from, tick } = state;
  if (!direction || from.fate !== "inside") return [];
  const next = takeTurn(room, from, direction);
  const isWalk = next?.player === beside(room, from.player, direction);
  state.move = { kind: !next ? "bump" : isWalk ? "step" : "warp", direction, tick, from };
  if (next) {
    state.position = next;
    state.trail = [...state.trail, from.player].slice(-TRAIL_LENGTH);
    if (next.fate === "escaped") state.score += roomPoints(state);
  }
  const event = news(state);
  return event ? [event] : [];
}

/** Ticks since the last press. It stops counting when everything has settled. */
export function moveAge({ move, tick, position, tuning }: State): number {
  const length = position.fate === "inside" ? tuning.settleTicks : tuning.closingTicks;
  return move ? Math.min(length, tick - move.tick) : length;
}

export function status(state: State): Status {
  const { score, position: { fate }, tuning } = state;
  const age = moveAge(state);
  const isOver = fate !== "inside" && age >= tuning.closingTicks;
  return {
    seats: [{ score, lives: fate === "caught" ? 0 : 1 }],
    outcome: !isOver ? "playing" : fate === "escaped" ? "cleared" : "lost",
    clock: state.position.turn,
    isEnding: fate === "escaped",
    waiting: fate === "inside" && age >= tuning.settleTicks,
  };
}

/** The turn at which to show the exits: one that the player has stepped into slides no further. */
export function exitTurn({ room, position: { fate, player, turn } }: State): number {
  return fate === "escaped" && isExit(room, player, turn - 1) ? turn - 1 : turn;
}
