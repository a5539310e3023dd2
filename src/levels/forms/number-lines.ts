// Sizes, counts and rulers above or under a grid. Digits are also teleports and fires.

const LABELS =
  /width|height|wide|high|tall|rows?|col(?:umn)?s?|size|dim(?:ension)?s?|by|[whx×]|\b[nmrcy](?=\s*[=:])/gi;
const LONGEST = 300;

export function isNumberLine(line: string): boolean {
  return line.length <= LONGEST && /\d/.test(line) &&
    /^(\s*#\s)?[-\d\s,;:=*/()[\]]*$/.test(line.replace(LABELS, " "));
}

/** Whether it holds a character that is no game's glyph. `H` is one. */
const isLabelled = (line: string): boolean => /[a-zA-GI-Z×;=*/()[\]]/.test(line);

export function givesSize(lines: readonly string[], width: number, height: number): boolean {
  const numbers = lines.join(" ").match(/\d+/g)?.map(Number) ?? [];
  const [a, b] = numbers;
  return width > 3 && numbers.length <= 3 &&
    ((a === width && b === height) || (a === height && b === width));
}

/**
 * How many of the number lines at one end of a grid are no rows of it. `lines` begins with the
 * outermost, and `rows` with the row next to them.
 */
export function countNotes(lines: readonly string[], rows: readonly string[]): number {
  const drawn = rows.join("");
  const isMaze = /[.oP]/.test(drawn);
  const hasTwin = (digit: string): boolean => drawn.split(digit).length === 2;
  const leadsIn = (line: string): boolean =>
    isMaze && !drawn.includes("%") && !isLabelled(line) && (line.match(/\d/g) ?? []).every(hasTwin);
  const firstRow = lines.findIndex(leadsIn);
  const most = firstRow < 0 ? lines.length : firstRow;
  const edge = rows[0] ?? "";
  if (isMaze && /^[#%E ]*$/.test(edge) && /[#%]{2}/.test(edge)) return most;
  const width = rows.reduce((widest, row) => Math.max(widest, [...row].length), 0);
  const labelled = lines.findLastIndex(isLabelled) + 1;
  const sized = [1, 2].find((count) =>
    count <= most && givesSize(lines.slice(0, count), width, rows.length + lines.length - count)
  );
  return Math.max(labelled, sized ?? 0);
}

/** The rows of a maze whose digits are all teleports, one of which the player can walk to. */
export function rowsWithTeleports(rows: readonly string[]): Set<number> {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  if (Math.max(width, rows.length) > LONGEST) return new Set();
  const cells = rows.map((row) => row.padEnd(width)).join("");
  const reached = new Set(cells.includes("P") ? [cells.indexOf("P")] : []);
  const found = new Set<number>();
  const isTeleport = (glyph: string): boolean =>
    /[1-9]/.test(glyph) && cells.split(glyph).length === 3;
  for (const at of reached) {
    const [glyph, x] = [cells.charAt(at), at % width];
    const next = [at - x + (x + 1) % width, at - x + (x + width - 1) % width];
    next.push((at + width) % cells.length, (at + cells.length - width) % cells.length);
    if (isTeleport(glyph)) {
      found.add(Math.floor(at / width));
      next.push(cells.indexOf(glyph), cells.lastIndexOf(glyph));
    }
    for (const each of next) if (!"#%".includes(cells.charAt(each))) reached.add(each);
  }
  return new Set([...found].filter((y) => rows[y]?.match(/\d/g)?.every(isTeleport)));
}
