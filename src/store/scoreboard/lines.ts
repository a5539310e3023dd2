// The lines of a growing file, a few at a time, with no file held open in between.
import { Buffer } from "node:buffer";
import { decodeLines } from "../../levels/decode.ts";

const LF = 0x0a;
const CR = 0x0d;
const WINDOW_BYTES = 512 * 1024;
/** How much of what was read stays in the window, to tell an append from an edit. */
const KEPT_BYTES = 64 * 1024;
/** No score is this long, so a longer line is skipped without being held in memory. */
export const LONGEST_LINE = 64 * 1024;

const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });

export interface Line {
  /** Trimmed. */
  text: string;
  number: number;
  offset: number;
  length: number;
}

/** Fills `into` from a place in a file, and returns how many bytes there were. */
export type Source = (into: Uint8Array, offset: number) => number;

function isMisdecoded(text: string): boolean {
  return text.includes("\ufffd") || text.includes("\0");
}

function readAt(file: Source, offset: number, length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  return bytes.subarray(0, length && file(bytes, offset));
}

export class LineReader {
  /** The part of the file from `start` to `end`. */
  private window = new Uint8Array(new ArrayBuffer(WINDOW_BYTES), 0, 0);
  private start = 0;
  end = 0;
  /** Where the next line begins, and its number. */
  offset = 0;
  private number = 1;
  private isOverlong = false;
  private isBigEndian = false;

  /** Whether the file still has what was read last. */
  matches(file: Source): boolean {
    return Buffer.compare(readAt(file, this.start, this.window.length), this.window) === 0;
  }

  /** Moves the window on, once `next` has had its lines. Says whether there was more. */
  load(file: Source): boolean {
    if (this.end - this.offset > LONGEST_LINE) {
      this.isOverlong = true;
      this.offset = this.end;
    }
    const start = Math.max(this.start, this.offset - KEPT_BYTES);
    const room = new Uint8Array(this.window.buffer);
    const kept = this.end - start;
    room.copyWithin(0, start - this.start, this.window.length);
    this.start = start;
    this.window = room.subarray(0, kept);
    const count = file(room.subarray(kept), this.end);
    this.window = room.subarray(0, kept + count);
    this.end += count;
    if (start === 0) this.isBigEndian = room[0] === 0xfe || room[0] === 0;
    return count > 0;
  }

  /**
   * Offers the bytes from the next line on to `read`, which returns where that line's LF is, or -1
   * to leave it to `next`. Says whether the line was taken.
   */
  skim(read: (bytes: Uint8Array, from: number, offset: number) => number): boolean {
    const end = this.isOverlong ? -1 : read(this.window, this.offset - this.start, this.offset);
    if (end < 0) return false;
    this.offset = this.start + end + 1;
    this.number++;
    return true;
  }

  /** Nothing when the window holds no more whole lines. */
  next(): Line | undefined {
    const end = this.lineEnd(this.offset - this.start);
    if (end < 0) return undefined;
    const line = this.lineUpTo(this.start + end);
    this.offset = this.start + end + 1;
    this.number++;
    this.isOverlong = false;
    return line;
  }

  /** What follows the last newline. It may still be being written, so `next` gives it again. */
  rest(): Line {
    return this.lineUpTo(this.end);
  }

  fetch(file: Source, offset: number, length: number): string {
    return this.decode(readAt(file, offset, length));
  }

  private lineUpTo(end: number): Line {
    const { number, offset, start } = this;
    const length = end - offset;
    const text = this.isOverlong || length > LONGEST_LINE
      ? "..."
      : this.decode(this.window.subarray(offset - start, end - start));
    return { text, number, offset, length };
  }

  private lineEnd(from: number): number {
    const { window } = this;
    for (let at = from; at < window.length; at++) {
      if (window[at] === LF) return at;
      // A zero follows the CR of a CRLF in UTF-16.
      if (window[at] === CR && window[at + 1] && window[at + 1] !== LF) return at;
    }
    return -1;
  }

  /** Each line by itself, since scores in UTF-8 are appended to whatever an editor has saved. */
  private decode(bytes: Uint8Array): string {
    if (bytes.length === 0) return "";
    const text = utf8.decode(bytes);
    if (!isMisdecoded(text)) return text.trim();
    const [open, close] = [bytes.indexOf(0x7b), bytes.lastIndexOf(0x7d)];
    if (open < 0) return text.length > 8 ? text : text.replace(/[\0\ufffd]/g, "").trim();
    // Splitting UTF-16 at a newline's byte leaves its other half on one of the lines.
    const shift = this.isBigEndian ? 1 : 0;
    const isWide = bytes[open + 1] === 0;
    return decodeLines(isWide ? bytes.subarray(open - shift, close + 2 - shift) : bytes).join("")
      .trim();
  }
}

/** A file that is in memory. */
export function sourceOf(bytes: Uint8Array): Source {
  return (into, offset) => {
    const part = bytes.subarray(offset, offset + into.length);
    into.set(part);
    return part.length;
  };
}
