// A steady income of the server's time and of input bytes, which may be overdrawn and then repaid.
import type { Time } from "../../terminal/time.ts";

export interface Cost {
  ms: number;
  bytes: number;
}

export interface Allowance {
  charge(cost: Cost): void;
  /** Whether the savings alone can pay for this. */
  covers(cost: Cost): boolean;
  /** When the debt will have been repaid. In the past if there is none. */
  clearAt(): number;
  debt(): Cost;
}

/** An allowance that is not used saves up this long. */
export const SAVING_MS = 1000;
const KINDS = ["ms", "bytes"] as const;

/** It starts with no savings, or with what has been saved `since`. */
export function createAllowance(perSecond: Cost, time: Time, since = time.now()): Allowance {
  const paidUntil = { ms: since, bytes: since };
  const owed = (kind: keyof Cost): number =>
    Math.max(0, paidUntil[kind] - time.now()) * perSecond[kind] / 1000;
  const afterPaying = (cost: Cost, kind: keyof Cost): number =>
    Math.max(paidUntil[kind], time.now() - SAVING_MS) + cost[kind] * 1000 / perSecond[kind];
  return {
    charge(cost: Cost): void {
      for (const kind of KINDS) paidUntil[kind] = afterPaying(cost, kind);
    },
    covers: (cost) => KINDS.every((kind) => afterPaying(cost, kind) <= time.now()),
    clearAt: () => Math.max(paidUntil.ms, paidUntil.bytes),
    debt: () => ({ ms: owed("ms"), bytes: owed("bytes") }),
  };
}
