import * as scenes from "../../support/scenes.ts";
import { FIRE, NONE } from "../../../src/engine/buttons.ts";
import { invaders } from "../../../src/games/invaders/game.ts";

export const CLASSIC = ["C", "B", "B", "A", "A"].map((kind) => kind.repeat(11)).join("\n");

export const block = (width, height, kind = "A") =>
  Array.from({ length: height }, () => kind.repeat(width)).join("\n");

export const wave = (source, setup?) => scenes.startScene(invaders, source, setup);
export const hold = (state, buttons, ticks = 1) => scenes.hold(invaders, state, buttons, ticks);
export const waitFor = (state, done) => scenes.holdUntil(invaders, state, NONE, done, 30_000);

/** A wave without shields in which only the named things happen: march, bombs, charges. */
export function calm(source, only = [], setup = {}) {
  const state = wave(source.includes("shields:") ? source : `shields: 0\n${source}`, setup);
  if (!only.includes("march")) state.march.resumeAt = 1e9;
  if (!only.includes("bombs")) state.guns.readyAt = 1e9;
  if (!only.includes("charges")) state.chargeIn = 1e9;
  if (state.boss && !only.includes("march")) state.boss.stride = -1e9;
  if (state.boss && !only.includes("bombs")) {
    state.boss.attackIn = { gun: 1e9, laser: 1e9, core: 1e9 };
  }
  return state;
}

/** Fires from `x`, and returns the events up to the end of the shot. */
export function shootFrom(state, x) {
  state.cannons[0].x = x;
  waitFor(state, () => state.tick >= state.cannons[0].readyAt);
  const events = hold(state, FIRE);
  while (state.cannons[0].shots.length > 0) events.push(...hold(state, NONE));
  return events.map(({ kind }) => kind);
}

/** Plays out a shot that has already come as far as (x, y). */
export function strike(state, x, y) {
  state.cannons[0].shots.push({ x, y, lean: 0, power: 1, weapon: null, counts: true });
  waitFor(state, () => state.cannons[0].shots.length === 0);
}

export const act = (state, action, argument = "") =>
  invaders.act(state, { on: "clock", at: 0, action, argument });

export const statusBar = (state) =>
  invaders.gauges(state, scenes.ASCII, 0).map(({ text }) => text).join("");

export const shown = (state) => scenes.picture(invaders, state).join("\n");

export function addBomb(state, x, y, more = {}) {
  const bomb = { gun: "aimed", owner: -1, heading: 0, speed: 0.115, born: state.tick };
  state.bombs.push({ ...bomb, x, y, ...more });
}
