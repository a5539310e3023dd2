import { closest, distance } from "fastest-levenshtein";
import { oneOf } from "../graphics/text.ts";

/** The known word that `word` is most likely a slip for, if any is near enough. */
export function suggest(word: string, known: readonly string[]): string | undefined {
  if (word.length > 40 || known.length === 0) return undefined;
  const best = closest(word, known);
  return distance(word, best) <= Math.max(2, Math.floor(best.length / 3)) ? best : undefined;
}

/** What to write in place of an unknown word: the likely one, or else any that is known. */
export function adviceFor(word: string, known: readonly string[]): string {
  const likely = suggest(word, known);
  return likely ? `did you mean "${likely}"?` : `use ${oneOf(known)}`;
}
