/** A stage that goes through phases, such as "playing" and "dying", each timed from its start. */
interface Phased {
  tick: number;
  phase: string;
  phaseStart: number;
}

export function enterPhase<State extends Phased>(state: State, phase: State["phase"]): void {
  state.phase = phase;
  state.phaseStart = state.tick;
}
