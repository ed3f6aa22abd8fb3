import { addDays, addMonths, DAY_MS, dayOf } from '../../../platform/time';
import { weekdayOf } from '../periods';

export const FREQUENCIES = ['daily', 'weekly', 'monthly', 'quarterly'] as const;

export interface Recurrence {
  frequency: (typeof FREQUENCIES)[number];
  /** Of the week, with Monday as 1, or of the month. Null for a daily one. */
  day: number | null;
  /** `HH:MM`, on the clocks of `time_zone`. */
  time: string;
  time_zone: string;
}

export function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone: name });
    return true;
  } catch {
    return false;
  }
}

/** A time that the clocks skip moves on by the gap, and one that they repeat is taken the first time. */
function instantOf(day: string, { time, time_zone: timeZone }: Recurrence): string {
  const clocks = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  const offsetAt = (instant: number): number => {
    const [, sign, hours, minutes] = /GMT([+-])(\d+):(\d+)/.exec(clocks.format(instant)) ?? [];
    return sign ? Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) * 60_000 : 0;
  };
  const wall = Date.parse(`${day}T${time}:00Z`);
  const [before, after] = [offsetAt(wall - DAY_MS), offsetAt(wall + DAY_MS)];
  const offset = [before, after].find((one) => offsetAt(wall - one) === one) ?? before;
  return new Date(wall - offset).toISOString();
}

/** A day that a month lacks is its last. Quarters begin in January. */
function fallsOn(date: string, { frequency, day }: Recurrence): boolean {
  if (frequency === 'daily') return true;
  if (frequency === 'weekly') return weekdayOf(date) === day;
  if (frequency === 'quarterly' && new Date(date).getUTCMonth() % 3 !== 0) return false;
  const number = new Date(date).getUTCDate();
  const isLast = new Date(addDays(date, 1)).getUTCDate() === 1;
  return number === day || (isLast && number < (day ?? 0));
}

function nearestRun(recurrence: Recurrence, time: string, step: 1 | -1): string {
  // The local date is within a day of that in UTC, and no two runs are more than a quarter apart.
  for (let days = -2; days < 100; days += 1) {
    const date = dayOf(addDays(time, days * step));
    if (!fallsOn(date, recurrence)) continue;
    const run = instantOf(date, recurrence);
    if (step === 1 ? run > time : run < time) return run;
  }
  throw new RangeError(`A ${recurrence.frequency} schedule has no day ${recurrence.day}.`);
}

export function runAfter(recurrence: Recurrence, time: string): string {
  return nearestRun(recurrence, time, 1);
}

export function runBefore(recurrence: Recurrence, time: string): string {
  return nearestRun(recurrence, time, -1);
}

/** One day, week, month or quarter earlier. */
export function intervalBefore({ frequency }: Recurrence, time: string): string {
  if (frequency === 'daily') return addDays(time, -1);
  if (frequency === 'weekly') return addDays(time, -7);
  return addMonths(time, frequency === 'monthly' ? -1 : -3);
}
