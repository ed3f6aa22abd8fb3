import type { Scope } from '../../platform/access/scope';

/** A snapshot cannot be edited, so a report that names one of these people goes whole. */
export async function eraseReportsOf(
  { db }: Scope,
  companyUuid: string,
  personUuids: string[],
): Promise<void> {
  await db
    .deleteFrom('reports')
    .where('company_uuid', '=', companyUuid)
    .where((eb) => eb('person_uuids', '&&', eb.val(personUuids)))
    .execute();
}
