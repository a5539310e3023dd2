// Where the painter spells out a frame, byte by byte, so that it makes one string and no more.
// Painting never waits for anything, so all terminals share it.

const USUAL_BYTES = 64 * 1024;
const ESCAPE = 0x1b;
const BRACKET = 0x5b;
const ZERO = 0x30;

const decoder = new TextDecoder();
let bytes = new Uint8Array(USUAL_BYTES);
let length = 0;

export function addByte(byte: number): void {
  if (length === bytes.length) {
    const larger = new Uint8Array(2 * length);
    larger.set(bytes);
    bytes = larger;
  }
  bytes[length++] = byte;
}

export function addBytes(byte: number, count: number): void {
  for (let index = 0; index < count; index++) addByte(byte);
}

export function addAscii(text: string): void {
  for (let index = 0; index < text.length; index++) addByte(text.charCodeAt(index));
}

/** Starts a control sequence. */
export function addIntroducer(): void {
  addByte(ESCAPE);
  addByte(BRACKET);
}

export function addNumber(value: number): void {
  if (value > 9) addNumber(value / 10 | 0);
  addByte(ZERO + value % 10);
}

/** One code point, as UTF-8. */
export function addGlyph(code: number): void {
  if (code < 0x80) return addByte(code);
  const following = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  addByte((0xff80 >> following | code >> 6 * following) & 0xff);
  for (let shift = 6 * (following - 1); shift >= 0; shift -= 6) {
    addByte(0x80 | code >> shift & 0x3f);
  }
}

/** All that was added since the last call. */
export function takeOutput(): string {
  const text = length === 0 ? "" : decoder.decode(bytes.subarray(0, length));
  length = 0;
  return text;
}
