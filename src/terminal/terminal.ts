// One terminal in full-screen use: its modes, what it can do, and the frames sent to it.
import { Buffer } from "node:buffer";
import {
  beep,
  cursorGetPosition,
  cursorHide,
  cursorShow,
  cursorTo,
  endSynchronizedOutput,
  enterAlternativeScreen,
  exitAlternativeScreen,
  synchronizedOutput,
} from "ansi-escapes";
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

/**
 * While the mouse is reported at all, text cannot be selected without Shift, and the wheel does not
 * arrive as Up and Down.
 */
export type MouseReports = "none" | "clicks" | "drags" | "motion";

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

/** No wrapping at the last column, focus reports, and marked pastes. */
const MODES_ON = "\x1b[?7l\x1b[?1004h\x1b[?2004h";
const MODES_OFF = "\x1b[?2004l\x1b[?1004l\x1b[?7h\x1b[0m";
type MouseMode = MouseReports | "noWheel";
/** Drags (1002) are asked for along with all motion (1003), for terminals that have only those. */
const MOUSE_MODES: Record<MouseMode, { on: string; off: string }> = {
  none: { on: "", off: "" },
  noWheel: { on: "\x1b[?1007l", off: "\x1b[?1007h" },
  clicks: { on: "\x1b[?1000h\x1b[?1006h", off: "\x1b[?1006l\x1b[?1000l" },
  drags: { on: "\x1b[?1002h\x1b[?1006h", off: "\x1b[?1006l\x1b[?1002l" },
  motion: { on: "\x1b[?1002h\x1b[?1003h\x1b[?1006h", off: "\x1b[?1006l\x1b[?1003l\x1b[?1002l" },
};
/** Not every terminal has an alternate screen, and there the picture would stay. */
const CLEAR = "\x1b[H\x1b[J";
const ASK_VERSION = "\x1b[>c";
/** The GNU screen of macOS, 4.00.03, reads the 256 colours as other attributes. */
const FIRST_SCREEN_WITH_256 = 40100;
const ASK_KEYBOARD = "\x1b[?u";
const ASK_SYNCHRONIZED = "\x1b[?2026$p";
const ASK_WHEEL = "\x1b[?1007$p";
/** Every terminal answers this, so its answer marks the end of all earlier ones. */
const ASK_ATTRIBUTES = "\x1b[c";
/**
 * Releases (2), an Esc that differs from its release (1), and Ctrl-C on any layout (4). Only flag 8
 * places a letter as it is pressed, but it leaves a player whose line has dropped unable to type.
 */
const FLAGS = { releases: 7, places: 15 };
const POP_KEYBOARD = "\x1b[<u";
const RELEASE_FLAG = 2;

/** How long the first frame waits to learn which look it may use. */
const GREETING_MS = { silent: 250, answering: 1500 };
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

  function settleKeyboard(): void {
    const needed = wantsPlaces && hasOtherAlphabet
      ? FLAGS.places
      : wantsReleases
      ? FLAGS.releases
      : 0;
    const flags = abilities.keyboardProtocol && phase !== "outside" ? needed : 0;
    if (flags === pushedFlags) return;
    port.write((pushedFlags ? POP_KEYBOARD : "") + (flags ? `\x1b[>${flags}u${ASK_KEYBOARD}` : ""));
    pushedFlags = flags;
  }

  function settleMouse(): void {
    const stopsWheel = wantedMouse === "none" && isWheelIgnored && hasWheelArrows;
    const wanted = phase === "outside" ? "none" : stopsWheel ? "noWheel" : wantedMouse;
    if (wanted !== mouse) port.write(MOUSE_MODES[mouse].off + MOUSE_MODES[wanted].on);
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
    if (pushedFlags === FLAGS.places && key.text) letterWait.hold(key);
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
    const pop = pushedFlags ? POP_KEYBOARD : "";
    const mouseOff = MOUSE_MODES[mouse].off;
    pushedFlags = 0;
    mouse = "none";
    letterWait.stop();
    const unfreeze = abilities.synchronizedOutput ? endSynchronizedOutput : "";
    return unfreeze + pop + mouseOff + MODES_OFF + CLEAR + cursorShow + exitAlternativeScreen;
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
      send(enterAlternativeScreen + cursorHide + MODES_ON);
      if (measureGlyphs) send(FILLER, true);
      const measure = measureGlyphs ? `${cursorTo(0, 0)}─${cursorGetPosition}` : "";
      const version = port.env.TERM?.startsWith("screen") ? ASK_VERSION : "";
      unansweredAttributes++;
      // Some terminals print the last letter of a question that they do not know. The first frame
      // paints over that.
      send(measure + version + ASK_KEYBOARD + ASK_SYNCHRONIZED + ASK_WHEEL + ASK_ATTRIBUTES);
      settleKeyboard();
      settleMouse();
      if (!measureGlyphs) return;
      whenAnswered(GREETING_MS.silent, () => {
        const isOnItsWay = unansweredAttributes > 0 && pacer.roundTrip() !== undefined;
        if (isOnItsWay && phase === "greeting") whenAnswered(GREETING_MS.answering, endGreeting);
        else endGreeting();
      });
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
