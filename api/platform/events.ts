import type { Insertable } from 'kysely';
import type { Scope } from './access/scope';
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

/** Records what happened to a company, in the transaction that made it happen. */
export async function emit(
  { db, actor, happensAt = now() }: Scope,
  companyUuid: string,
  events: readonly DomainEvent[],
): Promise<void> {
  if (actor.userUuid && events.some((event) => !event.is_internal)) {
    await introduce(db, companyUuid, actor.userUuid);
  }
  const shared = { company_uuid: companyUuid, user_uuid: actor.userUuid, created_at: happensAt };
  const defaults = { severity: null, data: {}, found_by: [], in_feed: true, is_internal: false };
  await insertMany(
    db,
    'events',
    events.map((event) => ({ ...defaults, ...event, ...shared })),
  );
}
