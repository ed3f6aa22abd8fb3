import { randomUUID } from 'node:crypto';
import { asProduct, type Scope } from '../../platform/access/scope';
import { insertMany } from '../../platform/database/bulk';
import { isAnyOf } from '../../platform/database/database';
import { lineageOf } from '../assets/hosts';
import type { Concerned } from '../risks/observation';
import { closuresOf } from './closed-addresses';
import { attachAddresses } from './linking';
import { nameFromAddress } from './names';

export interface Owner {
  /** The company's verified domain that the address is under. */
  domainUuid: string | null;
  person: Concerned | null;
}

async function claim(
  scope: Scope,
  companyUuid: string,
  addresses: readonly string[],
): Promise<Map<string, Owner>> {
  const { db } = scope;
  const company = await db
    .selectFrom('companies')
    .select(['auto_scope_people', 'strict_email_scope', 'licence_tier'])
    .where('uuid', '=', companyUuid)
    .executeTakeFirstOrThrow();
  const domains = await db
    .selectFrom('profile_domains')
    .select(['uuid', 'value'])
    .where('company_uuid', '=', companyUuid)
    .where('verified_at', 'is not', null)
    .execute();
  const known = await db
    .selectFrom('emails')
    .leftJoin('vip_profiles as vip', 'vip.person_uuid', 'emails.person_uuid')
    .select(['address', 'is_private', 'emails.person_uuid', 'vip.uuid as vip_uuid'])
    .where('emails.company_uuid', '=', companyUuid)
    .where(isAnyOf('address', addresses))
    .execute();
  const byAddress = new Map(known.map((row) => [row.address, row]));
  const closed = await closuresOf(scope, companyUuid, addresses);
  const owners = new Map<string, Owner>();
  const newcomers: { person_uuid: string; address: string }[] = [];
  for (const address of new Set(addresses)) {
    const lineage = lineageOf(address.slice(address.lastIndexOf('@') + 1));
    const domainUuid = domains.find(({ value }) => lineage.includes(value))?.uuid ?? null;
    const row = byAddress.get(address);
    if (row) {
      const isGuarded = row.is_private || (row.vip_uuid !== null && !domainUuid);
      owners.set(address, { domainUuid, person: { uuid: row.person_uuid, isGuarded } });
    } else if (domainUuid && !company.strict_email_scope && !closed.has(address)) {
      // A new person would give away whom a locked leak is about.
      const uuid =
        company.auto_scope_people && company.licence_tier !== 'free' ? randomUUID() : null;
      if (uuid) newcomers.push({ person_uuid: uuid, address });
      owners.set(address, { domainUuid, person: uuid ? { uuid, isGuarded: false } : null });
    }
  }
  await insertMany(
    db,
    'people',
    newcomers.map(({ person_uuid: uuid, address }) => ({
      uuid,
      company_uuid: companyUuid,
      name: nameFromAddress(address),
    })),
  );
  await attachAddresses(scope, companyUuid, newcomers);
  return owners;
}

/**
 * Whose each leaked address is. One that is left out is none of the company's business, and its
 * row must not be kept: it is at nobody's verified domain, or closed, or not listed under strict
 * email scope. With auto-scope on and a paid licence, an unknown work address becomes a person.
 * The addresses are in lower case, and the caller holds `lockInventory`.
 */
export function claimAddresses(
  scope: Scope,
  companyUuid: string,
  addresses: readonly string[],
): Promise<Map<string, Owner>> {
  return asProduct(scope, (product) => claim(product, companyUuid, addresses));
}
