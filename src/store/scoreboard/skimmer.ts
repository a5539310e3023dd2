// Reads most lines straight from their bytes, several times as fast as `parseScore`.
//
// Few fields differ from one score to the next, and only those are read. The rest go into
// one hash for the player and one for the table. A line with a hash that is new, or with anything
// unusual in it, is left to `parseScore`. Once that has accepted it, the hash is known.
import {
  type Entry,
  ID_WORDS,
  LONG_MEDALS,
  medalWorth,
  NO_ORDER,
  NO_TICKS,
  PACKED_LEVELS,
  packId,
  UNDATED,
} from "./entry.ts";
import { FieldHash, UNKNOWN } from "./field-hash.ts";
import { LONGEST_LINE } from "./lines.ts";
import type { ScoreIndex } from "./score-index.ts";

// These are enums, since the bundler writes their values in place and looks a constant up each time.
enum Byte {
  lf = 0x0a,
  cr = 0x0d,
  space = 0x20,
  quote = 0x22,
  comma = 0x2c,
  dash = 0x2d,
  stop = 0x2e,
  zero = 0x30,
  colon = 0x3a,
  t = 0x54,
  z = 0x5a,
  backslash = 0x5c,
  closeList = 0x5d,
  open = 0x7b,
  close = 0x7d,
}

/** Four bytes of text as one little-endian number. A key's are its first, with `":` after `id`. */
enum Text {
  id = 0x3a226469,
  score = 0x726f6373,
  date = 0x65746164,
  ticks = 0x6b636974,
  edit = 0x74696465,
  order = 0x6564726f,
  medals = 0x6164656d,
  name = 0x656d616e,
  team = 0x6d616574,
  guest = 0x73657567,
  removed = 0x6f6d6572,
  null = 0x6c6c756e,
}

/** What a function that returns a place in the line gives where it cannot go on. */
const STUCK = -1;
const MOST_DIGITS = 9;
/** More than any key and date, so that reading ahead never leaves the buffer. */
const MARGIN = 48;
const WORTHS = Uint8Array.from({ length: 128 }, (_, code) => medalWorth(String.fromCharCode(code)));

/** The number in two bytes, or one far out of any range. */
function twoDigits(bytes: Uint8Array, at: number): number {
  const tens = (bytes[at] ?? 0) ^ Byte.zero;
  const ones = (bytes[at + 1] ?? 0) ^ Byte.zero;
  return tens > 9 || ones > 9 ? 99_999 : tens * 10 + ones;
}

/** Where the value starts, if the key at `at` goes on after four letters with just `rest`. */
function valueAt(bytes: Uint8Array, at: number, rest: string): number {
  let end = at + 5;
  for (let letter = 0; letter < rest.length; letter++) {
    if (bytes[end++] !== rest.charCodeAt(letter)) return STUCK;
  }
  return bytes[end] === Byte.space ? end + 1 : end;
}

