import { closest, distance } from "fastest-levenshtein";

/** The known word that `word` is most likely a slip for, if any is near enough. */
export function suggest(word: string, known: readonly string[]): string | undefined {
  if (word.length > 40 || known.length === 0) return undefined;
  const best = closest(word, known);
  return distance(word, best) <= Math.max(2, Math.floor(best.length / 3)) ? best : undefined;
}
