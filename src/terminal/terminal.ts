// One terminal in full-screen use: its modes, what it can do, and the frames sent to it.
import { Buffer } from "node:buffer";
import { beep, synchronizedOutput } from "ansi-escapes";
import type { Frame } from "../graphics/frame.ts";
import { clamp, type Size } from "../graphics/geometry.ts";
import {
  type Environment,
  erasesInColor,
  hasUnicodeLocale,
  isLinuxConsole,
  paletteFor,
} from "./environment.ts";
import { createDecoder } from "./keys/decoder.ts";
import { createLetterWait } from "./keys/first-letter.ts";
import type { Input, Key, Reply } from "./keys/input.ts";
import { isOtherAlphabet } from "./keys/layouts.ts";
import type { Mouse } from "./keys/mouse.ts";
import { createPacer, type Pacer, PROBE, TELLING_BYTES } from "./pacer.ts";
import {
  type Canvas,
  clearIfUnknown,
  createCanvas,
  forget,
  paint,
  type Style,
  suits,
} from "./painter.ts";
import type { PaletteName } from "./palette.ts";
import {
  ASK_ATTRIBUTES,
  giveBack,
  KEYBOARD_FLAGS,
  keyboardChange,
  mouseChange,
  type MouseMode,
  type MouseReports,
  questions,
  RELEASE_FLAG,
  TAKE_OVER,
} from "./sequences.ts";
import type { Time } from "./time.ts";

/** The wire to a terminal: this process's own, or an SSH channel. */
export interface Port {
  write(text: string): void;
  size(): Size;
  env: Environment;
  /** Where others share the process, this gives each key or reply its turn. They stay in order. */
  queue?(task: () => void): void;
}

export interface Abilities {
  palette: PaletteName;
  unicodeLocale: boolean;
  isConsole: boolean;
  keyboardProtocol: boolean;
  /** Whether the protocol, once switched on, was confirmed with releases. Undefined until then. */
  releases?: boolean;
  synchronizedOutput: boolean;
  /** Whether a box glyph takes one cell. Undefined unless the terminal was asked and answered. */
  narrowGlyphs?: boolean;
}

export interface TerminalListener {
  key(key: Key): void;
  mouse(mouse: Mouse): void;
  focusLost(): void;
  /** There may be room for a frame again, or something new is known about the terminal. */
  changed(): void;
}

export interface Terminal {
  env: Environment;
  abilities: Abilities;
  pacer: Pacer;
  size(): Size;
  receive(bytes: Uint8Array): void;
  /** Takes over the screen. `measureGlyphs` prints a box glyph to see how wide it comes out. */
  enter(measureGlyphs: boolean): void;
  /** Undoes every mode, then swallows input until the terminal has seen that. */
  leave(): Promise<void>;
  canShow(): boolean;
  /**
   * Says whether all of the frame was sent: a huge change takes several calls. A new scene may take
   * long to arrive without that being a stall.
   */
  show(frame: Frame, style: Style, isNewScene: boolean): boolean;
  /** Makes the next frame a full repaint. */
  forgetScreen(): void;
  /**
   * Switches the keyboard protocol on or off, where the terminal has it. `places` asks which key
   * each letter is on, once one of another alphabet has been typed.
   */
  reportReleases(wanted: boolean, places?: boolean): void;
  /** With `ignoresWheel`, the arrows that a terminal makes of its wheel are kept out, as far as can be. */
  reportMouse(wanted: MouseReports, ignoresWheel?: boolean): void;
  ring(): void;
}

export const LARGEST_WINDOW: Size = { width: 500, height: 200 };
const USUAL_WINDOW: Size = { width: 80, height: 24 };

/** The GNU screen of macOS, 4.00.03, reads the 256 colours as other attributes. */
const FIRST_SCREEN_WITH_256 = 40100;
/**
 * How long the first frame waits to learn which look it may use. The questions cannot cross a crawling
 * link in less than `quick`.
 */
const GREETING_MS = { quick: 30, silent: 250, answering: 1500 };
/** The time that this takes to cross tells a link that is too slow for the full look. */
const FILLER = " ".repeat(TELLING_BYTES);
/** A frame this short arrives in one piece, so marking it would only add bytes. */
const SMALL_FRAME = 200;
/** More cells than this in one go would keep a server's other players waiting. 240x80 is fewer. */
export const MOST_CELLS = 20_000;
const FOCUS_FLICKER_MS = 250;
const FAREWELL_MS = { answering: 4000, silent: 400 };

