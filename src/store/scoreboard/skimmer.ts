// Reads most lines straight from their bytes, several times as fast as `parseScore`.
//
// Few fields differ from one score to the next, and only those are read. The rest are hashed, into
// one mark for the player and one for the table. A line with a mark that is new, or with anything
// unusual in it, is left to `parseScore`. Once that has accepted it, the mark is known.
import {
  type Entry,
  ID_WORDS,
  LONG_MEDALS,
  medalWorth,
  NO_TICKS,
  PACKED_LEVELS,
  packId,
  UNDATED,
} from "./entry.ts";
import { LONGEST_LINE } from "./lines.ts";
import type { ScoreIndex } from "./score-index.ts";

/** An enum, since the bundler writes its values in place and a constant is looked up each time. */
enum Byte {
  lf = 0x0a,
  cr = 0x0d,
  space = 0x20,
  quote = 0x22,
  comma = 0x2c,
  zero = 0x30,
  colon = 0x3a,
  openList = 0x5b,
  backslash = 0x5c,
  closeList = 0x5d,
  open = 0x7b,
  close = 0x7d,
}

/** What a function that returns a place in the line gives where it cannot go on. */
const STUCK = -1;
const UNKNOWN = -1;
/** Room for this many marks, of which half are used, so that a search soon meets a free slot. */
const SLOTS = 1 << 17;
const MOST_DIGITS = 9;

const bytesOf = (text: string): Uint8Array => new TextEncoder().encode(text);
const NULL = bytesOf("null");
/** A zero stands for any digit. */
const TO_SECONDS = bytesOf('"0000-00-00T00:00:00');
const MILLISECONDS = bytesOf(".000");
const ZONE = bytesOf('Z"');
const WORTHS = Uint8Array.from({ length: 128 }, (_, code) => medalWorth(String.fromCharCode(code)));

function stirred(hash: number, byte: number): number {
  return Math.imul(hash ^ byte, 0x01000193);
}

const keyOf = (name: string): number => bytesOf(name).reduce(stirred, 0);
const [ID, SCORE, DATE, TICKS, EDIT] = ["id", "score", "date", "ticks", "edit"].map(keyOf);
const [MEDALS, NAME, TEAM, GUEST] = ["medals", "name", "team", "guest"].map(keyOf);
const REMOVED = keyOf("removed");

/** A hash of some fields, and the number that it has stood for. */
class Mark {
  private low = 0;
  private high = 0;
  /** For each slot `low`, `high`, and the meaning plus 1. */
  private readonly slots = new Int32Array(3 * SLOTS);
  private known = 0;

  reset(): void {
    this.low = this.high = 0;
  }

  /** Takes in a field whose value starts at `from`, and returns where that ends. */
  add(key: number, bytes: Uint8Array, from: number): number {
    let low = stirred(this.low, key);
    let high = Math.imul(this.high ^ this.high >>> 15 ^ key, 0x5f356495);
    let isInText = false;
    let isInList = false;
    for (let at = from; at < bytes.length; at++) {
      const byte = bytes[at] ?? 0;
      if (byte < Byte.space || byte === Byte.backslash) break;
      if (byte === Byte.quote) isInText = !isInText;
      else if (!isInText) {
        if (byte === Byte.open || (byte === Byte.openList && isInList)) break;
        if (byte === Byte.openList || byte === Byte.closeList) isInList = byte === Byte.openList;
        else if (byte === Byte.close || (byte === Byte.comma && !isInList)) {
          this.low = low;
          this.high = high;
          return at;
        }
      }
      low = stirred(low, byte);
      high = Math.imul(high ^ high >>> 15 ^ byte, 0x5f356495);
    }
    return STUCK;
  }

  get meaning(): number {
    return (this.slots[this.slot() + 2] ?? 0) - 1;
  }

