import { expect, it } from 'vitest';
import { RISKY_SERVICES } from './risky-services';

it('gives no rule, name or port to two services', () => {
  const claims = RISKY_SERVICES.flatMap(({ rule, name, names, tcp = [], udp = [] }) => [
    rule,
    name,
    ...names,
    ...tcp.map((port) => `${port}/tcp`),
    ...udp.map((port) => `${port}/udp`),
  ]);
  expect(claims.filter((claim, index) => claims.indexOf(claim) !== index)).toEqual([]);
});
