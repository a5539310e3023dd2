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
    const text = new TextDecoder("latin1").decode(bytes);
    const isJoined = (text.match(/game ?[:=]/gi)?.length ?? 0) > 1;
    return isJoined ? decodeEachLine(bytes) : text.replace(/^ï»¿/, "");
  }
}

/** Files that have been joined need not have been saved alike. */
function decodeEachLine(bytes: Uint8Array): string {
  const [utf8, latin1] = [new TextDecoder("utf-8", { ignoreBOM: true }), new TextDecoder("latin1")];
  const lines: string[] = [];
  for (let start = 0; start < bytes.length;) {
    const line = bytes.subarray(start, start = bytes.indexOf(0x0a, start) + 1 || bytes.length);
    const text = utf8.decode(line);
    lines.push(text.includes("\ufffd") ? latin1.decode(line).replace("ï»¿", "\ufeff") : text);
  }
  return lines.join("");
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
