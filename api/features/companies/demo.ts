import type { Scope } from '../../platform/access/scope';

/** It throws for a company that the caller cannot see, which must never pass for a real one. */
export async function isDemoCompany({ db }: Scope, companyUuid: string): Promise<boolean> {
  const company = await db
    .selectFrom('companies')
    .select('is_demo')
    .where('uuid', '=', companyUuid)
    .executeTakeFirstOrThrow();
  return company.is_demo;
}
