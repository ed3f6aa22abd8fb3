import { expect, it } from 'vitest';
import { judgeDmarc } from './dmarc-policy';

it.each([
  [['v=DMARC1;p=quarantine;pct=100;'], undefined],
  [['v = DMARC1 ; P = Reject ; rua=mailto:a=b@own.test; pct=all'], undefined],
  [['v=DMARC1; p=reject; pct=20'], 'dmarc-not-enforced'],
  [['v=DMARC1; p=none; sp=reject'], 'dmarc-not-enforced'],
  [['v=DMARC1 p=reject'], 'dmarc-invalid'],
  [['v=DMARC1; rua=mailto:reports@own.test'], 'dmarc-invalid'],
  [['v=DMARC1; p=reject', 'v=DMARC1; p=quarantine'], 'dmarc-invalid'],
])('judges %j as %s', (records, key) => {
  expect(judgeDmarc(records, 'p').rule?.key).toBe(key);
});