export function createTerminal(port: Port, time: Time, listener: TerminalListener): Terminal {
  const abilities: Abilities = {
    palette: paletteFor(port.env),
    unicodeLocale: hasUnicodeLocale(port.env),
    isConsole: isLinuxConsole(port.env),
    keyboardProtocol: false,
    synchronizedOutput: false,
  };
  const pacer = createPacer(time.now);
  const { queue } = port;
  const decoder = createDecoder(time, queue ? (input) => queue(() => dispatch(input)) : dispatch);
  const letterWait = createLetterWait(time, (key) => listener.key(key));
  let phase: "outside" | "greeting" | "inside" = "outside";
  let canvas: Canvas | undefined;
  let wantsReleases = false;
  let wantsPlaces = false;
  let hasOtherAlphabet = false;
  let pushedFlags = 0;
  let wantedMouse: MouseReports = "none";
  let mouse: MouseMode = "none";
  let isWheelIgnored = false;
  /** Whether the terminal has said that it turns its wheel into arrows, which it can be told not to. */
  let hasWheelArrows = false;
  let unansweredAttributes = 0;
  let hasHadKey = false;
  let cancelFocusLoss: (() => void) | undefined;
  /** Ends the wait for the terminal's answers, at the start or at the end. */
  let endWait: (() => void) | undefined;

  function send(text: string, isRepaint = false): void {
    port.write(pacer.send(Buffer.byteLength(text), isRepaint) ? text + PROBE : text);
  }

  function whenAnswered(limit: number, action: () => void): void {
    const cancel = time.after(limit, () => endWait?.());
    endWait = (): void => {
      cancel();
      endWait = undefined;
      action();
    };
  }

  function endGreeting(): void {
    if (phase !== "greeting") return;
    phase = "inside";
    listener.changed();
  }

  /**
   * A slow answer comes of distance or of a thin link, and the filler tells which. It cannot go with
   * the questions, since SSH would deliver both as one packet.
   */
  function timeLink(waitedMs: number): void {
    const isHeard = unansweredAttributes === 0 || pacer.roundTrip() !== undefined;
    if (phase !== "greeting" || !isHeard || waitedMs < GREETING_MS.quick) return endGreeting();
    send(FILLER, true);
    unansweredAttributes++;
    send(ASK_ATTRIBUTES);
    whenAnswered(GREETING_MS.answering, endGreeting);
  }

  function settleKeyboard(): void {
    const { none, releases, places } = KEYBOARD_FLAGS;
    const needed = wantsPlaces && hasOtherAlphabet ? places : wantsReleases ? releases : none;
    const flags = abilities.keyboardProtocol && phase !== "outside" ? needed : none;
    if (flags !== pushedFlags) port.write(keyboardChange(pushedFlags, flags));
    pushedFlags = flags;
  }

  function settleMouse(): void {
    const stopsWheel = wantedMouse === "none" && isWheelIgnored && hasWheelArrows;
    const wanted = phase === "outside" ? "none" : stopsWheel ? "noWheel" : wantedMouse;
    if (wanted !== mouse) port.write(mouseChange(mouse, wanted));
    mouse = wanted;
  }

  function learn({ to, value }: Reply): void {
    if (to === "status") pacer.answer();
    if (to === "synchronized") abilities.synchronizedOutput = value === 1 || value === 2;
    if (to === "wheel") {
      hasWheelArrows ||= value === 1;
      settleMouse();
    }
    // Shift-F3 looks the same as this answer, so only the first one counts.
    if (to === "cursor" && unansweredAttributes > 0) abilities.narrowGlyphs ??= value === 2;
    if (to === "screen" && value < FIRST_SCREEN_WITH_256 && abilities.palette === "256") {
      abilities.palette = "8";
    }
    if (to === "keyboard") {
      abilities.keyboardProtocol = true;
      if (pushedFlags) abilities.releases = (value & RELEASE_FLAG) !== 0;
      settleKeyboard();
    }
    if (to === "attributes" && unansweredAttributes > 0 && --unansweredAttributes === 0) {
      endWait?.();
    }
  }

  function dispatch(input: Input): void {
    if (input.type === "reply") learn(input);
    if (phase === "outside") return;
    if (input.type === "reply") listener.changed();
    else if (input.type === "key") {
      pacer.noteKey();
      hasHadKey = true;
      if (!isWheelIgnored || !input.mayBeWheel) takeKey(input);
    } else if (input.type === "focus") followFocus(input.isGained);
    else if (wantedMouse !== "none") listener.mouse(input);
  }

  function takeKey(key: Key): void {
    if (hasOtherAlphabet || !isOtherAlphabet(key.id)) return letterWait.pass(key);
    hasOtherAlphabet = true;
    settleKeyboard();
    if (pushedFlags === KEYBOARD_FLAGS.places && key.text) letterWait.hold(key);
    else letterWait.pass(key);
  }

  /** A window that is still coming up may lose the focus and get it straight back. */
  function followFocus(isGained: boolean): void {
    cancelFocusLoss?.();
    if (isGained) return;
    if (hasHadKey) listener.focusLost();
    else cancelFocusLoss = time.after(FOCUS_FLICKER_MS, listener.focusLost);
  }

  function restore(): string {
    const text = giveBack(pushedFlags, mouse, abilities.synchronizedOutput);
    pushedFlags = 0;
    mouse = "none";
    letterWait.stop();
    return text;
  }

  return {
    env: port.env,
    abilities,
    pacer,
    size(): Size {
      const { width, height } = port.size();
      return {
        width: clamp(width || USUAL_WINDOW.width, 1, LARGEST_WINDOW.width),
        height: clamp(height || USUAL_WINDOW.height, 1, LARGEST_WINDOW.height),
      };
    },
    receive: decoder.feed,
    enter(measureGlyphs: boolean): void {
      const wasInside = phase !== "outside";
      phase = "outside";
      endWait?.();
      // After a stop that could not be caught, the modes are in whatever state the shell left.
      if (wasInside) port.write(restore());
      phase = measureGlyphs ? "greeting" : "inside";
      canvas = undefined;
      send(TAKE_OVER);
      unansweredAttributes++;
      send(questions(port.env, measureGlyphs));
      settleKeyboard();
      settleMouse();
      const askedAt = time.now();
      if (measureGlyphs) whenAnswered(GREETING_MS.silent, () => timeLink(time.now() - askedAt));
    },
    leave(): Promise<void> {
      const wasInside = phase !== "outside";
      phase = "outside";
      endWait?.();
      if (!wasInside) return Promise.resolve();
      const isAnswering = unansweredAttributes === 0 || pacer.roundTrip() !== undefined;
      unansweredAttributes++;
      return new Promise((resolve) => {
        whenAnswered(FAREWELL_MS[isAnswering ? "answering" : "silent"], () => {
          decoder.stop();
          resolve();
        });
        port.write(restore() + ASK_ATTRIBUTES);
      });
    },
    canShow: () => phase === "inside" && pacer.hasRoom(),
    show(frame: Frame, style: Style, isNewScene: boolean): boolean {
      if (!canvas || !suits(canvas, frame, style)) canvas = createCanvas(frame, style);
      const isRepaint = isNewScene || canvas.unknownRows.includes(1);
      if (isRepaint && pacer.isCrawling() && erasesInColor(port.env)) clearIfUnknown(canvas);
      const text = paint(canvas, frame, MOST_CELLS);
      const isSynchronized = abilities.synchronizedOutput && text.length > SMALL_FRAME;
      if (text) send(isSynchronized ? synchronizedOutput(text) : text, isRepaint);
      return canvas.resumeAt === undefined;
    },
    forgetScreen(): void {
      if (canvas) forget(canvas);
    },
    reportReleases(wanted: boolean, places = false): void {
      wantsReleases = wanted;
      wantsPlaces = places;
      settleKeyboard();
    },
    reportMouse(wanted: MouseReports, ignoresWheel = false): void {
      isWheelIgnored = ignoresWheel;
      wantedMouse = wanted;
      settleMouse();
    },
    ring: () => send(beep),
  };
}
