import { DAY_MS } from '../platform/time';
import { storableTime } from './storable';

export const DATE_ORDERS = ['day-first', 'month-first'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6}\.?,? /i;
const CLOCK = /(?:T|,? (?:at )?)(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d{1,9}))?)?(?: ?([ap])\.?m\.?)?/i;
const ZONE = /^ ?(?:Z|UTC|GMT)?(?:([+-])(\d\d)(?::?(\d\d))?)?$/i;

const YEAR_FIRST = /^(\d{4})(?:[-/.](\d\d?)(?:[-/.](\d\d?))?)?$|^(\d{4})(\d\d)(\d\d)$/;
/** With dashes, two digits at the end may as well be the day. */
const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|(?<!-)\d\d)$/;
const DAY_THEN_NAME =
  /^(?<day>\d\d?)(?:st|nd|rd|th|\.)?[ /-]?(?<name>[a-z]{3,9})\.?,?[ /-]?(?<year>\d{4}|\d\d)$/i;
const NAME_THEN_DAY =
  /^(?<name>[a-z]{3,9})\.?[ /-](?<day>\d\d?)(?:st|nd|rd|th)?,?[ /-](?<year>\d{4}|\d\d)$/i;
const MONTHS =
  'january february march april may june july august september october november december'.split(
    ' ',
  );

/** A spreadsheet counts days from the end of 1899. */
const SERIAL_OF_1970 = 25_569;

const UNKNOWN = { problem: 'Its date is not understood. Write it as 2024-03-31.' };
const AMBIGUOUS = {
  problem: 'Its date could be day first or month first. Write it as 2024-03-31.',
};

export type DateReading = { time: string | null } | { problem: string };
type Day = [year: number, month: number, day: number];

/** Parts a text into its date, and the milliseconds from that date's start in UTC. NaN if they are wrong. */
function splitClock(text: string): { date: string; offset: number } {
  const plain = text.trim().replace(/\s+/g, ' ').replace(WEEKDAY, '');
  const clock = CLOCK.exec(plain);
  if (!clock) return { date: plain, offset: 0 };
  const [whole, hour, minute, second = '0', fraction = '0', half] = clock;
  // C's `asctime`, which Nessus writes, has the year after the time.
  const [, after = '', year = ''] =
    /^(.*?)( \d{4})?$/.exec(plain.slice(clock.index + whole.length)) ?? [];
  const zone = ZONE.exec(after);
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hour);
  const ahead =
    (Number(zone?.[2] ?? 0) * 60 + Number(zone?.[3] ?? 0)) * (zone?.[1] === '-' ? -1 : 1);
  const seconds = (hours * 60 + Number(minute) - ahead) * 60 + Number(second);
  const isValid =
    zone && Number(hour) <= (half ? 12 : 23) && Number(minute) < 60 && Number(second) <= 60;
  return {
    date: plain.slice(0, clock.index) + year,
    offset: isValid ? seconds * 1000 + Number(fraction.padEnd(3, '0').slice(0, 3)) : NaN,
  };
}

function yearOf(digits = ''): number {
  return Number(digits) + (digits.length > 2 ? 0 : Number(digits) < 70 ? 2000 : 1900);
}

/** What a date such as 03/04/2025 says of its own order. Undefined when the order does not matter. */
export function orderIn(text: string): DateOrder | 'either' | undefined {
  const [, first, separator, second] = YEAR_LAST.exec(splitClock(text.slice(0, 100)).date) ?? [];
  const [a, b] = [Number(first), Number(second)];
  if (!separator || a === b || (a > 12 && b > 12)) return undefined;
  if (b > 12) return 'month-first';
  // No country writes the month first with dots.
  return a > 12 || separator === '.' ? 'day-first' : 'either';
}

function dayIn(date: string, order: DateOrder | 'either' | undefined): Day | undefined {
  const iso = YEAR_FIRST.exec(date)?.slice(1).filter(Boolean).map(Number);
  if (iso) return [iso[0] ?? 0, iso[1] ?? 1, iso[2] ?? 1];
  const [, first, , second, year] = YEAR_LAST.exec(date) ?? [];
  if (year) {
    const [month, day] = order === 'month-first' ? [first, second] : [second, first];
    return [yearOf(year), Number(month), Number(day)];
  }
  const worded = (DAY_THEN_NAME.exec(date) ?? NAME_THEN_DAY.exec(date))?.groups;
  const month = MONTHS.findIndex((name) => name.startsWith(worded?.name?.toLowerCase() ?? '?'));
  return month < 0 ? undefined : [yearOf(worded?.year), month + 1, Number(worded?.day)];
}

/**
 * A time with no zone is UTC. A problem never quotes the text, which in a shifted row may be a
 * password.
 */
export function readDate(text: string, given?: DateOrder): DateReading {
  if (/^(|null|none|n\/a|unknown|never|-)$/i.test(text)) return { time: null };
  if (text.length > 100) return UNKNOWN;
  if (/^\d{9,10}(\d{3}|\.\d+)?$/.test(text))
    return { time: storableTime(Number(text) * (Number(text) > 1e11 ? 1 : 1000)) };
  if (/^[3-6]\d{4}([.,]\d+)?$/.test(text)) {
    const time = (Number(text.replace(',', '.')) - SERIAL_OF_1970) * DAY_MS;
    return { time: storableTime(Math.round(time / 1000) * 1000) };
  }
  const order = given ?? orderIn(text);
  if (order === 'either') return AMBIGUOUS;
  const { date, offset } = splitClock(text);
  const [year, month, day] = dayIn(date, order) ?? [NaN, 0, 0];
  // Some providers write the year 1, or zeros, for "unknown".
  if (year <= 1970) return { time: null };
  const start = new Date(Date.UTC(year, month - 1, day));
  const time = start.getUTCMonth() === month - 1 ? storableTime(start.getTime() + offset) : null;
  return time ? { time } : UNKNOWN;
}

/** For a scanner's own time, without which a finding is still worth having. */
export function timeIn(text: string | undefined): string | null {
  const reading = readDate(text?.trim() ?? '');
  return 'time' in reading ? reading.time : null;
}
