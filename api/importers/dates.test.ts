import { expect, it } from 'vitest';
import { readDate } from './dates';

it.each([
  '2025-03-25',
  '2025/3/25',
  '20250325',
  '25/03/2025',
  '3/25/25',
  '25.03.2025',
  '25. 3. 2025',
  '25-03-2025',
  '25 March 2025',
  '25-Mar-25',
  'March 25th, 2025',
  'Tuesday, Mar. 25, 2025',
  '45741',
  '1742860800',
  '2025-03-25T01:00:00+01:00',
  '3/25/2025 12:00 AM',
  'Tue Mar 25 00:00:00 2025',
  'Mar 24, 2025 7:00:00 PM GMT-0500',
])('reads %s', (text) => {
  expect(readDate(text)).toEqual({ time: '2025-03-25T00:00:00.000Z' });
});

it.each([
  '31/02/2025',
  '2025-13-01',
  '25-03-04',
  '13/13/2025',
  '2025-03-25 25:00',
  '2025-03-25 10:00 IST',
  'Marchy 1 2025',
  'soon',
])('does not guess at %s', (text) => {
  expect(readDate(text)).toEqual({ problem: expect.stringContaining('not understood') });
});

it('reads a date that could be either only when it is told the order', () => {
  expect(readDate('03/04/2025 10:30')).toEqual({
    problem: expect.stringContaining('day first or month first'),
  });
  expect(readDate('03/04/2025', 'day-first')).toEqual({ time: '2025-04-03T00:00:00.000Z' });
  expect(readDate('03/04/2025', 'month-first')).toEqual({ time: '2025-03-04T00:00:00.000Z' });
  expect(readDate('25/03/2025', 'month-first')).toHaveProperty('problem');
});
