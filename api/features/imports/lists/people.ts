import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { z } from 'zod';
import type { RowOf } from '../../../importers/sheets/kinds';
import type { Scope } from '../../../platform/access/scope';
import { audit } from '../../../platform/audit';
import { insertMany, updateMany } from '../../../platform/database/bulk';
import { isAnyOf } from '../../../platform/database/database';
import { now } from '../../../platform/time';
import { TOO_MANY } from '../../people/addresses';
import { attachAddresses, relinkRisks } from '../../people/linking';
import { nameFromAddress } from '../../people/names';
import { MAX_ADDRESSES } from '../../people/schemas';
import { changeRisksWhere } from '../../risks/triage';
import { barredAmong } from '../barred-addresses';
import type { Note } from '../notes';
import { unlessSame, type ListRun, type SheetTarget } from './target';

const earlier = z.object({
  name: z.string(),
  department: z.string().nullable(),
  added: z.array(z.string()),
});

interface Draft {
  uuid: string;
  name: string;
  department: string | null;
  addressCount: number;
  added: string[];
  /** Absent for somebody new. */
  stored?: Pick<Draft, 'name' | 'department'>;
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
      const draft = drafts.get(person.uuid) ?? {
        ...person,
        added: [],
        stored: { name: person.name, department: person.department },
      };
      drafts.set(person.uuid, draft);
      return [address, draft];
    }),
  );
}

/** A row is whoever has one of its addresses already, or else somebody new. Returns why it is neither. */
function merge(
  { name, department, addresses }: RowOf<'people'>,
  owners: Map<string, Draft>,
  barred: Set<string>,
): Draft | Omit<Note, 'row'> {
  const [first] = addresses;
  const [known, other] = new Set(addresses.flatMap((address) => owners.get(address) ?? []));
  const added = addresses.filter((address) => !owners.has(address));
  const addressCount = (known?.addressCount ?? 0) + added.length;
  if (!first) return { reason: 'It has no email address.' };
  if (addresses.some((address) => barred.has(address)))
    return { reason: 'One of its addresses was erased, or is private.', isPrivate: true };
  if (addressCount > MAX_ADDRESSES) return { reason: TOO_MANY };
  if (known && other) return { reason: 'Its addresses belong to two people. Combine them first.' };
  const draft = known ?? {
    uuid: randomUUID(),
    name: nameFromAddress(first),
    department: null,
    addressCount,
    added: [],
  };
  Object.assign(draft, {
    name: unlessSame(name, draft.name) ?? draft.name,
    department: unlessSame(department, draft.department) ?? draft.department,
    addressCount,
    added: [...draft.added, ...added],
  });
  for (const address of added) owners.set(address, draft);
  return draft;
}

async function apply(scope: Scope, rows: RowOf<'people'>[], run: ListRun): Promise<void> {
  const { companyUuid } = run;
  const listed = rows.flatMap((row) => row.addresses);
  const owners = await knownPeople(scope, companyUuid, listed);
  const barred = await barredAmong(
    scope,
    companyUuid,
    listed.filter((address) => !owners.has(address)),
  );
  const drafts = new Set<Draft>();
  for (const row of rows) {
    const merged = merge(row, owners, barred);
    if ('reason' in merged) run.notes.push({ row: row.row, ...merged });
    else drafts.add(merged);
  }

  const changed = [...drafts].filter(({ uuid, name, department, added, stored }) => {
    const isChanged = added.length > 0 || name !== stored?.name || department !== stored.department;
    run.record(
      name,
      department ?? '',
      isChanged ? { uuid, before: stored && { ...stored, added } } : undefined,
    );
    return isChanged;
  });
  const shared = { company_uuid: companyUuid, updated_at: now() };
  const rowOf = ({
    uuid,
    name,
    department,
  }: Draft): typeof shared & Pick<Draft, 'uuid' | 'name' | 'department'> => ({
    ...shared,
    uuid,
    name,
    department,
  });
  await insertMany(scope.db, 'people', changed.filter(({ stored }) => !stored).map(rowOf));
  await updateMany(
    scope.db,
    'people',
    ['name', 'department', 'updated_at'],
    changed.filter(({ stored }) => stored).map(rowOf),
  );
  await attachAddresses(
    scope,
    companyUuid,
    changed.flatMap(({ uuid, added }) => added.map((address) => ({ person_uuid: uuid, address }))),
  );
  await audit(scope, {
    companyUuid,
    action: 'person.uploaded',
    subjectUuids: changed.map(({ uuid }) => uuid),
  });
}

export const peopleTarget: SheetTarget<RowOf<'people'>> = {
  apply,
  async isInUse({ db }, added) {
    const isTheirs = isAnyOf('person_uuid', added);
    const { rows } =
      await sql`select from vip_profiles where ${isTheirs} union select from users where ${isTheirs}
        union select from risks where ${isTheirs} and sources = '{manual}'
          and not exists (select from emails where emails.person_uuid = risks.person_uuid and address = subject)`.execute(
        db,
      );
    return rows.length > 0;
  },
  // Unlike an erasure, this keeps the risks, and lets the addresses come back.
  async undo(scope, companyUuid, added, updated) {
    const { db } = scope;
    const restored = updated.map(({ uuid, before }) => ({ uuid, ...earlier.parse(before) }));
    await updateMany(db, 'people', ['name', 'department'], restored);
    const removed = await db
      .deleteFrom('emails')
      .where(sql<boolean>`company_uuid = ${companyUuid} and not is_private`)
      .where(
        isAnyOf(
          'address',
          restored.flatMap((person) => person.added),
        ),
      )
      .returning('address')
      .execute();
    await relinkRisks(scope, companyUuid, new Map(removed.map(({ address }) => [address, null])));
    await changeRisksWhere(
      scope,
      isAnyOf('person_uuid', added),
      (risk) => ({ ...risk, person_uuid: null }),
      {
        action: 'risk.person_changed',
      },
    );
    await db.deleteFrom('people').where(isAnyOf('uuid', added)).execute();
  },
};
