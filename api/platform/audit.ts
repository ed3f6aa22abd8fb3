import { sql } from 'kysely';
import type { Scope } from './access/scope';
import { json } from './database/database';

export interface AuditEntry {
  companyUuid: string | null;
  /** `noun.verb`, such as `risk.updated`. */
  action: string;
  subjectUuids: string[];
  /** Never a secret: the log cannot be edited afterwards. */
  changes?: object;
}

/** Records who did what, in the transaction that did it. */
export async function audit({ db, actor }: Scope, entry: AuditEntry): Promise<void> {
  await db
    .insertInto('audit_log')
    .values({
      company_uuid: entry.companyUuid,
      user_uuid: actor.userUuid,
      user_name: sql`(select first_name || ' ' || last_name from users where uuid = ${actor.userUuid})`,
      user_company_uuid: sql`(select company_uuid from users where uuid = ${actor.userUuid})`,
      impersonator_uuid: actor.impersonator?.uuid ?? null,
      impersonator_name: actor.impersonator?.name ?? null,
      credential_uuid: actor.credential?.uuid ?? null,
      action: entry.action,
      subject_uuids: entry.subjectUuids,
      changes: json(entry.changes ?? {}),
      request_id: actor.requestId ?? null,
      ip_address: actor.ipAddress ?? null,
    })
    .execute();
}
