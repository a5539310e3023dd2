// Lays rows of the score index out as bytes, since joining strings for a million takes a second.
import { MS_A_DAY } from "../engine/daily.ts";
import { padded, printable, shorten, textWidth } from "../graphics/text.ts";
import { localDay, startOfDay } from "../store/calendar.ts";
import { UNDATED } from "../store/scoreboard/entry.ts";
import type { Reading } from "../store/scoreboard/reading.ts";
import type { Player } from "../store/scoreboard/rows.ts";
import { NAME_LENGTH } from "../store/scores.ts";

interface Label {
  bytes: Uint8Array;
  width: number;
  isGuest: boolean;
}

/** The moment in it at which the local day turns, and the local days on either side. */
interface UtcDay {
  turn: number;
  before: Uint8Array;
  after: Uint8Array;
}

const SPACE = 0x20;
const LF = 0x0a;
const ZERO = 0x30;
const DAY_WIDTH = 10;
const LONGEST = { name: 28, id: 64 };
const FULL_BYTES = 8 * 1024;
/** Room for the line that fills the page. What an absurdly long one has beyond that is dropped. */
const SPARE_BYTES = 8 * 1024;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export function bytesOf(text: string): Uint8Array {
  return encoder.encode(text);
}

function labelOf({ name, team = [name], guest = false }: Player): Label {
  const names = shorten(printable(team.join("+")), LONGEST.name);
  const text = guest ? `${padded(names, NAME_LENGTH)}*` : names;
  return { bytes: bytesOf(text), width: textWidth(text), isGuest: guest };
}

export class Page {
  hasShownGuest = false;
  private readonly bytes = new Uint8Array(FULL_BYTES + SPARE_BYTES);
  private length = 0;
  private readonly labels: (Label | undefined)[];
  private readonly days = new Map<number, UtcDay>();
  private readonly noDay = bytesOf(padded("-", DAY_WIDTH));

  constructor(private readonly reading: Reading) {
    this.labels = reading.index.rows.players.map(() => undefined);
  }

  get isFull(): boolean {
    return this.length >= FULL_BYTES;
  }

  /** The lines so far, without the last newline. */
  take(): string {
    const text = decoder.decode(this.bytes.subarray(0, this.length - 1));
    this.length = 0;
    return text;
  }

  endLine(): void {
    this.bytes[this.length++] = LF;
  }

  text(text: Uint8Array): void {
    const { bytes, length } = this;
    for (let at = 0; at < text.length; at++) bytes[length + at] = text[at] ?? 0;
    this.length += text.length;
  }

  spaces(count: number): void {
    for (let left = count; left > 0; left--) this.bytes[this.length++] = SPACE;
  }

  /** At the right of its room. */
  number(value: number, room: number): void {
    if (value < 0 || value >= 1e9) return this.text(bytesOf(`${value}`.padStart(room)));
    let digits = 1;
    for (let limit = 10; value >= limit; limit *= 10) digits++;
    this.spaces(room - digits);
    for (let at = digits - 1, rest = value | 0; at >= 0; at--, rest = rest / 10 | 0) {
      this.bytes[this.length + at] = ZERO + rest % 10;
    }
    this.length += digits;
  }

  nameWidth(row: number): number {
    return this.label(row).width;
  }

  /** Returns its width. */
  name(row: number): number {
    const { bytes, width, isGuest } = this.label(row);
    this.hasShownGuest ||= isGuest;
    this.text(bytes);
    return width;
  }

  day(row: number): void {
    const time = this.reading.index.rows.timeOf(row);
    if (time === UNDATED) return this.text(this.noDay);
    const number = Math.floor(time / MS_A_DAY) | 0;
    const { turn, before, after } = this.days.get(number) ?? this.newDay(number);
    this.text(time < turn ? before : after);
  }

  /** Returns its width. */
  id(row: number): number {
    const count = this.reading.index.rows.copyId(row, this.bytes, this.length);
    this.length += count;
    if (count > 0) return count;
    const id = shorten(printable(this.reading.fetch([row])[0]?.id ?? ""), LONGEST.id);
    this.text(bytesOf(id));
    return textWidth(id);
  }

  private newDay(number: number): UtcDay {
    const start = number * MS_A_DAY;
    const before = localDay(start);
    const turn = before ? startOfDay(before, 1) : Infinity;
    const day = {
      turn,
      before: bytesOf(padded(before, DAY_WIDTH)),
      after: bytesOf(localDay(turn)),
    };
    this.days.set(number, day);
    return day;
  }

  private label(row: number): Label {
    const { rows } = this.reading.index;
    const number = rows.playerOf(row);
    return this.labels[number] ??= labelOf(rows.players[number] ?? { name: "" });
  }
}
