// What a terminal sends, and what each complete sequence of it means.
import type { Mouse } from "./mouse.ts";

export interface Key {
  type: "key";
  /**
   * A lower-case character, a word such as "left" or "space", or "ctrl-" and either. A letter of
   * another alphabet is named after the Latin one on its key.
   */
  name: string;
  /** The same for a press and its release, whichever modifiers changed between them. */
  id: string;
  /** Only the keyboard protocol reports releases, and even there a character repeats as presses. */
  action: "press" | "repeat" | "release";
  /** The character as it was typed, if the key makes one. */
  text?: string;
  /** The key in its place on a US keyboard, if the terminal has said. */
  base?: string;
  /** It came in a burst that is like a notch of the mouse wheel, and unlike a held key. */
  mayBeWheel?: boolean;
}

export interface Reply {
  type: "reply";
  to: "status" | "attributes" | "screen" | "keyboard" | "synchronized" | "wheel" | "cursor";
  /** The flags, the mode's state, the cursor's column or GNU screen's version. */
  value: number;
}

export type Input = Key | Mouse | Reply | { type: "focus"; isGained: boolean };

const CONTROL_KEYS: Record<number, string> = {
  8: "backspace",
  9: "tab",
  10: "enter",
  13: "enter",
  27: "escape",
  32: "space",
  127: "backspace",
};

/** The keyboard protocol numbers the keypad's keys in this order. */
const FIRST_KEYPAD_CODE = 57399;
const KEYPAD_KEYS = [
  ..."0123456789./*-+",
  ..."enter = , left right up down pageup pagedown home end insert delete".split(" "),
];
/** What the keys from `ESC O j` on would type. */
const APPLICATION_KEYPAD = "*+,-./0123456789";

const FINAL_KEYS: Record<string, string> = {
  A: "up",
  B: "down",
  C: "right",
  D: "left",
  H: "home",
  F: "end",
};

const TILDE_KEYS: Record<number, string> = {
  1: "home",
  3: "delete",
  4: "end",
  5: "pageup",
  6: "pagedown",
  7: "home",
  8: "end",
};

const SHIFT = 1;
const CTRL = 4;
const ACTIONS: Record<number, Key["action"]> = { 2: "repeat", 3: "release" };
/** The keyboard protocol numbers keys without a character, bare modifiers among them, here. */
const PRIVATE_USE = /\p{Co}/u;

export function namedKey(name: string): Key {
  return { type: "key", name, id: name, action: "press" };
}

/** A key that arrived as one character. */
export function plainKey(character: string): Key {
  const code = character.codePointAt(0) ?? 0;
  const named = CONTROL_KEYS[code];
  if (named) return namedKey(named);
  if (code < 32) return namedKey(`ctrl-${String.fromCharCode(code + 96)}`);
  return { ...namedKey(character.toLowerCase()), text: character };
}

/** `ESC O` and a letter, as arrows and the keypad come in application mode. */
export function applicationKey(final: string): Key | undefined {
  const typed = APPLICATION_KEYPAD[final.charCodeAt(0) - "j".charCodeAt(0)];
  if (typed) return plainKey(typed);
  const name = final === "M" ? "enter" : FINAL_KEYS[final];
  return name === undefined ? undefined : namedKey(name);
}

function characterOf(code: number | undefined): string | undefined {
  if (!code || code < 32 || code > 0x10ffff) return undefined;
  const character = String.fromCodePoint(code);
  return PRIVATE_USE.test(character) ? undefined : character.toLowerCase();
}

function protocolKeyId(code: number): string | undefined {
  return CONTROL_KEYS[code] ?? KEYPAD_KEYS[code - FIRST_KEYPAD_CODE] ?? characterOf(code);
}

function sequenceKey(parameters: string, final: string): Key | undefined {
  const [codes = [], modifiers = []] = parameters.split(";").map((part) =>
    part.split(":").map(Number)
  );
  const id = final === "u"
    ? protocolKeyId(codes[0] ?? 0)
    : final === "~"
    ? TILDE_KEYS[codes[0] ?? 0]
    : FINAL_KEYS[final];
  if (id === undefined) return undefined;
  const held = (modifiers[0] || 1) - 1;
  const shifted = held & SHIFT && !/\p{L}/u.test(id) ? characterOf(codes[1]) : undefined;
  const name = held & CTRL && final === "u" ? `ctrl-${id}` : shifted ?? id;
  const action = ACTIONS[modifiers[1] ?? 1] ?? "press";
  return { type: "key", name, id, action, base: characterOf(codes[2]) };
}

const REPLIES: [RegExp, Reply["to"]][] = [
  [/^(\d)n$/, "status"],
  [/^\?(\d*)[\d;]*c$/, "attributes"],
  [/^>83;(\d+)[\d;]*c$/, "screen"],
  [/^\?(\d+)u$/, "keyboard"],
  [/^\?2026;(\d)\$y$/, "synchronized"],
  [/^\?1007;(\d)\$y$/, "wheel"],
  [/^\d+;(\d+)R$/, "cursor"],
];

/** What `ESC [`, `parameters` and `final` mean, if anything. */
export function sequenceInput(parameters: string, final: string): Input | undefined {
  for (const [pattern, to] of REPLIES) {
    const match = pattern.exec(parameters + final);
    if (match) return { type: "reply", to, value: Number(match[1]) };
  }
  if (parameters === "" && "IO".includes(final)) return { type: "focus", isGained: final === "I" };
  return /^[\d:;]*$/.test(parameters) ? sequenceKey(parameters, final) : undefined;
}
