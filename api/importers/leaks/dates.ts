import { storableTime } from '../storable';

const ISO =
  /^(\d{4})(?:[-/.](\d\d?)(?:[-/.](\d\d?))?)?(?:[ T](\d\d?:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|UTC|[+-]\d\d:?\d\d)?)?$/i;
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4})(?:,? \d\d?:\d\d.*)?$/;
const WORDED = /^(\d\d?[ -][a-z]{3,9}\.?|[a-z]{3,9}\.? \d\d?),?[ -]\d{4}$/i;

const UNKNOWN = { problem: 'Its date is not understood. Write it as 2024-03-31.' };

type Reading = { time: string | null } | { problem: string };

function timeOf(year: number, month: number, day: number, clock = '0:00', zone = 'Z'): Reading {
  // Some providers write the year 1, or zeros, for "unknown".
  if (year <= 1970) return { time: null };
  const date = new Date(Date.UTC(year, month - 1, day));
  if (date.getUTCMonth() !== month - 1) return UNKNOWN;
  const text = `${date.toISOString().slice(0, 11)}${clock.replace(/^\d:/, '0$&')}${zone.replace(/utc|z/i, 'Z')}`;
  const time = storableTime(Date.parse(text));
  return time ? { time } : UNKNOWN;
}

/** A problem never quotes the text, which in a shifted row may be a password. */
export function readDate(text: string): Reading {
  if (/^(|null|none|n\/a|unknown|-)$/i.test(text)) return { time: null };
  if (/^\d{9,10}(\d{3})?$/.test(text))
    return { time: storableTime(Number(text) * (text.length > 10 ? 1 : 1000)) };
  const iso = ISO.exec(text);
  if (iso) return timeOf(Number(iso[1]), Number(iso[2] ?? 1), Number(iso[3] ?? 1), iso[4], iso[5]);
  const yearLast = YEAR_LAST.exec(text);
  if (yearLast) {
    const [first, second, year] = [Number(yearLast[1]), Number(yearLast[3]), Number(yearLast[4])];
    if (first > 12 || first === second || yearLast[2] === '.') return timeOf(year, second, first);
    if (second > 12) return timeOf(year, first, second);
    return { problem: 'Its date could be day first or month first. Write it as 2024-03-31.' };
  }
  const time = WORDED.test(text) ? storableTime(Date.parse(`${text} 00:00 UTC`)) : null;
  return time ? { time } : UNKNOWN;
}
