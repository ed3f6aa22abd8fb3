import { expect, it } from 'vitest';
import { redacted } from './request-notes';

it.each([
  ['Bad credentials: s3cr/et', 'Bad credentials: [redacted]'],
  ['/search?k=s3cr%2Fet&q=a', '/search?k=[redacted]&q=a'],
  ['{"api_token": "another", "id": 7}', '{"api_token": "[redacted]", "id": 7}'],
  ['You sent Bearer abcdefgh1234', 'You sent Bearer [redacted]'],
  ['["email", {}, "text", "jo@a.example"]', '["email", {}, "text", "[redacted]"]'],
  ['a\0b', 'ab'],
])('takes what is private out of %j', (text, expected) => {
  expect(redacted(text, 's3cr/et')).toBe(expected);
});

it('shortens a reply without leaving the start of a key at the cut', () => {
  const shown = redacted(`${'. '.repeat(298)}s3cr/et${'.'.repeat(1000)}`, 's3cr/et');
  expect([shown.length, shown.includes('s3')]).toEqual([601, false]);
});
