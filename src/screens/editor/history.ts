// Undo and redo, over whole drafts.
import type { Point } from "../../graphics/geometry.ts";
import type { Draft } from "./draft.ts";

/** A draft, and where the cursor was when it was changed. */
export interface Moment {
  draft: Draft;
  cursor: Point;
}

export interface History {
  undo: Moment[];
  redo: Moment[];
}

const MOST_STEPS = 1000;

export function noteStep(history: History, moment: Moment): void {
  if (history.undo.push(moment) > MOST_STEPS) history.undo.shift();
  history.redo = [];
}

/** The moment that undoing or redoing leads to from `draft`, if there is one. */
export function travel(history: History, way: keyof History, draft: Draft): Moment | undefined {
  const moment = history[way].pop();
  if (moment) history[way === "undo" ? "redo" : "undo"].push({ draft, cursor: moment.cursor });
  return moment;
}
