import { storableLine } from '../../../importers/storable';
import { email } from '../../../platform/http/fields';
import { withRole, type Contact } from '../../../sources/rdap-contacts';
import type { DomainRecord, NetworkRecord } from '../../../sources/rdap-records';
import type { AbuseContact } from '../tables';

const MAX_WAYS = 5;

function deskOf(record: {
  abuseEmails: string[];
  contacts: Contact[];
}): Pick<AbuseContact, 'emails' | 'phones'> {
  const saysAbuse = (address: string): number => Number(/abuse.*@/.test(address));
  const emails = record.abuseEmails
    .flatMap((address) => email.safeParse(address).data ?? [])
    .sort((left, right) => saysAbuse(right) - saysAbuse(left));
  const phones = withRole(record.contacts, 'abuse').flatMap((contact) => contact.phones);
  return {
    emails: emails.slice(0, MAX_WAYS),
    phones: [...new Set(phones)].slice(0, MAX_WAYS).map((phone) => storableLine(phone)),
  };
}

export function registrarOf(domain: string, record: DomainRecord): AbuseContact {
  const name = record.registrar && storableLine(record.registrar);
  return { party: 'registrar', name, resource: domain, ...deskOf(record) };
}

export function hostOf(address: string, record: NetworkRecord): AbuseContact {
  const name = record.owner ?? record.name;
  return { party: 'host', name: name && storableLine(name), resource: address, ...deskOf(record) };
}
