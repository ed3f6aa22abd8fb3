import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { chunksOf } from '../../platform/chunks';
import { isAnyOf, lockKey } from '../../platform/database/database';
import { emit } from '../../platform/events';
import { groupedBy } from '../../platform/grouping';
import { now } from '../../platform/time';
import { IS_WATCHED } from '../companies/watched';
import { MAX_FEED_EVENTS, riskEvent } from '../risks/events';
import { ACTIVE_STATUSES } from '../risks/lifecycle';

const CHUNK = 2000;

/** A due date can also move into the past, so this asks what has been told, and not what time has passed. */
const IS_UNTOLD = sql<boolean>`not exists (select from events
  where subject_uuid = risks.uuid and event = 'risk.overdue' and events.created_at >= risks.due_at)`;

/** Emits `risk.overdue` once for each risk that is past its due date. The scope is SYSTEM's. */
export async function announceOverdue(scope: Scope): Promise<void> {
  const { db } = scope;
  await lockKey(db, 'overdue');
  const due = await db
    .selectFrom('risks')
    .select(['uuid', 'company_uuid'])
    .where('due_at', '<=', now())
    // One that arrived late was told of as new.
    .whereRef('due_at', '>', 'created_at')
    .where('review', '=', 'approved')
    .where(isAnyOf('status', ACTIVE_STATUSES))
    .where(
      sql<boolean>`company_uuid in (select uuid from companies where ${IS_WATCHED} and not is_demo)`,
    )
    .where(IS_UNTOLD)
    .execute();
  for (const [companyUuid, own] of groupedBy(due, (risk) => risk.company_uuid)) {
    for (const chunk of chunksOf(own, CHUNK)) {
      const uuids = chunk.map(({ uuid }) => uuid);
      const risks = await db
        .selectFrom('risks')
        .selectAll()
        .where(isAnyOf('uuid', uuids))
        .execute();
      const events = risks.map((risk) => ({
        ...riskEvent(risk, {
          event: 'risk.overdue',
          description: 'Overdue',
          data: { due_at: risk.due_at },
        }),
        in_feed: own.length <= MAX_FEED_EVENTS,
      }));
      await emit(scope, companyUuid, events);
    }
  }
}
