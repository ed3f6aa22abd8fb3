import { randomUUID } from 'node:crypto';
import type { Insertable } from 'kysely';
import { z } from 'zod';
import type { JobName, Scope } from './access/scope';
import { insertMany } from './database/bulk';
import type { Db } from './database/database';
import type { Tables } from './database/tables';
import { now } from './time';

type Stored = Insertable<Tables['events']>;

export type DomainEvent = Pick<
  Stored,
  'event' | 'subject_type' | 'subject_uuid' | 'subject' | 'description'
> &
  Partial<Pick<Stored, 'severity' | 'data' | 'found_by' | 'in_feed' | 'is_internal'>>;

/** Lets a company's users see the name of an outsider who works on its data. */
export async function introduce(db: Db, companyUuid: string, userUuid: string): Promise<void> {
  await db
    .insertInto('collaborators')
    .values({ company_uuid: companyUuid, user_uuid: userUuid })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Tells of one company's untold events. */
export const alertDispatch: JobName<{ uuid: string }> = {
  name: 'alert-dispatch',
  parse: (data) => z.object({ uuid: z.string() }).parse(data),
};

/** What a scan raises. While a company's first is running, these wait for its end. */
const FINDINGS = /^risk\.(created|reopened|reviewed|severity_changed|exploited)$/;

/** One row and at most one job, however many events there are. */
async function leaveToTell(
  scope: Scope,
  companyUuid: string,
  events: readonly (DomainEvent & { uuid: string })[],
): Promise<void> {
  const { db, importUuid = null } = scope;
  await db
    .insertInto('untold_events')
    .values({
      company_uuid: companyUuid,
      event_uuids: events.map(({ uuid }) => uuid),
      import_uuid: importUuid,
      has_findings: events.some(({ event }) => FINDINGS.test(event)),
    })
    .execute();
  // An import's steps wait for the event that ends it.
  if (importUuid && !events.some((event) => event.subject_type === 'import')) return;
  scope.beforeCommit(`alerts:${companyUuid}`, () =>
    scope.enqueue(alertDispatch, { uuid: companyUuid }),
  );
}

/** Records what happened to a company, in the transaction that made it happen. */
export async function emit(
  scope: Scope,
  companyUuid: string,
  events: readonly DomainEvent[],
): Promise<void> {
  const { db, actor, happensAt = now() } = scope;
  if (events.length === 0) return;
  if (actor.userUuid && events.some((event) => !event.is_internal)) {
    await introduce(db, companyUuid, actor.userUuid);
  }
  const shared = {
    company_uuid: companyUuid,
    user_uuid: actor.userUuid,
    is_by_hand: Boolean(actor.session ?? actor.credential),
    created_at: happensAt,
  };
  const defaults = { severity: null, data: {}, found_by: [], in_feed: true, is_internal: false };
  const rows = events.map((event) => ({ ...defaults, ...event, ...shared, uuid: randomUUID() }));
  await insertMany(db, 'events', rows);
  if (!scope.isSilent) await leaveToTell(scope, companyUuid, rows);
}
