import { expect, it } from 'vitest';
import { eachFound, useCheck, valuesIn } from '../../tests/lab/checking';
import { contextIn } from '../../tests/lab/context';
import { rangeSweep } from './range-sweep';

const { lab, run } = useCheck(rangeSweep);

const range = () => ({ type: 'ip_range' as const, value: lab.range });

it('finds one host by its open port, and another by its PTR record', async () => {
  const result = await run(range());
  expect(eachFound(result, ({ evidence }) => evidence)).toEqual({
    [lab.addresses.unnamedInRange]: `It is in the range, and port ${lab.ports.ssh} is open.`,
    [lab.addresses.namedInRange]:
      `It is in the range, and has the PTR record ${lab.names.onlyInRange}.`,
  });
  expect(result.gap).toBeUndefined();
});

it('passes over an address that is out of scope', async () => {
  const forbids = (host) => (host === lab.addresses.unnamedInRange ? 'It is excluded.' : undefined);
  const contacts = lab.contacts().length;
  const result = await run(range(), { outbound: contextIn(lab).outbound.within({ forbids }) });
  expect(valuesIn(result)).toEqual([lab.addresses.namedInRange]);
  expect(result.gap).toBeUndefined();
  expect(lab.contacts()).toHaveLength(contacts);
});

it('fails when the whole range is forbidden', async () => {
  await expect(run(range(), { variables: { ALLOW_CIDRS: '' } })).rejects.toThrow(/ALLOW_CIDRS/);
});

it('removes nothing when DNS fails', async () => {
  lab.dns.fail('servfail');
  const result = await run(range());
  expect(valuesIn(result)).toEqual([lab.addresses.unnamedInRange]);
  expect(result.gap).toMatch(/^7 of 8 addresses could not be checked/);
});

it('tries no more addresses than staff have set, and says so', async () => {
  const result = await run(range(), { tuning: { max_addresses: 2 } });
  expect(valuesIn(result).length).toBeLessThan(2);
  expect(result.gap).toContain('Only the first 2 addresses were tried.');
});
