import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { chunksOf } from '../../platform/chunks';
import { isAnyOf } from '../../platform/database/database';
import { emit } from '../../platform/events';
import { groupedBy } from '../../platform/grouping';
import { now } from '../../platform/time';
import { IS_WATCHED } from '../companies/watched';
import { MAX_FEED_EVENTS, riskEvent } from '../risks/events';
import { ACTIVE_STATUSES } from '../risks/lifecycle';

const CHUNK = 2000;

/** Emits `risk.overdue` for each due date that has passed since the last time. The scope is SYSTEM's. */
export async function announceOverdue(scope: Scope): Promise<void> {
  const { db } = scope;
  const watch = db.selectFrom('overdue_watch').select('told_until').forUpdate();
  const { told_until: since } = await watch.executeTakeFirstOrThrow();
  const until = now();
  if (until <= since) return;
  const due = await db
    .selectFrom('risks')
    .select(['uuid', 'company_uuid'])
    .where('due_at', '>', since)
    .where('due_at', '<=', until)
    // One that arrived late was told of as new.
    .whereRef('due_at', '>', 'created_at')
    .where('review', '=', 'approved')
    .where(isAnyOf('status', ACTIVE_STATUSES))
    .where(sql<boolean>`company_uuid in (select uuid from companies where ${IS_WATCHED})`)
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
  await db.updateTable('overdue_watch').set({ told_until: until }).execute();
}
