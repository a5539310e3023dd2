// Dates as spreadsheets respell them: 25/12/2026 08:40, 12/25/26, 25.12.2026, 25 Dec 2026, 46381.36.
import { dayNumber, MS_A_DAY } from "../../engine/daily.ts";

export const DATE_ORDERS = ["dmy", "mdy"] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** What a text means where the day is written first, and where the month is. As ISO 8601. */
type Readings = Partial<Record<DateOrder, string>>;

/** A spreadsheet's number for the first day of 1970. */
const SERIAL_OF_1970 = 25569;
const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const ISO = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z$/;
const TIME =
  /(?:T|,? +(?:at )?)(\d\d?):(\d\d)(?::(\d\d(?:[.,]\d+)?))? ?(?:([ap])\.?m\.?)? ?(?:Z|UTC|GMT)?(?:([+-])(\d\d):?(\d\d)?)?$/i;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? +/i;

/** Milliseconds from midnight UTC. We export UTC, so a time with no zone is that. */
function timeOfDay([, hour, minute, second = "0", half, sign, ...zone]: RegExpExecArray): number {
  const seconds = Number(second.replace(",", "."));
  if (Number(hour) > (half ? 12 : 23) || Number(minute) > 59 || seconds >= 60) return NaN;
  const hours = half ? Number(hour) % 12 + (half.toLowerCase() === "p" ? 12 : 0) : Number(hour);
  const ahead = (Number(zone[0] ?? 0) * 60 + Number(zone[1] ?? 0)) * (sign === "-" ? -1 : 1);
  return Math.round(((hours * 60 + Number(minute) - ahead) * 60 + seconds) * 1000);
}

function dayFrom(year = "", month = "", day = ""): number {
  const century = year.length === 2 ? "20" : "";
  return dayNumber(`${century}${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`);
}

/** Days since 1970 with the day first and with the month first. NaN where there is no such day. */
function daysIn(text: string): [number, number] {
  const parts = text.replace(WEEKDAY, "").replace(/(?<=\d)(st|nd|rd|th)\b/, "")
    .split(/[\s,./\-年月日]+/).filter(Boolean);
  const named = parts.findIndex((part) => MONTHS.includes(part.slice(0, 3).toLowerCase()));
  if (named >= 0) {
    parts[named] = `${MONTHS.indexOf(parts[named]?.slice(0, 3).toLowerCase() ?? "") + 1}`;
  }
  const [first = "", second, third] = parts;
  const only = (day: number): [number, number] => [day, day];
  if (parts.length !== 3) return only(NaN);
  if (first.length === 4) return only(dayFrom(first, second, third));
  const [dayFirst, monthFirst] = [dayFrom(third, second, first), dayFrom(third, first, second)];
  if (named === 0) return only(monthFirst);
  // No country writes the month first between full stops.
  if (named === 1 || (text.includes(".") && !Number.isNaN(dayFirst))) return only(dayFirst);
  return [dayFirst, monthFirst];
}

/** A day with no time is taken at noon, which is that day nearly everywhere. */
export function readingsOf(text: string): Readings {
  if (ISO.test(text)) {
    return Number.isNaN(dayNumber(text.slice(0, 10))) ? {} : { dmy: text, mdy: text };
  }
  const iso = (time: number): string | undefined =>
    Number.isNaN(time) ? undefined : new Date(time).toISOString();
  if (/^[3-6]\d{4}([.,]\d+)?$/.test(text)) {
    const days = Number(text.replace(",", ".")) - SERIAL_OF_1970 + (/[.,]/.test(text) ? 0 : 0.5);
    const moment = iso(Math.round(days * MS_A_DAY));
    return { dmy: moment, mdy: moment };
  }
  const time = TIME.exec(text);
  const [dmy, mdy] = daysIn(text.slice(0, time?.index))
    .map((day) => iso(day * MS_A_DAY + (time ? timeOfDay(time) : MS_A_DAY / 2)));
  return { dmy, mdy };
}

/** The order that a text gives away, by making sense in no other. */
export function orderShownBy({ dmy, mdy }: Readings): DateOrder | undefined {
  return dmy && !mdy ? "dmy" : mdy && !dmy ? "mdy" : undefined;
}

/** A daily was played on its day or just after, so a date that is certain tells how to read that. */
export function orderShownByDaily(day: Readings, date: Readings): DateOrder | undefined {
  if (date.dmy === undefined || date.dmy !== date.mdy) return undefined;
  const near = (reading?: string): string | undefined =>
    Math.abs(Date.parse(reading ?? "") - Date.parse(date.dmy ?? "")) < 2 * MS_A_DAY
      ? reading
      : undefined;
  return orderShownBy({ dmy: near(day.dmy), mdy: near(day.mdy) });
}
