// A level's script, baked into its room. The solver then proves the room with it, and a step back
// undoes it.
import type { Cue } from "../../../engine/game.ts";

/** The turns at which something starts, stops, starts again and so on. */
export type Spells = number[];

export interface Schedule {
  /** When the monsters sleep. */
  asleep: Spells;
  /** When the exits are shut. */
  shut: Spells;
}

/** What a script first stops must have started with the room. */
function spellsOf(script: readonly Cue[], start: string, stop: string): Spells {
  const cues = script.filter(({ action }) => action === start || action === stop)
    .sort((a, b) => a.at - b.at);
  const spells = cues[0]?.action === stop ? [0] : [];
  for (const { at, action } of cues) {
    if ((action === start) !== (spells.length % 2 === 0)) continue;
    if (spells.at(-1) === at) spells.pop();
    else spells.push(at);
  }
  return spells;
}

export function scheduleOf(script: readonly Cue[] = []): Schedule {
  return { asleep: spellsOf(script, "sleep", "wake"), shut: spellsOf(script, "shut", "open") };
}

function changesBy(spells: Spells, turn: number): number {
  let changes = 0;
  while (changes < spells.length && (spells[changes] ?? 0) <= turn) changes++;
  return changes;
}

export function isOn(spells: Spells, turn: number): boolean {
  return changesBy(spells, turn) % 2 === 1;
}

/** Undefined if it stays as it is for good. */
export function turnsToChange(spells: Spells, turn: number): number | undefined {
  const next = spells[changesBy(spells, turn)];
  return next === undefined ? undefined : next - turn;
}

export function isPlayedOut({ asleep, shut }: Schedule, turn: number): boolean {
  return turn >= (asleep.at(-1) ?? 0) && turn >= (shut.at(-1) ?? 0);
}
