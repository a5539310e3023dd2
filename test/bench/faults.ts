// The fault test, many times over.
import { setImmediate as nextTurn } from "node:timers/promises";
import { FAULTS, playWithFault } from "../support/faults.ts";
import { row } from "./measure.ts";

const ROUNDS = 10_000;

export async function* benchFaults() {
  const failures = [];
  let rounds = 0;
  for (let seed = 1; rounds < ROUNDS; seed++) {
    const fault = FAULTS[seed % FAULTS.length];
    const steps = playWithFault(seed, fault, -1);
    for (let at = 0; at < steps && rounds < ROUNDS; at++, rounds++) {
      try {
        playWithFault(seed, fault, at);
      } catch (error) {
        failures.push(error.message);
      }
      // A closed cabinet is let go only when the loop turns.
      await nextTurn();
    }
  }
  yield row(
    `${rounds} faults`,
    `${failures.length} lost or doubled`,
    "none",
    failures.length === 0,
  );
  yield* failures.slice(0, 5);
}
