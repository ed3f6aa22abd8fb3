import { expect, it } from 'vitest';
import { progressOf } from './steps';

it('colours progress at 10, 50 and 90 per cent', () => {
  const paletteAt = (percent: number) =>
    progressOf(Array.from({ length: 100 }, (_, index) => ({ isDone: index < percent }))).palette;
  expect([9, 10, 49, 50, 89, 90].map(paletteAt)).toEqual([
    'critical',
    'high',
    'high',
    'medium',
    'medium',
    'low',
  ]);
});
