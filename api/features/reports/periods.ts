import { addDays, DAY_MS, dayOf, longDate } from '../../platform/time';

const WEEK_MS = 7 * DAY_MS;

export interface Period {
  period_start: string;
  /** Its last moment. */
  period_end: string;
}

export function periodOfDays(first: string, last: string): Period {
  return { period_start: `${first}T00:00:00.000Z`, period_end: `${last}T23:59:59.999Z` };
}

export function describePeriod({ period_start: start, period_end: end }: Period): string {
  return dayOf(start) === dayOf(end) ? longDate(end) : `${longDate(start)} to ${longDate(end)}`;
}

/** Monday is 1 and Sunday 7. */
export function weekdayOf(time: string): number {
  return new Date(time).getUTCDay() || 7;
}

/** The ISO week of a time, as `2026-W53`. A week is of the year that has its Thursday. */
export function weekOf(time: string): string {
  const thursday = addDays(dayOf(time), 4 - weekdayOf(time));
  const year = thursday.slice(0, 4);
  const number = Math.floor((Date.parse(thursday) - Date.parse(`${year}-01-01`)) / WEEK_MS) + 1;
  return `${year}-W${String(number).padStart(2, '0')}`;
}

/** Monday to Sunday, in UTC. Undefined for a week that its year does not have. */
export function periodOfWeek(week: string): Period | undefined {
  const inFirstWeek = `${week.slice(0, 4)}-01-04`;
  const monday = addDays(inFirstWeek, 1 - weekdayOf(inFirstWeek) + 7 * (Number(week.slice(6)) - 1));
  if (weekOf(monday) !== week) return undefined;
  return periodOfDays(dayOf(monday), dayOf(addDays(monday, 6)));
}

export function lastWholeWeek(time: string): string {
  return weekOf(addDays(time, -7));
}
