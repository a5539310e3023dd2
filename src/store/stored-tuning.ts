// A replay brings its own tuning, and rules loop and allocate by those numbers. So they have to
// be of the kinds and sizes that the rules were written for.
import { isRecord } from "./files.ts";

/** How many times larger than today's a stored number or list may be. */
const LEEWAY = 10;

function numbersIn(value: unknown): number[] {
  if (typeof value === "number") return [value];
  return typeof value === "object" && value ? Object.values(value).flatMap(numbersIn) : [];
}

function isInRange(model: unknown, value: unknown): boolean {
  const usual = numbersIn(model);
  const [least, most] = [Math.min(0, ...usual), Math.max(1, ...usual)];
  return numbersIn(value).every((each) => each >= least * LEEWAY && each <= most * LEEWAY);
}

function allOrNone<T>(items: (T | undefined)[]): T[] | undefined {
  return items.every((item) => item !== undefined) ? items : undefined;
}

/**
 * The stored tuning, or undefined where it is unlike `model`. Entries that it lacks take today's
 * values, and it may have some that have since been dropped.
 */
export function readTuning(model: unknown, value: unknown): unknown {
  if (Array.isArray(model)) {
    if (!Array.isArray(value) || value.length > model.length * LEEWAY) return undefined;
    return allOrNone(
      value.map((item) =>
        model.map((usual) => readTuning(usual, item)).find((read) => read !== undefined)
      ),
    );
  }
  if (!isRecord(model)) {
    const isOfKind = model === null || typeof value === typeof model;
    return isOfKind && isInRange(model, value) ? value : undefined;
  }
  if (!isRecord(value)) return undefined;
  const entries = allOrNone(
    Object.entries(value).map(([key, item]) => {
      if (!Object.hasOwn(model, key)) return isInRange(model, item) ? [key, item] : undefined;
      const read = readTuning(model[key], item);
      return read === undefined ? undefined : [key, read];
    }),
  );
  return entries && { ...model, ...Object.fromEntries(entries) };
}
