import { readFile, stat } from 'node:fs/promises';
import { isIP } from 'node:net';
import { Reader, type CityResponse } from 'mmdb-lib';
import { z } from 'zod';
import type { AssetFacts } from '../features/assets/facts';
import { codeOf } from '../platform/error-codes';
import { OutboundFailure } from '../platform/outbound/failure';
import { countryOfCode } from '../sources/countries';
import type { Check, CheckResult } from './engine/check';

type Location = NonNullable<AssetFacts['location']>;

const country = z.object({ iso_code: z.string() }).optional();

/** The layout of the GeoIP2, GeoLite2 and DB-IP files. */
const place = z
  .object({
    country,
    registered_country: country,
    city: z.object({ names: z.object({ en: z.string().optional() }) }).optional(),
    location: z.object({ latitude: z.number(), longitude: z.number() }).partial().optional(),
  })
  .catch({});

let opened: { version: string; reader: Reader<CityResponse> } | undefined;

/** The file is read again once it has been replaced. */
async function entryFor(address: string, path: string): Promise<unknown> {
  try {
    const version = `${path} ${(await stat(path)).mtimeMs}`;
    if (opened?.version !== version) opened = { version, reader: new Reader(await readFile(path)) };
    return isIP(address) > opened.reader.metadata.ipVersion ? null : opened.reader.get(address);
  } catch (error) {
    const cause = /^E[A-Z]+$/.test(codeOf(error))
      ? `cannot be read (${codeOf(error)})`
      : 'is not an MMDB file';
    throw new OutboundFailure('malformed', `The file that MMDB_PATH names ${cause}.`);
  }
}

/** Null where the file has no country for it. */
export async function placeOf(address: string, path: string): Promise<Location | null> {
  const entry = place.parse(await entryFor(address, path));
  const code = countryOfCode((entry.country ?? entry.registered_country)?.iso_code);
  if (!code) return null;
  const { latitude = null, longitude = null } = entry.location ?? {};
  return { country: code, city: entry.city?.names.en ?? null, latitude, longitude, source: 'mmdb' };
}

export const ipLocation: Check = {
  key: 'ip-location',
  name: 'Address location',
  description:
    'Finds the country and city of each address in the MMDB file that the operator has set.',
  category: 'Assets',
  mode: 'passive',
  watches: ['ip_address', 'dependency_address', 'ip_range'],
  produces: [],
  concurrency: 1,
  lacks: ({ mmdbPath }) => (mmdbPath ? undefined : 'It has no MMDB file. Set MMDB_PATH to one.'),
  accepts: (_subject, { mmdbPath }) => Boolean(mmdbPath),
  async run({ value }, { settings }): Promise<CheckResult> {
    const location = await placeOf(value.replace(/\/\d+$/, ''), settings.mmdbPath ?? '');
    return location
      ? { facts: { location } }
      : { gap: `The MMDB file has no country for ${value}.` };
  },
};
