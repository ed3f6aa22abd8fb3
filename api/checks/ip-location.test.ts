import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { useCheck } from '../../tests/lab/checking';
import { contextIn, subjectOf } from '../../tests/lab/context';
import { ipLocation } from './ip-location';

const { lab, run } = useCheck(ipLocation);

/** The MMDB encoding of short strings, whole numbers under 256, doubles and small maps. */
function encoded(value): Buffer {
  if (typeof value === 'string')
    return Buffer.from([0x40 | Buffer.byteLength(value), ...Buffer.from(value)]);
  if (Number.isInteger(value)) return Buffer.from([0xa1, value]);
  if (typeof value === 'number') {
    const double = Buffer.alloc(9, 0x68);
    double.writeDoubleBE(value, 1);
    return double;
  }
  const entries = Object.entries(value);
  return Buffer.concat([Buffer.from([0xe0 | entries.length]), ...entries.flat().map(encoded)]);
}

/** An IPv4 database of one node: addresses below 128.0.0.0 have the entry, and the rest none. */
function databaseOf(entry) {
  const metadata = {
    binary_format_major_version: 2,
    ip_version: 4,
    node_count: 1,
    record_size: 24,
    build_epoch: 1,
  };
  return Buffer.concat([
    Buffer.from([0, 0, 17, 0, 0, 1]),
    Buffer.alloc(16),
    encoded(entry),
    Buffer.from('\xab\xcd\xefMaxMind.com', 'latin1'),
    encoded(metadata),
  ]);
}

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
