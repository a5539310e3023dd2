/** Enough for the window sizes of a busy server, and a bound on what resizing can pile up. */
const MOST_ENTRIES = 64;

/** What `cache` holds for `key`, built on first use. Large things call for a lower `most`. */
export function remember<T>(
  cache: Map<string, T>,
  key: string,
  build: () => T,
  most = MOST_ENTRIES,
): T {
  const known = cache.get(key);
  if (known) return known;
  const [oldest] = cache.keys();
  if (oldest !== undefined && cache.size >= most) cache.delete(oldest);
  const built = build();
  cache.set(key, built);
  return built;
}
