import { format } from 'date-fns';
import { expect, it } from 'vitest';
import { addDays, dayOf } from '../../platform/time';
import { periodOfWeek, weekOf } from './periods';

it('numbers each day of twelve years as date-fns does, and puts it within its week', () => {
  for (let days = 0; days < 12 * 366; days += 1) {
    const time = addDays('2019-12-01T23:59:00.000Z', days);
    const week = weekOf(time);
    expect(week).toBe(format(new Date(`${dayOf(time)}T12:00`), "RRRR-'W'II"));
    const period = periodOfWeek(week);
    expect(period && period.period_start <= time && time <= period.period_end).toBe(true);
  }
});

it('knows no week that a year lacks', () => {
  expect(['2025-W53', '2025-W00', '2026-W54'].map(periodOfWeek)).toEqual(Array(3).fill(undefined));
});
