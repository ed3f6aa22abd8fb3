import { expect, it } from 'vitest';
import { destinationOf } from './links';

it.each([
  ['https://docs.example/a?b#c', 'outside'],
  ['MAILTO:help@provider.example', 'outside'],
  ['/risks?search=log4j', 'screen'],
  ['javascript:alert(1)', undefined],
  [' JaVa\tScript:alert(1)', undefined],
  ['data:text/html,text', undefined],
  ['//other.example', undefined],
  ['/\\other.example', undefined],
  ['/.//other.example', undefined],
  ['', undefined],
])('takes %j as %s', (href, destination) => {
  expect(destinationOf(href)).toBe(destination);
});
