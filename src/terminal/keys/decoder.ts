// Cuts a terminal's byte stream into keys, mouse reports and replies, wherever the reads happen to split it.
import type { Time } from "../time.ts";
import { applicationKey, type Input, type Key, plainKey, sequenceInput } from "./input.ts";
import { createPlacer } from "./layouts.ts";
import { mouseReport } from "./mouse.ts";

export interface Decoder {
  feed(bytes: Uint8Array): void;
  stop(): void;
}

/** Longer than the gap inside a split sequence, shorter than a person notices. */
const LONE_ESCAPE_MS = 55;
/** How long the rest of a sequence or of a marked paste may take. */
const UNFINISHED_MS = 1000;
/** Nobody types this many characters in one read, so it is a paste that the terminal did not mark. */
const PASTE_CHARACTERS = 64;
const PASTE_GAP_MS = 100;
const PASTE_START = "\x1b[200~";
const PASTE_END = "\x1b[201~";

/**
 * A Linux console function key, a mouse report or as much of one as came, a control sequence, an
 * application key, or one character.
 */
const TOKEN =
  /\x1b\[\[.|(\x1b\[(?:M[^\x1b]{0,3}|<[\d;-]*[Mm]?))|\x1b\[(?!\[)([ -?]{0,256})([@-~])|\x1bO([@-~])|./gsu;
const UNFINISHED = /\x1b(?:\[(?:\[|M[^\x1b]{0,2}|<[\d;-]{0,32}|(?!<)[ -?]{0,256})|O)?$/;
const MOUSE_START = /^\x1b\[[<M]/;
/** Stands for bytes that are no UTF-8, such as those of an old mouse report from far to the right. */
const UNREADABLE = "\ufffd";
const ONLY_STATUS = /^(?:\x1b\[0n)+$/;
/** A notch of the wheel is this many Ups or Downs at once. So are repeats that a link held up. */
const NOTCH = { least: 3, most: 6 };
/** The longest that a keyboard takes to start repeating, and then for each repeat. */
const REPEAT_MS = { first: 700, each: 100 };

function isTyped(input: Input): boolean {
  return input.type === "key" && input.name !== "ctrl-c";
}

function isHover(input: Input | undefined): boolean {
  return input?.type === "mouse" && input.action === "move" && !input.button;
}

/** Tells whether the keys of one read are the wheel's. Whatever can be a held key is not. */
function createWheelCheck(time: Time): (keys: readonly Key[]) => boolean {
  let last = { name: "", at: -Infinity, notch: 0 };
  return (keys) => {
    const { length } = keys;
    const name = keys.at(-1)?.name;
    if (name === undefined) return false;
    const isBurst = length >= NOTCH.least && (name === "up" || name === "down") &&
      keys.every((key) => key.name === name && key.action === "press");
    const isSoon = time.now() - last.at <= REPEAT_MS.first + length * REPEAT_MS.each;
    const isHeld = isSoon && last.name === name && !last.notch;
    const isMoreNotches = isSoon && last.notch > 0 && length % last.notch === 0;
    const isWheel = isBurst && !isHeld && (length <= NOTCH.most || isMoreNotches);
    last = { name, at: time.now(), notch: !isWheel ? 0 : isMoreNotches ? last.notch : length };
    return isWheel;
  };
}

export function createDecoder(time: Time, emit: (input: Input) => void): Decoder {
  const utf8 = new TextDecoder();
  let unfinished = "";
  /** What was last given up on. If it turns out to have begun a mouse report, the rest is no keys. */
  let abandoned = "";
  let inMarkedPaste = false;
  let unmarkedPasteUntil = -Infinity;
  let cancel: (() => void) | undefined;
  const byPosition = createPlacer();
  const isWheel = createWheelCheck(time);

  function readTokens(text: string): Input[] {
    let inputs: Input[] = [];
    let characters = 0;
    for (const [token, report, parameters, final, application] of text.matchAll(TOKEN)) {
      if (token === PASTE_END && !inMarkedPaste) {
        // The paste was given up on, but this says where it really ends.
        inputs = inputs.filter((input) => !isTyped(input));
        characters = 0;
        unmarkedPasteUntil = -Infinity;
      }
      let input: Input | undefined;
      if (token === PASTE_START || token === PASTE_END) inMarkedPaste = token === PASTE_START;
      else if (report) input = mouseReport(report);
      else if (final) input = sequenceInput(parameters ?? "", final);
      else if (application) input = applicationKey(application);
      else if (!token.startsWith("\x1b[") && token !== UNREADABLE) input = plainKey(token);
      if (!input || (inMarkedPaste && input.type === "key")) continue;
      // Only a drag needs every place that it passes.
      if (isHover(input) && isHover(inputs.at(-1))) inputs.pop();
      if (token.length <= 2) characters++;
      inputs.push(input.type === "key" ? byPosition(input) : input);
    }
    const keys = inputs.filter((input) => input.type === "key");
    if (isWheel(keys)) keys.forEach((key) => key.mayBeWheel = true);
    const isPaste = characters > PASTE_CHARACTERS || time.now() < unmarkedPasteUntil;
    if (characters > PASTE_CHARACTERS) unmarkedPasteUntil = time.now() + PASTE_GAP_MS;
    return isPaste ? inputs.filter((input) => !isTyped(input)) : inputs;
  }

  function isLoneEscape(): boolean {
    return unfinished === "\x1b" && !inMarkedPaste;
  }

  function giveUpWaiting(): void {
    const wasEscape = isLoneEscape();
    abandoned = unfinished;
    unfinished = "";
    inMarkedPaste = false;
    if (wasEscape) emit(plainKey("\x1b"));
  }

  return {
    feed(bytes: Uint8Array): void {
      const fresh = utf8.decode(bytes, { stream: true });
      // A program that types keys and answers probes may answer in the middle of a key.
      if (unfinished && ONLY_STATUS.test(fresh)) {
        return readTokens(fresh).forEach((input) => emit(input));
      }
      cancel?.();
      const text = (abandoned && MOUSE_START.test(abandoned + fresh) ? abandoned : unfinished) +
        fresh;
      abandoned = "";
      unfinished = UNFINISHED.exec(text)?.[0] ?? "";
      const inputs = readTokens(text.slice(0, text.length - unfinished.length));
      cancel = unfinished || inMarkedPaste
        ? time.after(isLoneEscape() ? LONE_ESCAPE_MS : UNFINISHED_MS, giveUpWaiting)
        : undefined;
      inputs.forEach((input) => emit(input));
    },
    stop: () => cancel?.(),
  };
}
