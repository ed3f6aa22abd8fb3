import { expect, it } from 'vitest';
import { matching } from './matching';

const SCREENS = [
  { name: 'Grouped Risks', context: 'Risks' },
  { name: 'Risks' },
  { name: 'Users', context: 'Settings', keywords: 'invite' },
];

it('puts a name that begins with the text first', () => {
  expect(matching(SCREENS, ' RISK')).toEqual([SCREENS[1], SCREENS[0]]);
});

it('needs every word, in any order, from the name, its context or its keywords', () => {
  expect(matching(SCREENS, 'set user')).toEqual([SCREENS[2]]);
  expect(matching(SCREENS, 'invite user')).toEqual([SCREENS[2]]);
  expect(matching(SCREENS, 'set risk')).toEqual([]);
  expect(matching(SCREENS, '.*')).toEqual([]);
});

it('keeps everything, in order, for no text', () => {
  expect(matching(SCREENS, '')).toEqual(SCREENS);
});
