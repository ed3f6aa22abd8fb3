import { expect, it } from 'vitest';
import { useCheck, valuesIn } from '../../tests/lab/checking';
import { reverseDns } from './reverse-dns';

const { lab, run } = useCheck(reverseDns);

it('finds a name of the company by its PTR record', async () => {
  const result = await run(lab.addresses.vpn);
  expect(valuesIn(result)).toEqual([lab.names.onlyInPtr]);
  expect(result.records).toEqual({ PTR: [lab.names.onlyInPtr] });
});

it("keeps a provider's name as a record, and not as an asset", async () => {
  expect(await run(lab.addresses.portal)).toEqual({
    found: [],
    records: { PTR: ['host-13.hosting-provider.example'] },
  });
});

it('asks for an IPv6 address digit by digit', async () => {
  await lab.dns.add(`1.${'0.'.repeat(31)}ip6.arpa`, 'PTR', lab.names.www);
  expect(valuesIn(await run('::1'))).toEqual([lab.names.www]);
});

it('tells a missing record from a failure', async () => {
  expect(await run(lab.addresses.web)).toEqual({ found: [], records: { PTR: [] } });
  lab.dns.fail('servfail');
  await expect(run(lab.addresses.web)).rejects.toMatchObject({ kind: 'unavailable' });
});
