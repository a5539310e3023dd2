// Letters of other alphabets act like the Latin ones on the same keys.
import type { Key } from "./input.ts";

const LATIN = "qwertyuiop[]asdfghjklzxcvbnm";

/**
 * Each lists its keys in the order of LATIN, and then letters that it has elsewhere. Where two have
 * the same letter, the earlier counts until the other is known to be in use.
 */
const LAYOUTS = {
  russian: "йцукенгшщзхъфывапролдячсмить",
  ukrainian: "йцукенгшщзхїфівапролдячсмитьєґ",
  belarusian: "йцукенгшўзх_фывапролдячсміть",
  greek: "_ςερτυθιοπ__ασδφγηξκλζχψωβνμ",
  hebrew: "_׳קראטוןםפ__שדגכעיחלךזסבהנמצ",
  persian: "ضصثقفغعهخحجچشسیبلاتنمظطزرذدپکگ",
  arabic: "ضصثقفغعهخحجدشسيبلاتنمئءؤرﻻىةكطزظذ",
};

/** Greek and Hebrew have punctuation on keys where Latin has letters. */
const PUNCTUATION: [letters: string, keys: Record<string, string>][] = [
  [LAYOUTS.greek, { ";": "q" }],
  [LAYOUTS.hebrew, { "/": "q", "'": "w" }],
];

/** More than any keyboard has. */
const MOST_LEARNED = 256;

export function isOtherAlphabet(character: string): boolean {
  return /^(?!\p{Script=Latin})[\p{L}\p{M}]$/u.test(character);
}

function layoutsWith(character: string): string[] {
  const isListed = character.length === 1 && character !== "_";
  return isListed ? Object.values(LAYOUTS).filter((keys) => keys.includes(character)) : [];
}

/** The Latin key in the place of a lower-case character, if it is from one of those layouts. */
export function latinKey(character: string, inUse = ""): string | undefined {
  if (character === "؟") return "?";
  const layouts = layoutsWith(character);
  const keys = layouts.includes(inUse) ? inUse : layouts[0];
  return keys && LATIN[keys.indexOf(character)];
}

/** Names one keyboard's keys by their places. What its terminal reports outranks the tables. */
export function createPlacer(): (key: Key) => Key {
  const learned = new Map<string, string>();
  let inUse = "";
  let fitsTables = true;
  let lastLetter = "a";

  function noteLetter({ id, base }: Key): void {
    lastLetter = id;
    if (!isOtherAlphabet(id)) return;
    const layouts = layoutsWith(id);
    const fitting = layouts.filter((keys) => !base || (latinKey(id, keys) ?? base) === base);
    if (fitting.length === 1) inUse = fitting[0] ?? "";
    if (!base) return;
    if (fitting.length === 0 && /[a-z]/.test(base)) fitsTables = false;
    if (learned.size >= MOST_LEARNED) learned.clear();
    learned.set(id, base);
  }

  /** Only the last letter tells whether punctuation stands where Latin has a letter. */
  function placeOfSymbol({ id, base = "" }: Key): string | undefined {
    if (isOtherAlphabet(lastLetter) && /^[a-z]$/.test(base)) return base;
    return PUNCTUATION.find(([letters]) => letters.includes(lastLetter))?.[1][id] ?? latinKey(id);
  }

  return (key) => {
    const { id, name } = key;
    if ([...id].length > 1) return key;
    if (/[\p{L}\p{M}]/u.test(id)) noteLetter(key);
    const base = learned.get(id);
    const place = isOtherAlphabet(id)
      ? base ?? (fitsTables ? latinKey(id, inUse) : undefined)
      : placeOfSymbol(key);
    if (!place || (name !== id && name !== `ctrl-${id}`)) return key;
    return { ...key, base, name: name.slice(0, -id.length) + place };
  };
}
