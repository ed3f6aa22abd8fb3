import { expect, it } from 'vitest';
import { runAfter, runBefore } from './recurrence';

it.each([
  [
    'into summer time',
    'daily',
    null,
    '08:00',
    'Europe/London',
    '2026-03-27T12:00',
    ['2026-03-28T08:00', '2026-03-29T07:00'],
  ],
  [
    'an hour that is skipped',
    'daily',
    null,
    '02:30',
    'America/New_York',
    '2026-03-07T12:00',
    ['2026-03-08T07:30', '2026-03-09T06:30'],
  ],
  [
    'an hour that is repeated',
    'daily',
    null,
    '01:30',
    'America/New_York',
    '2026-10-31T12:00',
    ['2026-11-01T05:30', '2026-11-02T06:30'],
  ],
  [
    'a local Monday that is Sunday in UTC',
    'weekly',
    1,
    '08:00',
    'Australia/Sydney',
    '2026-03-28T00:00',
    ['2026-03-29T21:00', '2026-04-05T22:00'],
  ],
  [
    'the ends of months',
    'monthly',
    31,
    '09:00',
    'Asia/Kathmandu',
    '2028-01-31T04:00',
    ['2028-02-29T03:15', '2028-03-31T03:15', '2028-04-30T03:15'],
  ],
  [
    'a short February',
    'monthly',
    30,
    '23:30',
    'America/St_Johns',
    '2027-02-01T00:00',
    ['2027-03-01T03:00', '2027-03-31T02:00'],
  ],
  [
    'quarters',
    'quarterly',
    31,
    '00:00',
    'UTC',
    '2026-10-31T00:00',
    ['2027-01-31T00:00', '2027-04-30T00:00'],
  ],
] as const)(
  'runs once each time across %s',
  (_, frequency, day, time, time_zone, from, expected) => {
    const recurrence = { frequency, day, time, time_zone };
    const runs = [`${from}:00.000Z`, ...expected.map((run) => `${run}:00.000Z`)];
    expect(runs.slice(0, -1).map((run) => runAfter(recurrence, run))).toEqual(runs.slice(1));
    expect(runs.slice(2).map((run) => runBefore(recurrence, run))).toEqual(runs.slice(1, -1));
  },
);
