// The lines of a growing file, a few at a time, with no file held open in between.
import { Buffer } from "node:buffer";
import { readSync } from "node:fs";
import { decodeLines } from "../../levels/decode.ts";

const LF = 0x0a;
const CR = 0x0d;
const WINDOW_BYTES = 512 * 1024;
/** How much of what was read stays in the window, to tell an append from an edit. */
const KEPT_BYTES = 64 * 1024;
/** No score is this long, so a longer line is skipped without being held in memory. */
const LONGEST_LINE = 64 * 1024;

const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });

export interface Line {
  /** Trimmed. */
  text: string;
  number: number;
  offset: number;
  length: number;
}

function isMisdecoded(text: string): boolean {
  return text.includes("\ufffd") || text.includes("\0");
}

function readAt(file: number, offset: number, length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  return bytes.subarray(0, length && readSync(file, bytes, 0, length, offset));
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
  private hasReturns = false;
  private isBigEndian = false;

  /** Whether the file still has what was read last. */
  matches(file: number): boolean {
    return Buffer.compare(readAt(file, this.start, this.window.length), this.window) === 0;
  }

  /** Moves the window on, once `take` has had its lines. Says whether there was more. */
  load(file: number): boolean {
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
    const count = readSync(file, room, kept, room.length - kept, this.end);
    this.window = room.subarray(0, kept + count);
    this.end += count;
    this.hasReturns = this.window.includes(CR);
    if (start === 0) this.isBigEndian = room[0] === 0xfe || room[0] === 0;
    return count > 0;
  }

  /** Up to `most` whole lines from the window. */
  take(most: number): Line[] {
    const lines: Line[] = [];
    const from = this.offset - this.start;
    let at = from;
    for (let end; lines.length < most && (end = this.lineEnd(at)) >= 0; at = end + 1) {
      lines.push({ text: "", number: this.number++, offset: this.start + at, length: end - at });
    }
    this.offset = this.start + at;
    // Decoding them in one go is much quicker.
    const all = utf8.decode(this.window.subarray(from, at));
    const texts = isMisdecoded(all) ? [] : all.split(this.hasReturns ? /\r?\n|\r/ : "\n");
    lines.forEach((line, index) => this.fill(line, texts[index]));
    return lines;
  }

  /** What follows the last newline. It may still be being written, so `take` gives it again. */
  rest(): Line {
    const { number, offset } = this;
    return this.fill({ text: "", number, offset, length: this.end - offset });
  }

  fetch(file: number, offset: number, length: number): string {
    return this.decode(readAt(file, offset, length));
  }

  private fill(line: Line, text?: string): Line {
    const at = line.offset - this.start;
    if (this.isOverlong || line.length > LONGEST_LINE) line.text = "...";
    else line.text = text?.trim() ?? this.decode(this.window.subarray(at, at + line.length));
    if (line.number < this.number) this.isOverlong = false;
    return line;
  }

  private lineEnd(from: number): number {
    const { window } = this;
    if (!this.hasReturns) return window.indexOf(LF, from);
    for (let at = from; at < window.length; at++) {
      if (window[at] === LF) return at;
      // A zero follows the CR of a CRLF in UTF-16.
      if (window[at] === CR && window[at + 1] && window[at + 1] !== LF) return at;
    }
    return -1;
  }

  /** Each line by itself, since scores in UTF-8 are appended to whatever an editor has saved. */
  private decode(bytes: Uint8Array): string {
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
