import { isIP } from 'node:net';
import { z } from 'zod';
import { normaliseHost } from '../features/assets/hosts';
import { storableTime } from '../importers/storable';
import { countryOfCode } from './countries';
import { abuseEmailsOf, contactsIn, readableItems, withRole } from './rdap-contacts';

const optionalText = z.string().optional().catch(undefined);

const registered = z.object({
  status: readableItems(z.string()),
  events: readableItems(z.object({ eventAction: z.string(), eventDate: z.string() })),
  entities: z.unknown().optional(),
});

function timeOf({ events }: z.infer<typeof registered>, action: string): string | null {
  const date = events.find(({ eventAction }) => eventAction === action)?.eventDate ?? '';
  // Some registries leave out the zone, which must not become this machine's.
  return storableTime(Date.parse(/T[\d:.]+$/.test(date) ? `${date}Z` : date));
}

export const domainRecord = registered
  .extend({
    objectClassName: z.literal('domain'),
    ldhName: optionalText,
    nameservers: readableItems(z.object({ ldhName: z.string() })),
  })
  .transform((record) => {
    const contacts = contactsIn(record.entities);
    return {
      name: normaliseHost(record.ldhName ?? '') ?? null,
      status: record.status,
      registrar: withRole(contacts, 'registrar')[0]?.name ?? null,
      registeredAt: timeOf(record, 'registration'),
      changedAt: timeOf(record, 'last changed'),
      expiresAt: timeOf(record, 'expiration'),
      nameServers: record.nameservers.flatMap(({ ldhName }) => normaliseHost(ldhName) ?? []).sort(),
      abuseEmails: abuseEmailsOf(contacts),
      contacts,
    };
  });
export type DomainRecord = z.infer<typeof domainRecord>;

const address = optionalText.transform((text) => {
  const host = normaliseHost(text?.split('/')[0] ?? '');
  return host && isIP(host) ? host : null;
});

export const networkRecord = registered
  .extend({
    objectClassName: z.literal('ip network'),
    name: optionalText,
    country: optionalText,
    startAddress: address,
    endAddress: address,
  })
  .transform((record) => {
    const contacts = contactsIn(record.entities);
    const registrants = withRole(contacts, 'registrant');
    // RIPE lists those who maintain the record as registrants too.
    const owner = registrants.find(({ isOrganisation }) => isOrganisation) ?? registrants[0];
    return {
      name: record.name ?? null,
      status: record.status,
      owner: owner?.name ?? null,
      firstAddress: record.startAddress,
      lastAddress: record.endAddress,
      // ARIN gives a network no country, and leaves only its owner's postal address.
      country: countryOfCode(record.country) ?? owner?.country ?? null,
      abuseEmails: abuseEmailsOf(contacts),
      contacts,
    };
  });
export type NetworkRecord = z.infer<typeof networkRecord>;
