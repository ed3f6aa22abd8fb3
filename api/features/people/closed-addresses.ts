import { createHash } from 'node:crypto';
import type { Scope } from '../../platform/access/scope';
import { insertMany } from '../../platform/database/bulk';
import { isAnyOf } from '../../platform/database/database';

// An address is closed when its person is erased, or when it stops being a VIP's private one.
// Only a digest is kept: enough to recognise it, so that no import or search brings it back.

export interface Closure {
  was_private: boolean;
  holder_uuid: string | null;
}

function digestOf(companyUuid: string, address: string): string {
  return createHash('sha256').update(`${companyUuid} ${address}`).digest('base64url');
}

export async function closuresOf(
  { db }: Scope,
  companyUuid: string,
  addresses: readonly string[],
): Promise<Map<string, Closure>> {
  const byDigest = new Map(addresses.map((address) => [digestOf(companyUuid, address), address]));
  const rows = await db
    .selectFrom('closed_addresses')
    .selectAll()
    .where('company_uuid', '=', companyUuid)
    .where(isAnyOf('digest', [...byDigest.keys()]))
    .execute();
  return new Map(rows.map((row) => [byDigest.get(row.digest) ?? '', row]));
}

export async function reopenAddresses(
  { db }: Scope,
  companyUuid: string,
  addresses: readonly string[],
): Promise<void> {
  const digests = addresses.map((address) => digestOf(companyUuid, address));
  await db
    .deleteFrom('closed_addresses')
    .where('company_uuid', '=', companyUuid)
    .where(isAnyOf('digest', digests))
    .execute();
}

/** Takes the addresses from their people. The scope must pass guards. */
export async function closeAddresses({ db }: Scope, emailUuids: readonly string[]): Promise<void> {
  const rows = await db
    .selectFrom('emails')
    .leftJoin('vip_profiles as vip', 'vip.person_uuid', 'emails.person_uuid')
    .select(['emails.company_uuid', 'address', 'is_private', 'holder_uuid'])
    .where(isAnyOf('emails.uuid', emailUuids))
    .execute();
  await insertMany(
    db,
    'closed_addresses',
    rows.map(({ company_uuid, address, is_private, holder_uuid }) => ({
      company_uuid,
      digest: digestOf(company_uuid, address),
      was_private: is_private,
      holder_uuid: is_private ? holder_uuid : null,
    })),
  );
  await db.deleteFrom('emails').where(isAnyOf('uuid', emailUuids)).execute();
}
