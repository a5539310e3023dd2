import { expect, test } from "vitest";
import { FAULTS, playWithFault } from "../support/faults.ts";

test.each(FAULTS.flatMap((fault) => [[fault, 1], [fault, 2]]))(
  "a %s at any step of saving, continuing and finishing loses and doubles nothing, seed %i",
  (fault, seed) => {
    const steps = playWithFault(seed, fault, -1);
    expect(steps).toBeGreaterThan(20);
    for (let at = 0; at < steps; at++) playWithFault(seed, fault, at);
  },
);
