import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { z } from 'zod';
import { asProduct, type Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { insertMany, updateMany } from '../../platform/database/bulk';
import { isAnyOf } from '../../platform/database/database';
import { now } from '../../platform/time';
import { lockInventory } from '../assets/service';
import { requireCompany } from '../companies/selection';
import { TOO_MANY } from './addresses';
import { closuresOf } from './closed-addresses';
import type { ListedPerson } from './csv';
import { attachAddresses, type Attachment } from './linking';
import { nameFromAddress } from './names';
import { MAX_ADDRESSES } from './schemas';

export const uploadOutcome = z
  .object({
    created: z.number(),
    updated: z.number(),
    unchanged: z.number(),
    skipped: z.array(z.object({ row: z.number(), reason: z.string() })),
  })
  .meta({ id: 'PeopleUpload' });
type Outcome = z.infer<typeof uploadOutcome>;

interface Draft {
  uuid: string;
  name: string;
  department: string | null;
  addressCount: number;
  isNew: boolean;
  isChanged: boolean;
}

/** Who has each of these addresses, among those that the caller may see. */
async function knownPeople(
  { db }: Scope,
  companyUuid: string,
  addresses: string[],
): Promise<Map<string, Draft>> {
  const rows = await db
    .selectFrom('emails')
    .innerJoin('people', 'people.uuid', 'emails.person_uuid')
    .select(['address', 'people.uuid', 'name', 'department'])
    .select(
      sql<number>`private_address_count + (select count(*) from emails as own
        where own.person_uuid = people.uuid and not own.is_private)`.as('addressCount'),
    )
    .where('emails.company_uuid', '=', companyUuid)
    .where(isAnyOf('address', addresses))
    .execute();
  const drafts = new Map<string, Draft>();
  return new Map(
    rows.map(({ address, ...person }) => {
      const draft = drafts.get(person.uuid) ?? { ...person, isNew: false, isChanged: false };
      drafts.set(person.uuid, draft);
      return [address, draft];
    }),
  );
}

/** Closed or private: a list must neither bring them back nor tell whose they are. */
function barredAmong(caller: Scope, companyUuid: string, unknown: string[]): Promise<Set<string>> {
  return asProduct(caller, async (scope) => {
    const closed = await closuresOf(scope, companyUuid, unknown);
    const withheld = await knownPeople(scope, companyUuid, unknown);
    return new Set([...closed.keys(), ...withheld.keys()]);
  });
}

/** A row is whoever has one of its addresses already, or else somebody new. Nothing is removed. */
export async function uploadPeople(
  scope: Scope,
  given: string | undefined,
  rows: ListedPerson[],
): Promise<Outcome> {
  const companyUuid = await requireCompany(scope, given);
  await lockInventory(scope, companyUuid);
  const listed = rows.flatMap((row) => row.addresses);
  const owners = await knownPeople(scope, companyUuid, listed);
  const barred = await barredAmong(
    scope,
    companyUuid,
    listed.filter((address) => !owners.has(address)),
  );
  const drafts = new Set<Draft>();
  const attachments: Attachment[] = [];
  const skipped: Outcome['skipped'] = [];
  for (const { row, name, department, addresses } of rows) {
    const [first] = addresses;
    const refused = addresses.find((address) => barred.has(address));
    const [known, other] = new Set(addresses.flatMap((address) => owners.get(address) ?? []));
    const added = addresses.filter((address) => !owners.has(address));
    const addressCount = (known?.addressCount ?? 0) + added.length;
    if (!first) skipped.push({ row, reason: 'It has no email address.' });
    else if (addressCount > MAX_ADDRESSES) skipped.push({ row, reason: TOO_MANY });
    else if (refused) skipped.push({ row, reason: `${refused} was erased, or is private.` });
    else if (known && other) {
      const reason = `Its addresses belong to both ${known.name} and ${other.name}. Combine them first.`;
      skipped.push({ row, reason });
    } else {
      const draft = known ?? {
        uuid: randomUUID(),
        name: nameFromAddress(first),
        department: null,
        addressCount,
        isNew: true,
        isChanged: false,
      };
      const fields = { name: name || draft.name, department: department ?? draft.department };
      draft.isChanged ||=
        added.length > 0 || fields.name !== draft.name || fields.department !== draft.department;
      drafts.add(Object.assign(draft, fields, { addressCount }));
      for (const address of added) {
        owners.set(address, draft);
        attachments.push({ person_uuid: draft.uuid, address });
      }
    }
  }

  const shared = { company_uuid: companyUuid, updated_at: now() };
  const rowsWhere = (
    test: (draft: Draft) => boolean,
  ): (typeof shared & Pick<Draft, 'uuid' | 'name' | 'department'>)[] =>
    [...drafts]
      .filter(test)
      .map(({ uuid, name, department }) => ({ ...shared, uuid, name, department }));
  const created = rowsWhere((draft) => draft.isNew);
  const updated = rowsWhere((draft) => !draft.isNew && draft.isChanged);
  await insertMany(scope.db, 'people', created);
  await updateMany(scope.db, 'people', ['name', 'department', 'updated_at'], updated);
  await attachAddresses(scope, companyUuid, attachments);
  const subjectUuids = [...created, ...updated].map(({ uuid }) => uuid);
  await audit(scope, { companyUuid, action: 'person.uploaded', subjectUuids });
  const unchanged = drafts.size - subjectUuids.length;
  return { created: created.length, updated: updated.length, unchanged, skipped };
}
