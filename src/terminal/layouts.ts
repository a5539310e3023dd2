// The common layouts for other alphabets. Their letters act like the Latin ones on the same keys.

const LATIN = "qwertyuiop[]asdfghjklzxcvbnm";

/** Each lists its keys in the order of LATIN. Where two have the same letter, the later counts. */
const LAYOUTS = {
  belarusian: "йцукенгшўзх_фівапролдячсміть",
  ukrainian: "йцукенгшщзхїфівапролдячсмить",
  russian: "йцукенгшщзхъфывапролдячсмить",
  greek: "_ςερτυθιοπ__ασδφγηξκλζχψωβνμ",
  hebrew: "_׳קראטוןםפ__שדגכעיחלךזסבהנמצ",
  persian: "ضصثقفغعهخحجچشسیبلاتنمظطزرذدپ",
  arabic: "ضصثقفغعهخحجدشسيبلاتنمئءؤرﻻىة",
};

const POSITIONS = new Map<string, string>([
  ...Object.values(LAYOUTS).flatMap((keys) =>
    Array.from(keys, (key, index) => [key, LATIN.charAt(index)] as const)
  ).filter(([key]) => key !== "_"),
  ["؟", "?"],
]);

/** Greek and Hebrew have punctuation on keys where Latin has letters. */
const PUNCTUATION: [letters: string, keys: Record<string, string>][] = [
  [LAYOUTS.greek, { ";": "q" }],
  [LAYOUTS.hebrew, { "/": "q", "'": "w" }],
];

/** The Latin key in the place of a lower-case character, if it is from one of those layouts. */
export function latinKey(character: string): string | undefined {
  return POSITIONS.get(character);
}

/** The same for punctuation, which only the last letter that was typed can place. */
export function latinKeyAfter(lastLetter: string, character: string): string | undefined {
  return PUNCTUATION.find(([letters]) => letters.includes(lastLetter))?.[1][character];
}
