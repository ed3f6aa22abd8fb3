import type { UpdateObject } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { lockKey } from '../../platform/database/database';
import type { Tables } from '../../platform/database/tables';
import { ApiError } from '../../platform/errors';
import { emit } from '../../platform/events';
import { now } from '../../platform/time';
import { isDemoCompany } from '../companies/demo';
import { inReach } from '../companies/selection';
import { levelOf, type Severity } from '../severities/severity';
import { defang } from './defang';
import type { StoredTakedown } from './tables';

// What every writer of a takedown shares: its lock, its row, its timeline and its audit trail.

/** Held until the commit. Take it before the company's inventory lock, never after. */
export function lockTakedowns({ db }: Scope, companyUuid: string): Promise<void> {
  return lockKey(db, `takedowns:${companyUuid}`);
}

export function findTakedown(scope: Scope, uuid: string): Promise<StoredTakedown | undefined> {
  return scope.db
    .selectFrom('takedowns')
    .selectAll()
    .where('uuid', '=', uuid)
    .where(inReach(scope))
    .executeTakeFirst();
}

/** Loads one for a write, so that it stays as it was read. */
export async function lockTakedown(
  scope: Scope,
  uuid: string,
): Promise<StoredTakedown | undefined> {
  const seen = await findTakedown(scope, uuid);
  if (!seen) return undefined;
  await lockTakedowns(scope, seen.company_uuid);
  return findTakedown(scope, uuid);
}

export function saveTakedown(
  { db }: Scope,
  { uuid }: StoredTakedown,
  changes: UpdateObject<Tables, 'takedowns'>,
): Promise<StoredTakedown> {
  return db
    .updateTable('takedowns')
    .set({ updated_at: now(), ...changes })
    .where('uuid', '=', uuid)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export interface Happening {
  /** After `takedown.`, in both the event and the audit trail. */
  name: string;
  description: string;
  /** For the timeline. */
  data?: { note?: string | null; notice_uuid?: string };
  severity?: Severity;
  /** Keeps it out of the activity feed. */
  isQuiet?: boolean;
}

export async function record(
  scope: Scope,
  { uuid, company_uuid: companyUuid, url, host }: StoredTakedown,
  { name, description, data, severity, isQuiet }: Happening,
): Promise<void> {
  const event = `takedown.${name}`;
  const changes = { url, description, ...data };
  await audit(scope, { companyUuid, action: event, subjectUuids: [uuid], changes });
  await emit(scope, companyUuid, [
    {
      event,
      description,
      subject_type: 'takedown',
      subject_uuid: uuid,
      subject: `Takedown of ${defang(host)}`,
      severity: severity ? levelOf(severity) : null,
      data: data ?? {},
      in_feed: !isQuiet,
    },
  ]);
}

export function readOnly(message: string): ApiError {
  return new ApiError(422, 'READ_ONLY', message);
}

export const DEMO_NOTE = 'This is demo data: nothing is contacted for a demo company.';

export async function refuseDemo(scope: Scope, takedown: StoredTakedown): Promise<void> {
  if (await isDemoCompany(scope, takedown.company_uuid))
    throw new ApiError(422, 'DEMO_DATA', DEMO_NOTE);
}
