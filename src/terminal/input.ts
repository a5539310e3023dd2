// What a terminal sends, and what each complete sequence of it means.

export interface Key {
  type: "key";
  /** A lower-case character, a word such as "left" or "space", or "ctrl-" and either. */
  name: string;
  /** The same for a press and its release, whichever modifiers changed between them. */
  id: string;
  /** Without the keyboard protocol, every repeat looks like a press and no release arrives. */
  action: "press" | "repeat" | "release";
  /** The character as it was typed, if the key makes one. */
  text?: string;
}

export interface Reply {
  type: "reply";
  to: "status" | "attributes" | "keyboard" | "synchronized" | "cursor";
  /** The flags, the mode's state or the cursor's column. */
  value: number;
}

export type Input = Key | Reply | { type: "focus"; isGained: boolean };

const CONTROL_KEYS: Record<number, string> = {
  8: "backspace",
  9: "tab",
  10: "enter",
  13: "enter",
  27: "escape",
  32: "space",
  127: "backspace",
};

const KEYPAD_KEYS: Record<number, string> = {
  57414: "enter",
  57417: "left",
  57418: "right",
  57419: "up",
  57420: "down",
};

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

function press(name: string): Key {
  return { type: "key", name, id: name, action: "press" };
}

/** A key that arrived as one character. */
export function plainKey(character: string): Key {
  const code = character.codePointAt(0) ?? 0;
  const named = CONTROL_KEYS[code];
  if (named) return press(named);
  if (code < 32) return press(`ctrl-${String.fromCharCode(code + 96)}`);
  return { ...press(character.toLowerCase()), text: character };
}

/** `ESC O` and a letter, as arrows and the keypad's Enter come in application mode. */
export function applicationKey(final: string): Key | undefined {
  const name = final === "M" ? "enter" : FINAL_KEYS[final];
  return name === undefined ? undefined : press(name);
}

function characterOf(code: number | undefined): string | undefined {
  if (!code || code < 32 || code > 0x10ffff) return undefined;
  const character = String.fromCodePoint(code);
  return PRIVATE_USE.test(character) ? undefined : character.toLowerCase();
}

function protocolKeyId([code = 0, , base]: number[]): string | undefined {
  const named = CONTROL_KEYS[code] ?? KEYPAD_KEYS[code];
  const character = characterOf(code);
  if (named || !character) return named;
  const isOtherAlphabet = /[\p{L}\p{M}]/u.test(character) && !/\p{Script=Latin}/u.test(character);
  return (isOtherAlphabet ? characterOf(base) : undefined) ?? character;
}

function sequenceKey(parameters: string, final: string): Key | undefined {
  const [codes = [], modifiers = []] = parameters.split(";").map((part) =>
    part.split(":").map(Number)
  );
  const id = final === "u"
    ? protocolKeyId(codes)
    : final === "~"
    ? TILDE_KEYS[codes[0] ?? 0]
    : FINAL_KEYS[final];
  if (id === undefined) return undefined;
  const held = (modifiers[0] || 1) - 1;
  const shifted = held & SHIFT && !/\p{L}/u.test(id) ? characterOf(codes[1]) : undefined;
  const name = held & CTRL && final === "u" ? `ctrl-${id}` : shifted ?? id;
  return { type: "key", name, id, action: ACTIONS[modifiers[1] ?? 1] ?? "press" };
}

const REPLIES: [RegExp, Reply["to"]][] = [
  [/^(\d)n$/, "status"],
  [/^\?(\d*)[\d;]*c$/, "attributes"],
  [/^\?(\d+)u$/, "keyboard"],
  [/^\?2026;(\d)\$y$/, "synchronized"],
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
