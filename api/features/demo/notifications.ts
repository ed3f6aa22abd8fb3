import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { ALERT_KIND } from '../alerts/reading';
import { notify } from '../notifications/delivery';
import type { Cast } from './cast';

/** The seeding itself tells nobody, so each bell is given the latest change of each kind. */
export async function seedNotifications(scope: Scope, { companies }: Cast): Promise<void> {
  for (const companyUuid of Object.values(companies)) {
    const { rows } = await sql<{ uuid: string; created_at: string }>`
      select distinct on (kind) uuid, created_at
      from (select *, ${ALERT_KIND} as kind from events where company_uuid = ${companyUuid}) as event
      where kind is not null and in_feed order by kind, created_at desc, sequence desc`.execute(
      scope.db,
    );
    for (const { uuid, created_at: happensAt } of rows)
      await notify({ ...scope, happensAt }, { uuid, companyUuid, eventUuids: [uuid] });
  }
}
