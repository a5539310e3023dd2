// Moves the cursor in few bytes, and only in ways that a VT100 knew. A line feed will not do, since
// a tty driver may add a carriage return to it, and old GNU screens ignore a vertical tab.
import { addAscii, addByte, addIntroducer, addNumber } from "./output.ts";

/** The row is LOST when the terminal may have put the cursor anywhere. */
export interface Cursor {
  x: number;
  y: number;
}

export const LOST = -1;
const INDEX = "\x1bD";
const BACKSPACE = 0x08;
const MOST_BACKSPACES = 3;

function digits(value: number): number {
  return value < 10 ? 1 : value < 100 ? 2 : 3;
}

function stepBytes(count: number): number {
  return count < 2 ? 3 * count : 3 + digits(count);
}

function addStep(count: number, final: string): void {
  if (count === 0) return;
  addIntroducer();
  if (count > 1) addNumber(count);
  addAscii(final);
}

function absoluteBytes(x: number, y: number): number {
  return 3 + digits(y + 1) + (x > 0 ? 1 + digits(x + 1) : 0);
}

function relativeBytes(across: number, down: number): number {
  return (down === 1 ? INDEX.length : stepBytes(Math.abs(down))) +
    (across < 0 && across >= -MOST_BACKSPACES ? -across : stepBytes(Math.abs(across)));
}

export function moveCursor(cursor: Cursor, x: number, y: number): void {
  const across = x - cursor.x;
  const down = y - cursor.y;
  if (across === 0 && down === 0) return;
  if (cursor.y === LOST || absoluteBytes(x, y) <= relativeBytes(across, down)) {
    addIntroducer();
    addNumber(y + 1);
    if (x > 0) {
      addAscii(";");
      addNumber(x + 1);
    }
    addAscii("H");
  } else {
    if (down === 1) addAscii(INDEX);
    else addStep(Math.abs(down), down > 0 ? "B" : "A");
    if (across > 0 || across < -MOST_BACKSPACES) addStep(Math.abs(across), across > 0 ? "C" : "D");
    else for (let step = across; step < 0; step++) addByte(BACKSPACE);
  }
  cursor.x = x;
  cursor.y = y;
}
