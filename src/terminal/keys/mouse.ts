// What a terminal reports of the mouse, and which of its presses are meant for the screen in view.
import type { Direction } from "../../engine/grid.ts";
import type { Point } from "../../graphics/geometry.ts";

/** Its cell counts from 0. */
export interface Mouse extends Point {
  type: "mouse";
  action: "press" | "release" | "move" | "wheel";
  /** The one that is pressed, or held in a move. An old terminal does not say which is released. */
  button?: "left" | "middle" | "right";
  /** Where the wheel turns. */
  way?: Direction;
}

const SGR_REPORT = /^\x1b\[<(\d{1,3});(\d{1,4});(\d{1,4})([Mm])$/;
/** Each number is one byte, 32 more than it means. Beyond column 95 that does not survive as UTF-8. */
const X10_REPORT = /^\x1b\[M([ -\x7f]{3})$/;
/** Of a report's first number. The modifiers are Shift, Alt and Ctrl. */
const BITS = { button: 3, modifiers: 28, motion: 32, wheel: 64, furtherButtons: 128 };
const BUTTONS = ["left", "middle", "right"] as const;
const WAYS = ["up", "down", "left", "right"] as const;

function mouseOf([code = 0, column = 0, row = 0]: number[], isRelease: boolean): Mouse | undefined {
  if (code >= BITS.furtherButtons) return undefined;
  const place = { type: "mouse", x: column - 1, y: row - 1 } as const;
  const button = BUTTONS[code & BITS.button];
  if (code & BITS.motion) return { ...place, action: "move", button };
  if (code & BITS.wheel) {
    // Some terminals keep Shift for themselves, so any modifier turns the wheel sideways.
    const way = WAYS[code & BITS.button | (code & BITS.modifiers ? 2 : 0)];
    return isRelease ? undefined : { ...place, action: "wheel", way };
  }
  return { ...place, action: isRelease || !button ? "release" : "press", button };
}

/** What a whole report means, if anything. */
export function mouseReport(report: string): Mouse | undefined {
  const sgr = SGR_REPORT.exec(report);
  if (sgr) return mouseOf(sgr.slice(1, 4).map(Number), sgr[4] === "m");
  const bytes = X10_REPORT.exec(report)?.[1];
  return bytes ? mouseOf([...bytes].map((byte) => byte.charCodeAt(0) - 32), false) : undefined;
}

const DOUBLE_CLICK_MS = 400;
/** A player who was firing has stopped once the button has rested for this long. */
const CEASEFIRE_MS = 700;

/** Allows for a finger's wobble. */
function isSameSpot(a: Point, b: Point): boolean {
  return a.y === b.y && Math.abs(a.x - b.x) <= 2;
}

/** A scene is whatever takes the mouse at one time: a screen, or the widget that has its focus. */
export class Clicks {
  private last: { press: Mouse; at: number; scene: object; isDown: boolean } | undefined;
  private ceaseFireAt = -Infinity;

  constructor(private readonly now: () => number) {}

  /** Something has come between the player and their game. */
  ceaseFire(): void {
    this.ceaseFireAt = this.now();
  }

  /** Notes a press, unless it was meant for the scene before. Says whether it counts. */
  takePress(press: Mouse, scene: object, isGame: boolean): boolean {
    const { last } = this;
    const at = this.now();
    if (!isGame && at - this.ceaseFireAt < CEASEFIRE_MS) {
      this.ceaseFire();
      return false;
    }
    const isDouble = last && at - last.at < DOUBLE_CLICK_MS && isSameSpot(last.press, press);
    if (isDouble && last.scene !== scene) return false;
    this.last = { press, at, scene, isDown: press.button === "left" };
    return true;
  }

  /** Where `release` completes a click, if it does. */
  clickOf(release: Mouse, scene: object): Point | undefined {
    const { last } = this;
    if (!last?.isDown) return undefined;
    last.isDown = false;
    return last.scene === scene && isSameSpot(last.press, release) ? last.press : undefined;
  }
}
