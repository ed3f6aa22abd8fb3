import { z } from 'zod';
import { asAddress } from '../../features/leaks/addresses';
import { UNNAMED_BREACH, type Finding } from '../../features/leaks/findings';
import { OutboundFailure } from '../../platform/outbound/failure';
import { jsonOf } from '../asking';
import { askProvider, KeyRefused, type Provider } from './provider';

const PAGE_SIZE = 5000;
/** It refuses to page any deeper. */
const MAX_RESULTS = 50_000;

// A field with no value is left out.
const values = z
  .array(z.string())
  .nullish()
  .transform((given) => given ?? []);

const entry = z.object({
  database_name: z.string().nullish(),
  email: values,
  username: values,
  password: values,
  hashed_password: values,
  name: values,
  address: values,
  phone: values,
  ip_address: values,
  vin: values,
});

const results = z.object({ total: z.number(), entries: z.array(entry).nullish() });

function findingsOf(record: z.infer<typeof entry>): Finding[] {
  return record.email
    .flatMap((text) => asAddress(text) ?? [])
    .map((email) => ({
      type: 'credential',
      email,
      breach: record.database_name?.trim() || UNNAMED_BREACH,
      date: null,
      lists: {
        passwords: record.password,
        hashes: record.hashed_password,
        usernames: record.username,
        names: record.name,
        addresses: record.address,
        phone_numbers: record.phone,
        ip_addresses: record.ip_address,
        vins: record.vin,
      },
    }));
}

/** Version 2 of its API. */
export const dehashed: Provider = {
  key: 'dehashed',
  name: 'DeHashed',
  searches: ['domain', 'address'],
  async *search(access, { type, value }) {
    const query = `${type === 'domain' ? 'domain' : 'email'}:${value}`;
    let received = 0;
    for (let page = 1; page * PAGE_SIZE <= MAX_RESULTS; page += 1) {
      const json = { query, page, size: PAGE_SIZE, wildcard: false, regex: false, de_dupe: false };
      const reply = await askProvider(access, 'dehashed', ['/v2/search'], { json });
      if (reply.status === 403)
        throw new KeyRefused(`${reply.url.host} says that the key has no credit left.`);
      const { total, entries } = jsonOf(reply, results);
      yield (entries ?? []).flatMap(findingsOf);
      received += entries?.length ?? 0;
      if (received >= total) return;
      if (!entries?.length) break;
    }
    throw new OutboundFailure('too_large', `DeHashed gave only the first ${received} records.`);
  },
};
