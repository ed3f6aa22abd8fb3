import { sql } from 'kysely';
import { pastGuards, type Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { isAnyOf } from '../../platform/database/database';
import { found, invalid } from '../../platform/errors';
import { now } from '../../platform/time';
import { lockInventory } from '../assets/service';
import { requireCompany } from '../companies/selection';
import { changeRisksWhere, lockRisksWhere } from '../risks/triage';
import { addAddresses, addressCountOf, requireMovable, TOO_MANY } from './addresses';
import { moveAddresses, protectVips } from './linking';
import { lockEmails, lockPeople, lockPerson } from './locking';
import { departmentNamed } from './names';
import { MAX_ADDRESSES, type NewPerson, type PersonFields } from './schemas';

// The audit entries name people by uuid only, so that erasing one leaves nothing behind there.

export async function createPerson(scope: Scope, fields: NewPerson): Promise<string> {
  const companyUuid = await requireCompany(scope, fields.company_uuid);
  await lockInventory(scope, companyUuid);
  const { uuid } = await scope.db
    .insertInto('people')
    .values({
      company_uuid: companyUuid,
      name: fields.name,
      department: departmentNamed(fields.department),
    })
    .returning('uuid')
    .executeTakeFirstOrThrow();
  const person = { uuid, company_uuid: companyUuid, is_vip: false };
  if (fields.emails?.length) await addAddresses(scope, person, fields.emails, 'emails');
  await audit(scope, { companyUuid, action: 'person.created', subjectUuids: [uuid] });
  return uuid;
}

export async function updatePerson(
  scope: Scope,
  uuid: string,
  { name, department }: Partial<PersonFields>,
): Promise<void> {
  const { company_uuid: companyUuid } = await lockPerson(scope, uuid);
  await scope.db
    .updateTable('people')
    .set({
      name,
      department: department === undefined ? undefined : departmentNamed(department),
      updated_at: now(),
    })
    .where('uuid', '=', uuid)
    .execute();
  await audit(scope, { companyUuid, action: 'person.updated', subjectUuids: [uuid] });
}

/** The others' addresses and risks pass to the person who is kept, and their records go. */
export async function combinePeople(
  scope: Scope,
  keptUuid: string,
  uuids: string[],
): Promise<void> {
  const { db } = scope;
  const people = await lockPeople(scope, [...new Set([keptUuid, ...uuids])]);
  const kept = found(
    people.find(({ uuid }) => uuid === keptUuid),
    'Person',
  );
  const others = people.filter((person) => person !== kept);
  const otherUuids = others.map(({ uuid }) => uuid);
  if (others.length === 0) throw invalid('uuids', 'Choose at least two people to combine.');
  if (others.some((person) => person.company_uuid !== kept.company_uuid))
    throw invalid('uuids', 'People of different companies cannot be combined.');
  if (people.reduce((total, person) => total + addressCountOf(person), 0) > MAX_ADDRESSES)
    throw invalid('uuids', TOO_MANY);

  const isTheirs = isAnyOf('person_uuid', otherUuids);
  const risks = await pastGuards(scope, (past) => lockRisksWhere(past, isTheirs));
  const accounts = await db
    .selectFrom('users')
    .select('person_uuid')
    .where(isAnyOf('person_uuid', otherUuids))
    .execute();
  const fixed = [...accounts, ...risks.filter(({ guard }) => guard === 'on')];
  const vip = others.find(
    (person) => person.is_vip || fixed.some((row) => row.person_uuid === person.uuid),
  );
  if (vip) {
    const remedy = kept.is_vip
      ? 'Two VIPs cannot be combined.'
      : 'Keep them, and add the others to them.';
    throw invalid(
      'uuids',
      `${vip.name} is a VIP or has a login, which nobody can take over. ${remedy}`,
    );
  }

  await db
    .updateTable('emails')
    .set({ person_uuid: kept.uuid })
    .where(isAnyOf('person_uuid', otherUuids))
    .execute();
  await changeRisksWhere(scope, isTheirs, (risk) => ({ ...risk, person_uuid: kept.uuid }), {
    action: 'risk.person_changed',
  });
  await protectVips(scope, [kept.uuid]);
  await db.deleteFrom('people').where(isAnyOf('uuid', otherUuids)).execute();
  const department = others.find((person) => person.department)?.department ?? null;
  await db
    .updateTable('people')
    .set({ department: sql`coalesce(department, ${department})`, updated_at: now() })
    .where('uuid', '=', kept.uuid)
    .execute();
  await audit(scope, {
    companyUuid: kept.company_uuid,
    action: 'person.combined',
    subjectUuids: [kept.uuid, ...otherUuids],
  });
}

/** Makes a new person of some of one person's addresses, with the risks that are on them. */
export async function splitPerson(
  scope: Scope,
  emailUuids: string[],
  fields: PersonFields,
): Promise<{ original: string; created: string }> {
  const emails = await lockEmails(scope, emailUuids);
  const { person_uuid: original, company_uuid: companyUuid } = found(emails[0], 'Email');
  if (emails.some((email) => email.person_uuid !== original))
    throw invalid('email_uuids', "The addresses must all be one person's.");
  for (const email of emails) requireMovable(email, 'email_uuids');
  const created = await createPerson(scope, { ...fields, company_uuid: companyUuid });
  await moveAddresses(
    scope,
    emails.map(({ uuid, email }) => ({ uuid, address: email })),
    { uuid: created, company_uuid: companyUuid },
  );
  await audit(scope, { companyUuid, action: 'person.split', subjectUuids: [original, created] });
  return { original, created };
}
