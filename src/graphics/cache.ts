// What a renderer keeps from one frame to the next. A cache belongs to a renderer and never to a
// module, so that it goes when its viewer does.

export interface Cache<T> {
  most: number;
  /** The newest first. */
  entries: { inputs: readonly unknown[]; value: T }[];
}

/** It is searched from end to end, so `most` should be dozens and not thousands. */
export function createCache<T>(most = 1): Cache<T> {
  return { most, entries: [] };
}

function areSame(these: readonly unknown[], those: readonly unknown[]): boolean {
  if (these.length !== those.length) return false;
  for (let index = 0; index < these.length; index++) {
    if (these[index] !== those[index]) return false;
  }
  return true;
}

/**
 * The value that was built from `inputs`, which are compared with `===` and must name all that it
 * depends on. A full cache drops its oldest value, and hands it to `build` to be used again.
 */
export function cached<T>(
  { most, entries }: Cache<T>,
  inputs: readonly unknown[],
  build: (dropped?: T) => T,
): T {
  for (const entry of entries) if (areSame(entry.inputs, inputs)) return entry.value;
  const value = build(entries.length >= most ? entries.pop()?.value : undefined);
  entries.unshift({ inputs, value });
  return value;
}