  /** Says whether it was new, and there was room for it. */
  learn(meaning: number): boolean {
    if (this.meaning !== UNKNOWN || this.known === SLOTS / 2) return false;
    this.slots.set([this.low, this.high, meaning + 1], this.slot());
    this.known++;
    return true;
  }

  private slot(): number {
    const { slots, low, high } = this;
    for (let slot = high >>> 15;; slot++) {
      const at = 3 * (slot & SLOTS - 1);
      if (slots[at + 2] === 0 || (slots[at] === low && slots[at + 1] === high)) return at;
    }
  }
}

function isDigit(byte = 0): boolean {
  return byte >= Byte.zero && byte <= Byte.zero + 9;
}

function matches(bytes: Uint8Array, from: number, pattern: Uint8Array): boolean {
  for (let at = 0; at < pattern.length; at++) {
    const byte = bytes[from + at];
    if (pattern[at] === Byte.zero ? !isDigit(byte) : byte !== pattern[at]) return false;
  }
  return true;
}

function numberAt(bytes: Uint8Array, from: number, to: number): number {
  let number = 0;
  for (let at = from; at < to; at++) number = number * 10 + (bytes[at] ?? 0) - Byte.zero;
  return number;
}

function endOfCount(bytes: Uint8Array, from: number): number {
  let at = from;
  while (isDigit(bytes[at])) at++;
  const isSound = at > from && at - from <= (bytes[from] === Byte.zero ? 1 : MOST_DIGITS);
  return isSound ? at : STUCK;
}

/** Of ASCII between quotes, with nothing escaped. */
function endOfText(bytes: Uint8Array, from: number): number {
  if (bytes[from] !== Byte.quote) return STUCK;
  for (let at = from + 1; at < bytes.length; at++) {
    const byte = bytes[at] ?? 0;
    if (byte === Byte.quote) return at + 1;
    if (byte < Byte.space || byte >= 0x7f || byte === Byte.backslash) break;
  }
  return STUCK;
}

function medalsAt(bytes: Uint8Array, from: number, to: number): number {
  if (to - from > PACKED_LEVELS) return LONG_MEDALS;
  let bits = 0;
  for (let at = from; at < to; at++) bits |= (WORTHS[bytes[at] ?? 0] ?? 0) << 2 * (at - from);
  return bits;
}

export class Skimmer {
  private readonly player = new Mark();
  private readonly table = new Mark();
  /** By the meaning of a table's mark. */
  private readonly tables: number[] = [];
  private readonly levels: string[] = [];
  private readonly entry: Entry = {
    id: new Int32Array(ID_WORDS),
    table: 0,
    level: "",
    player: 0,
    points: 0,
    time: UNDATED,
    ticks: NO_TICKS,
    edit: 0,
    medals: 0,
  };
  /** Where the line is that the marks were taken from. */
  private markedAt = STUCK;
  /** The last day that was read, as YYYYMMDD, and its first moment. */
  private day = 0;
  private midnight = NaN;

  constructor(private readonly index: ScoreIndex) {}

  /** Adds the line at `bytes[from]` to the index and returns where its LF is, or else -1. */
  readonly read = (bytes: Uint8Array, from: number, offset: number): number => {
    const end = this.readFields(bytes, from);
    const isWhole = end !== STUCK && end - from <= LONGEST_LINE;
    this.markedAt = isWhole ? offset : STUCK;
    const player = this.player.meaning;
    const table = this.table.meaning;
    if (!isWhole || player === UNKNOWN || table === UNKNOWN) return STUCK;
    const { entry } = this;
    entry.player = player;
    entry.table = this.tables[table] ?? 0;
    entry.level = this.levels[table] ?? "";
    this.index.add(entry, offset, end - from);
    return end;
  };

  /** Takes note of what the line at `offset` has turned out to say. */
  learn(offset: number, { player, table, level }: Entry): void {
    if (offset !== this.markedAt) return;
    this.player.learn(player);
    if (!this.table.learn(this.tables.length)) return;
    this.tables.push(table);
    this.levels.push(level);
  }

