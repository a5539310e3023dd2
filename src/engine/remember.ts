/** Enough for the window sizes of a busy server, and a bound on what resizing can pile up. */
const MOST_ENTRIES = 64;

/** What `cache` holds for `key`, built on first use. */
export function remember<T>(cache: Map<string, T>, key: string, build: () => T): T {
  const known = cache.get(key);
  if (known) return known;
  const [oldest] = cache.keys();
  if (oldest !== undefined && cache.size >= MOST_ENTRIES) cache.delete(oldest);
  const built = build();
  cache.set(key, built);
  return built;
}
