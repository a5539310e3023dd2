// How our CSV spells what a spreadsheet would misread, and the way back.

const TEAM_GAP = " + ";

/** A leading apostrophe keeps a spreadsheet from reading text as a formula. */
export function guardedText(text: string): string {
  return /^'*\s*[=+\-@]/.test(text) ? `'${text}` : text;
}

export function unguardedText(cell: string): string {
  return /^'+\s*[=+\-@]/.test(cell) ? cell.slice(1) : cell;
}

/** As an ID such as 0123456789 or 12345e6789 does to a spreadsheet, or as it does afterwards. */
export function looksLikeNumber(text: string): boolean {
  return /^\d[\d,.'’ ]*(e[+-]?\d+)?$/i.test(text);
}

/** "ANN + BOB", or JSON for the odd names that this would not give back. */
export function teamCell(team: readonly string[]): string {
  const isPlain = team.every((name) => /^[^\s[]+$/.test(name) && name !== "+");
  return isPlain ? team.join(TEAM_GAP) : JSON.stringify(team);
}

export function teamIn(cell: string): unknown {
  if (!cell.startsWith("[")) return cell.split(TEAM_GAP);
  try {
    return JSON.parse(cell);
  } catch {
    return cell;
  }
}

/** Such as 007, 1/2 or 1E3. */
const NUMERIC_NAME = /^\P{L}*\d\P{L}*$|^\dE\d$/u;

/** A copy of an ID or a name that a spreadsheet would change, in a form that it leaves alone. */
export function keyCell(id: string, name: string): string | undefined {
  if (NUMERIC_NAME.test(name)) return `#${id}(${name})`;
  return looksLikeNumber(id) ? `#${id}` : undefined;
}

export function keyIn(cell = ""): { id: string; name?: string } | undefined {
  const [, id, name] = /^#(.+?)(?:\((.{1,3})\))?$/su.exec(cell) ?? [];
  return id === undefined ? undefined : { id, ...name && { name } };
}
