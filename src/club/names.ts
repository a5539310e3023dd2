// Which texts are names, and which of them pass for the same.
import { NAME_LENGTH, scoreName } from "../store/scores.ts";

/** The arcade's own words for a seat or a score that has no name. */
const RESERVED = ["BOT", "???"];
/** Cyrillic and Greek capitals, over the Latin ones that they look like. */
const LOOKALIKES = "АВСЕНІЈКМОРЅТХУԚԜΑΒΕΖΗΙΚΜΝΟΡΤΥΧ";
const LATIN_TWIN = "ABCEHIJKMOPSTXYQWABEZHIKMNOPTYX";

/** The same for two names that a reader could not tell apart. */
export function likenessOf(name: string): string {
  const letters = [...name.normalize("NFKC").toUpperCase()];
  return letters.map((letter) => LATIN_TWIN[LOOKALIKES.indexOf(letter)] ?? letter).join("");
}

/** What is wrong with `typed` as a name, whoever has it. */
export function faultInName(typed: string): string | undefined {
  const fits = [...typed.toUpperCase().normalize()].length <= NAME_LENGTH;
  // A blank or an invisible letter would turn AB into a new name that reads the same.
  const isVisible = /^[\p{L}\p{N}\p{P}\p{S}]+$/u.test(typed.normalize()) &&
    !/[\p{Default_Ignorable_Code_Point}\u2800]/u.test(typed);
  if (!fits || !isVisible) return `Use 1 to ${NAME_LENGTH} letters, digits or signs.`;
  const name = scoreName(typed);
  return RESERVED.includes(likenessOf(name)) ? `${name} is kept for the arcade itself.` : undefined;
}
