export const DAY_MS = 86_400_000;

/** Times are ISO 8601 strings in UTC throughout the API, so they compare as text. */
export function now(): string {
  return new Date().toISOString();
}

export function addDays(time: string, days: number): string {
  return new Date(Date.parse(time) + days * DAY_MS).toISOString();
}

export function dayOf(time: string): string {
  return time.slice(0, 10);
}

export function addMinutes(time: string, minutes: number): string {
  return new Date(Date.parse(time) + minutes * 60_000).toISOString();
}

/** The same day of the month where there is one, and else its last. */
export function addMonths(time: string, months: number): string {
  const date = new Date(time);
  const day = date.getUTCDate();
  date.setUTCMonth(date.getUTCMonth() + months + 1, 0);
  date.setUTCDate(Math.min(day, date.getUTCDate()));
  return date.toISOString();
}

const LONG_DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

/** The day of a time, as "3 March 2026". */
export function longDate(time: string): string {
  return LONG_DATE.format(new Date(time));
}
