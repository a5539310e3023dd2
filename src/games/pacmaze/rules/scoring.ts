// Points, and the words that float up with them.
import type { GameEvent } from "../../../engine/game.ts";
import { Color } from "../../../graphics/color.ts";
import { addEffect, type Effect } from "../../../graphics/effects.ts";
import { seatColor } from "../../../graphics/seats.ts";
import { type Runner, seatOf, type State } from "../state.ts";
import type { Maze } from "./maze.ts";
import { type Actor, placeOf } from "./motion.ts";

/** One tick's work. */
export interface Tick {
  state: State;
  maze: Maze;
  events: GameEvent[];
}

export function showAt(
  { state, maze }: Tick,
  actor: Actor,
  effect: Pick<Effect, "kind" | "color" | "text">,
): void {
  addEffect(state.effects, state.tick, { ...placeOf(maze, actor), ...effect });
}

export function tell({ state, events }: Tick, { seat }: Runner, event: GameEvent): void {
  events.push(state.seats.length > 1 ? { ...event, seat } : event);
}

export function addScore(tick: Tick, runner: Runner, points: number): void {
  const { state } = tick;
  const seat = seatOf(state, runner);
  const { extraLifeScore } = state.tuning;
  if (seat.score < extraLifeScore && seat.score + points >= extraLifeScore && !state.versus) {
    seat.lives++;
    const { x, y } = placeOf(tick.maze, runner);
    addEffect(state.effects, state.tick, {
      x,
      y: y - 1,
      kind: "label",
      color: Color.lime,
      text: "EXTRA LIFE",
    });
    tell(tick, runner, { kind: "extra-life" });
  }
  seat.score += points;
}

/** Points for something other than eating, under a word that says what. */
export function credit(tick: Tick, runner: Runner, word: string, points: number): void {
  showAt(tick, runner, { kind: "label", color: seatColor(runner.seat), text: `${word} ${points}` });
  addScore(tick, runner, points);
}
