import { sql } from 'kysely';
import type { Scope } from '../../../platform/access/scope';
import { livenessCheck } from '../job-data';
import { IS_CHECKING } from '../queries';
import type { StoredTakedown } from '../tables';

/** Queues a check, unless one is waiting already. */
export async function requestCheck(
  scope: Scope,
  { uuid, company_uuid }: Pick<StoredTakedown, 'uuid' | 'company_uuid'>,
): Promise<void> {
  const { numUpdatedRows } = await scope.db
    .updateTable('takedowns')
    .set({ check_requested_at: sql`now()` })
    .where('uuid', '=', uuid)
    .where(sql<boolean>`not ${IS_CHECKING}`)
    .executeTakeFirst();
  if (numUpdatedRows > 0) {
    await scope.enqueue(livenessCheck, { companyUuid: company_uuid, takedownUuid: uuid });
  }
}

/** For a host that something else has seen at work. Call it without the inventory lock. */
export async function recheckTakenDown(
  scope: Scope,
  companyUuid: string,
  host: string,
): Promise<void> {
  const takedowns = await scope.db
    .selectFrom('takedowns')
    .select(['uuid', 'company_uuid'])
    .where('company_uuid', '=', companyUuid)
    .where('host', '=', host)
    .where('outcome', '=', 'taken_down')
    .where('came_back_at', 'is', null)
    .execute();
  for (const takedown of takedowns) await requestCheck(scope, takedown);
}