/** Of ASCII between quotes, with nothing escaped. */
function endOfText(bytes: Uint8Array, from: number): number {
  if (from === STUCK || bytes[from] !== Byte.quote) return STUCK;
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
  private readonly player = new FieldHash();
  private readonly table = new FieldHash();
  /** By the meaning of a table's hash. */
  private readonly tables: number[] = [];
  private readonly levels: string[] = [];
  private readonly entry: Entry = {
    id: new Int32Array(ID_WORDS),
    table: 0,
    level: "",
    player: 0,
    points: 0,
    time: UNDATED,
    order: NO_ORDER,
    ticks: NO_TICKS,
    edit: 0,
    medals: 0,
  };
  private bytes: Uint8Array = new Uint8Array();
  private words = new DataView(this.bytes.buffer);
  /** Where the line is that the hashes were taken from. */
  private hashedAt = STUCK;
  /** The last whole number that was read. */
  private count = 0;
  /** The last day that was read, as YYYYMMDD, and its first moment. */
  private day = 0;
  private midnight = NaN;

  constructor(private readonly index: ScoreIndex) {}

  /** Adds the line at `bytes[from]` to the index and returns where its LF is, or else -1. */
  readonly read = (bytes: Uint8Array, from: number, offset: number): number => {
    if (bytes !== this.bytes) {
      this.bytes = bytes;
      this.words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    }
    const end = this.readFields(from);
    const isWhole = end !== STUCK && end - from <= LONGEST_LINE;
    this.hashedAt = isWhole ? offset : STUCK;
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
    const { name = "", team = [] } = this.index.rows.players[player] ?? {};
    // A comma would have cut the name in two, and left a part of it out of the player's hash.
    if (offset !== this.hashedAt || [name, ...team].some((each) => each.includes(","))) return;
    this.player.learn(player);
    if (!this.table.learn(this.tables.length)) return;
    this.tables.push(table);
    this.levels.push(level);
  }

  private readFields(from: number): number {
    const { bytes, entry } = this;
    if (bytes[from] !== Byte.open) return STUCK;
    this.player.reset();
    this.table.reset();
    entry.time = UNDATED;
    entry.order = NO_ORDER;
    entry.ticks = NO_TICKS;
    entry.edit = entry.medals = 0;
    // Neither can be read as that, so they show a line that lacks one.
    entry.id[0] = -2;
    entry.points = -1;
    let at = from;
    do {
      if (bytes[++at] === Byte.space) at++;
      at = at + MARGIN > bytes.length ? STUCK : this.readField(at);
      if (at === STUCK) return STUCK;
    } while (bytes[at] === Byte.comma);
    if (entry.id[0] === -2 || entry.points === -1 || bytes[at++] !== Byte.close) return STUCK;
    if (bytes[at] === Byte.cr) at++;
    return bytes[at] === Byte.lf ? at : STUCK;
  }

  /** From the quote before its key, and returns where it ends. */
  private readField(at: number): number {
    const { bytes, words, entry } = this;
    let end: number;
    switch (bytes[at] === Byte.quote ? words.getInt32(at + 1, true) : 0) {
      case Text.id:
        return this.readId(valueAt(bytes, at, ""));
      case Text.score:
        end = this.readCount(valueAt(bytes, at, 'e":'));
        entry.points = this.count;
        return end;
      case Text.ticks:
        end = this.readCount(valueAt(bytes, at, 's":'));
        entry.ticks = this.count;
        return end;
      case Text.edit:
        end = this.readCount(valueAt(bytes, at, '":'));
        entry.edit = this.count;
        return end;
      case Text.order:
        end = this.readCount(valueAt(bytes, at, 'r":'));
        entry.order = this.count;
        return end;
      case Text.date:
        return this.readDate(valueAt(bytes, at, '":'));
      case Text.medals:
        return this.readMedals(valueAt(bytes, at, 'ls":'));
      case Text.name:
      case Text.guest:
        return this.player.add(words, at, bytes.length);
      case Text.team:
        return this.readTeam(at);
      case Text.removed:
        return STUCK;
      default:
        return this.table.add(words, at, bytes.length);
    }
  }

  private readId(from: number): number {
    const end = endOfText(this.bytes, from);
    if (end !== STUCK) packId(this.bytes, from + 1, end - 1, this.entry.id);
    return end;
  }

  private readMedals(from: number): number {
    const end = endOfText(this.bytes, from);
    if (end !== STUCK) this.entry.medals = medalsAt(this.bytes, from + 1, end - 1);
    return end;
  }

  private readTeam(from: number): number {
    const { bytes, words } = this;
    let at = this.player.add(words, from, bytes.length);
    while (at !== STUCK && bytes[at] === Byte.comma && bytes[at - 1] !== Byte.closeList) {
      at = this.player.add(words, at + 1, bytes.length);
    }
    return at !== STUCK && bytes[at - 1] === Byte.closeList ? at : STUCK;
  }

  private readCount(from: number): number {
    if (from === STUCK) return STUCK;
    const { bytes } = this;
    const last = from + (bytes[from] === Byte.zero ? 1 : MOST_DIGITS);
    let count = 0;
    let at = from;
    for (let digit; at < last && (digit = (bytes[at] ?? 0) ^ Byte.zero) <= 9; at++) {
      count = count * 10 + digit;
    }
    this.count = count;
    return at === from ? STUCK : at;
  }

  /** "2026-12-25T08:40:00.000Z" with or without its milliseconds, or null. */
  private readDate(from: number): number {
    const { bytes, entry } = this;
    entry.time = UNDATED;
    if (from === STUCK) return STUCK;
    if (this.words.getInt32(from, true) === Text.null) return from + 4;
    const isFine = bytes[from + 20] === Byte.stop;
    const zone = from + (isFine ? 24 : 20);
    const isShaped = bytes[from] === Byte.quote && bytes[from + 5] === Byte.dash &&
      bytes[from + 8] === Byte.dash && bytes[from + 11] === Byte.t &&
      bytes[from + 14] === Byte.colon && bytes[from + 17] === Byte.colon &&
      bytes[zone] === Byte.z && bytes[zone + 1] === Byte.quote;
    const year = twoDigits(bytes, from + 1) * 100 + twoDigits(bytes, from + 3);
    const month = twoDigits(bytes, from + 6);
    const date = twoDigits(bytes, from + 9);
    const hours = twoDigits(bytes, from + 12);
    const minutes = twoDigits(bytes, from + 15);
    const seconds = twoDigits(bytes, from + 18);
    const milliseconds = isFine
      ? twoDigits(bytes, from + 21) * 10 + twoDigits(bytes, from + 22) % 10
      : 0;
    const isSound = isShaped && year >= 1970 && year <= 9999 && month >= 1 && month <= 12 &&
      date >= 1 && date <= 31 && hours <= 23 && minutes <= 59 && seconds <= 59 &&
      (!isFine || (milliseconds <= 999 && twoDigits(bytes, from + 22) <= 99));
    if (!isSound) return STUCK;
    const day = (year * 100 + month) * 100 + date;
    if (day !== this.day) this.midnight = Date.UTC(year, month - 1, date);
    this.day = day;
    entry.time = this.midnight + ((hours * 60 + minutes) * 60 + seconds) * 1000 + milliseconds;
    return zone + 2;
  }
}