  private readFields(bytes: Uint8Array, from: number): number {
    if (bytes[from] !== Byte.open) return STUCK;
    const { entry } = this;
    this.player.reset();
    this.table.reset();
    entry.time = UNDATED;
    entry.ticks = NO_TICKS;
    entry.edit = entry.medals = 0;
    let hasId = false;
    let hasScore = false;
    let at = from;
    do {
      if (bytes[++at] === Byte.space) at++;
      if (bytes[at++] !== Byte.quote) return STUCK;
      let key = 0;
      for (let byte; (byte = bytes[at++] ?? 0) !== Byte.quote; key = stirred(key, byte)) {
        if (byte < Byte.space || byte === Byte.backslash) return STUCK;
      }
      if (bytes[at++] !== Byte.colon) return STUCK;
      at = this.readValue(key, bytes, bytes[at] === Byte.space ? at + 1 : at);
      if (at === STUCK) return STUCK;
      hasId ||= key === ID;
      hasScore ||= key === SCORE;
    } while (bytes[at] === Byte.comma);
    if (!hasId || !hasScore || bytes[at++] !== Byte.close) return STUCK;
    if (bytes[at] === Byte.cr) at++;
    return bytes[at] === Byte.lf ? at : STUCK;
  }

  private readValue(key: number, bytes: Uint8Array, from: number): number {
    const { entry } = this;
    if (key === ID || key === MEDALS) {
      const end = endOfText(bytes, from);
      if (end === STUCK) return STUCK;
      if (key === ID) packId(bytes, from + 1, end - 1, entry.id);
      else entry.medals = medalsAt(bytes, from + 1, end - 1);
      return end;
    }
    if (key === SCORE || key === TICKS || key === EDIT) {
      const end = endOfCount(bytes, from);
      const count = numberAt(bytes, from, end);
      if (key === SCORE) entry.points = count;
      else if (key === TICKS) entry.ticks = count;
      else entry.edit = count;
      return end;
    }
    if (key === DATE) return this.readDate(bytes, from);
    if (key === REMOVED) return STUCK;
    const isPlayers = key === NAME || key === TEAM || key === GUEST;
    return (isPlayers ? this.player : this.table).add(key, bytes, from);
  }

  private readDate(bytes: Uint8Array, from: number): number {
    this.entry.time = UNDATED;
    if (matches(bytes, from, NULL)) return from + NULL.length;
    const fraction = from + TO_SECONDS.length;
    const zone = matches(bytes, fraction, MILLISECONDS) ? fraction + MILLISECONDS.length : fraction;
    if (!matches(bytes, from, TO_SECONDS) || !matches(bytes, zone, ZONE)) return STUCK;
    const day = numberAt(bytes, from + 1, from + 5) * 10_000 +
      numberAt(bytes, from + 6, from + 8) * 100 + numberAt(bytes, from + 9, from + 11);
    if (day !== this.day) this.turnTo(day);
    const hours = numberAt(bytes, from + 12, from + 14);
    const minutes = numberAt(bytes, from + 15, from + 17);
    const seconds = numberAt(bytes, from + 18, from + 20);
    if (hours > 23 || minutes > 59 || seconds > 59 || Number.isNaN(this.midnight)) return STUCK;
    this.entry.time = this.midnight + ((hours * 60 + minutes) * 60 + seconds) * 1000 +
      numberAt(bytes, fraction + 1, zone);
    return zone + ZONE.length;
  }

  private turnTo(day: number): void {
    const [year, month, date] = [Math.floor(day / 10_000), Math.floor(day / 100) % 100, day % 100];
    const isUsual = year >= 1970 && month >= 1 && month <= 12 && date >= 1 && date <= 31;
    this.day = day;
    this.midnight = isUsual ? Date.UTC(year, month - 1, date) : NaN;
  }
}
