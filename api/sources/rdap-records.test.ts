import { expect, it } from 'vitest';
import { domainRecord, networkRecord } from './rdap-records';

const registrant = (...card) => ({ roles: ['registrant'], vcardArray: ['vcard', card] });

it('reads a record that lacks every optional part, or has them in another form', () => {
  const events = [
    { eventAction: 'registration', eventDate: '2020-01-02T03:04:05' },
    { eventAction: 'expiration', eventDate: 'never' },
  ];
  const record = {
    objectClassName: 'domain',
    events,
    status: 'active',
    entities: [null, { vcardArray: 1 }],
  };
  expect(domainRecord.parse(record)).toMatchObject({
    registrar: null,
    registeredAt: '2020-01-02T03:04:05.000Z',
    expiresAt: null,
    nameServers: [],
  });
});

it("takes the organisation for a network's owner, and its address for a missing country", () => {
  const entities = [
    registrant(['fn', {}, 'text', 'HILLTOP-MNT']),
    registrant(
      ['fn', {}, 'text', 'Hilltop Ltd'],
      ['kind', {}, 'text', 'org'],
      ['adr', { label: '1 High Street\nUnited Kingdom' }, 'text', []],
    ),
  ];
  expect(
    networkRecord.parse({ objectClassName: 'ip network', country: 'EU', entities }),
  ).toMatchObject({
    owner: 'Hilltop Ltd',
    country: 'GB',
    firstAddress: null,
  });
});
