import { randomUUID } from 'node:crypto';
import type { Scope } from '../../platform/access/scope';
import { insertMany } from '../../platform/database/bulk';
import { isAnyOf } from '../../platform/database/database';
import { lineageOf } from '../assets/hosts';
import type { Concerned } from '../risks/observation';

export interface Owner {
  /** The company's verified domain that the address is under. */
  domainUuid: string | null;
  person: Concerned | null;
}

/**
 * Whose each leaked address is. One that is left out is none of the company's business, and its
 * row must not be kept. With auto-scope on, an unknown work address becomes a person. The
 * addresses are in lower case, and the caller holds `lockInventory`.
 */
export async function claimAddresses(
  { db }: Scope,
  companyUuid: string,
  addresses: readonly string[],
): Promise<Map<string, Owner>> {
  const company = await db
    .selectFrom('companies')
    .select('auto_scope_people')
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
    .select(['address', 'emails.person_uuid', 'vip.uuid as vip_uuid'])
    .where('emails.company_uuid', '=', companyUuid)
    .where(isAnyOf('address', addresses))
    .execute();
  const byAddress = new Map(known.map((row) => [row.address, row]));
  const owners = new Map<string, Owner>();
  const newcomers: { uuid: string; address: string }[] = [];
  for (const address of new Set(addresses)) {
    const lineage = lineageOf(address.slice(address.lastIndexOf('@') + 1));
    const domainUuid = domains.find(({ value }) => lineage.includes(value))?.uuid ?? null;
    const row = byAddress.get(address);
    if (row) {
      owners.set(address, {
        domainUuid,
        person: { uuid: row.person_uuid, isGuarded: row.vip_uuid !== null && !domainUuid },
      });
    } else if (domainUuid) {
      const uuid = company.auto_scope_people ? randomUUID() : null;
      if (uuid) newcomers.push({ uuid, address });
      owners.set(address, { domainUuid, person: uuid ? { uuid, isGuarded: false } : null });
    }
  }
  await insertMany(
    db,
    'people',
    newcomers.map(({ uuid, address }) => ({ uuid, company_uuid: companyUuid, name: address })),
  );
  await insertMany(
    db,
    'emails',
    newcomers.map(({ uuid, address }) => ({
      company_uuid: companyUuid,
      person_uuid: uuid,
      address,
    })),
  );
  return owners;
}
