// Scores as people and spreadsheets write them: 1200, 1,200, 1.200, 1 200, 1200.0, 1.200,00.

/** Anything that may be a score. `readPoints` decides. */
export const NUMBER = String.raw`\+?\d+(?:[,.'’ ]\d+)*(?:[eE][+-]?\d+)?`;

const WHOLE =
  /^\+?(?<digits>(?!0\D)\d{1,3}(?<group>[,.'’ ])(?:\d{2,3}\k<group>)*\d{3}|\d+)(?:(?!\k<group>\d)[.,]0+)?$/;
const SCIENTIFIC = /^(\d)(?:[.,](\d+))?e\+?(\d+)$/i;
/** A thousand times more in one country than in another. */
const TWO_WAYS = /^\+?(\d{1,3})([.,])000$/;

export function isWholeNumber(text: string): boolean {
  return WHOLE.test(text);
}

/** Makes a reader for one file, since its other scores may show what "12.000" means. */
export function pointsReader(all: readonly string[]): (text: string) => number | string {
  const has = (pattern: RegExp): boolean => all.some((text) => pattern.test(text));
  const isDecimal = { ".": has(/(\d{4}|,\d{3}|^0)\.000$/), ",": has(/(\d{4}|\.\d{3}|^0),000$/) };
  return (text) => {
    const [, units, mark] = TWO_WAYS.exec(text) ?? [];
    if (mark && isDecimal[mark as "." | ","]) return Number(units);
    const [, first, fraction = "", power] = SCIENTIFIC.exec(text) ?? [];
    if (fraction.length < Number(power)) {
      return "the score may have been rounded: write all its digits";
    }
    const plain = power
      ? `${first}${fraction.slice(0, +power)}.${fraction.slice(+power).padEnd(4, "0")}`
      : text;
    const digits = WHOLE.exec(plain)?.groups?.digits;
    if (digits === undefined) return "the score is not a whole number of 0 or more";
    const points = Number(digits.replace(/\D/g, ""));
    return Number.isSafeInteger(points) ? points : "the score is too large";
  };
}
