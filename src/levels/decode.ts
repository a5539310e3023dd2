function guessEncoding(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  // Without a byte-order mark, UTF-16 gives itself away by a zero beside each ASCII character.
  if (first && second === 0 && bytes[3] === 0) return "utf-16le";
  if (first === 0 && second && bytes[2] === 0) return "utf-16be";
  return "utf-8";
}

function decode(bytes: Uint8Array): string {
  const encoding = guessEncoding(bytes);
  try {
    return new TextDecoder(encoding, { fatal: encoding === "utf-8" }).decode(bytes);
  } catch {
    return new TextDecoder("latin1").decode(bytes).replace(/^ï»¿/, "");
  }
}

/** The lines of a text file, with its no-break spaces as they were saved. */
export function savedLines(bytes: Uint8Array): string[] {
  return decode(bytes).replace(/^\ufeff+/, "").replace(/\x1a$/, "").split(/\r{0,2}\n|\r/);
}

export function withPlainSpaces(line: string): string {
  return line.replace(/[\u00a0\u2007\u202f]/g, " ");
}

/** The lines of a text file, whichever editor and system saved it. */
export function decodeLines(bytes: Uint8Array): string[] {
  return savedLines(bytes).map(withPlainSpaces);
}
