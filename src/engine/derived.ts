/**
 * Works something out once for each `source`, and keeps it for as long as that lives. It is for
 * what a state would hold if it did not have to be plain JSON. `derive` must read nothing but
 * `source`, and nothing there that changes, or play would depend on what was asked before.
 */
export function derived<Source extends object, T extends object>(
  derive: (source: Source) => T,
): (source: Source) => T {
  const known = new WeakMap<Source, T>();
  return (source) => {
    let value = known.get(source);
    if (!value) known.set(source, value = derive(source));
    return value;
  };
}
