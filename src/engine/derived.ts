/** One store for each use of `derived`. Every thread makes them in the same order. */
const STORES: WeakMap<object, object>[] = [];
let noted: Derivation[] | undefined;

/** Plain data, for another thread, where it must arrive in one message with its `source`. */
export interface Derivation {
  store: number;
  source: object;
  value: object;
}

/**
 * Works something out once for each `source`, and keeps it for as long as that lives. It is for
 * what a state would hold if it did not have to be plain JSON. `derive` must read nothing but
 * `source`, and nothing there that changes, or play would depend on what was asked before.
 */
export function derived<Source extends object, T extends object>(
  derive: (source: Source) => T,
): (source: Source) => T {
  const known = new WeakMap<Source, T>();
  const store = STORES.push(known) - 1;
  return (source) => {
    let value = known.get(source);
    if (value) return value;
    known.set(source, value = derive(source));
    noted?.push({ store, source, value });
    return value;
  };
}

/** The result of `action`, with all that was worked out for it. */
export function withDerivations<T>(action: () => T): [T, Derivation[]] {
  const all: Derivation[] = noted = [];
  try {
    return [action(), all];
  } finally {
    noted = undefined;
  }
}

/** Saves this thread from working the same things out again. */
export function adoptDerivations<T>([result, all]: [T, Derivation[]]): T {
  for (const { store, source, value } of all) STORES[store]?.set(source, value);
  return result;
}
