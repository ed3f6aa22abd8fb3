import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { databaseOf } from '../../tests/fixtures/mmdb';
import { useCheck } from '../../tests/lab/checking';
import { contextIn, subjectOf } from '../../tests/lab/context';
import { ipLocation } from './ip-location';

const { lab, run } = useCheck(ipLocation);

async function withFile(content: Buffer | string) {
  const folder = await mkdtemp(join(tmpdir(), 'parapet-mmdb-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, 'places.mmdb'), content);
  return { variables: { MMDB_PATH: join(folder, 'places.mmdb') } };
}

it('finds the city of an address, and says which addresses the file lacks', async () => {
  const file = await withFile(
    databaseOf({
      country: { iso_code: 'DE' },
      city: { names: { en: 'Köln' } },
      location: { latitude: 50.94, longitude: 6.96 },
    }),
  );
  expect(await run(lab.addresses.vpn, file)).toEqual({
    facts: {
      location: { country: 'DE', city: 'Köln', latitude: 50.94, longitude: 6.96, source: 'mmdb' },
    },
  });
  for (const address of ['192.0.2.1', '::1']) {
    expect(await run(address, file)).toEqual({
      gap: `The MMDB file has no country for ${address}.`,
    });
  }
});

it('reads a file that has only countries', async () => {
  const file = await withFile(databaseOf({ country: { iso_code: 'GB' } }));
  const { facts } = await run({ type: 'ip_range', value: lab.range }, file);
  expect(facts.location).toMatchObject({ country: 'GB', city: null, latitude: null });
});

it('names the cause when the file cannot be used', async () => {
  const file = await withFile('country,city');
  await expect(run(lab.addresses.vpn, file)).rejects.toThrow(/MMDB_PATH names is not an MMDB file/);
  await rm(file.variables.MMDB_PATH);
  await expect(run(lab.addresses.vpn, file)).rejects.toThrow(/cannot be read \(ENOENT\)/);
});

it('runs only when a file is set', () => {
  const accepts = (MMDB_PATH) =>
    ipLocation.accepts(subjectOf('::1'), contextIn(lab, { variables: { MMDB_PATH } }).settings);
  expect(['', 'places.mmdb'].map(accepts)).toEqual([false, true]);
});
