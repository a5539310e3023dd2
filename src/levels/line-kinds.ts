// What a line of a level file looks like, taken by itself.

export const ENTRY = /^(\s*)([a-z][a-z_ -]{0,30}[a-z])(\s*[:=]\s*)(.*)$/is;
/** Word processors turn three hyphens into a dash. */
export const RULE = /^\s*(-{3,}|={3,}|-?[–—][-–—]*)\s*$/;

const isBlank = (line: string): boolean => line.trim() === "";
export const isComment = (line: string): boolean => line.trimStart().startsWith("//");
export const isContent = (line: string): boolean => !isBlank(line) && !isComment(line);
export const isWords = (line: string): boolean => isContent(line) && !RULE.test(line);

/** A row of a maze can look like one too, as `Po:..` and `WW=WW` do, but it spells no word. */
export function isSetting(line: string): boolean {
  const key = ENTRY.exec(line)?.[2];
  return key !== undefined && /[^ovPGFHATS_ -]/.test(key) &&
    new Set(key.replaceAll(" ", "")).size >= Math.min(3, key.length);
}

/** A setting's key, in lower case and with hyphens between its words. */
export function keyOf(line: string): string | undefined {
  return isSetting(line) ? ENTRY.exec(line)?.[2]?.toLowerCase().replace(/[ _-]+/g, "-") : undefined;
}

/** A line of the script, or a try at one. `at night: ...` has the form of a setting, and is one. */
export function isCue(line: string): boolean {
  return /^\s*at(\s+[^\s#]|\d)/i.test(line) && !isSetting(line);
}

export const isEntry = (line: string): boolean => isSetting(line) || isCue(line);

/** Whether a line reads as words. Grids have few kinds of letter, and those in capitals. */
export function isProse(line: string): boolean {
  return !/#.*#|%.*%/.test(line) &&
    (new Set(line.match(/\p{Ll}/gu)).size >= 3 || /\p{Lu}[^\P{Ll}ov]{2}/u.test(line));
}

/** The first line gets the benefit of more doubt, since nothing says yet that a grid is due. */
export function isTitle(line: string, next: string): boolean {
  const hasWord = /[^\P{L}ABCEFGHMOPSTXov]/u.test(line) && /\p{L}{2}/u.test(line);
  return isEntry(next) || isProse(line) || (hasWord && !/#.*#|%.*%/.test(line));
}
