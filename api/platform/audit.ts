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
      credential_uuid: actor.credential?.uuid ?? null,
      action: entry.action,
      subject_uuids: entry.subjectUuids,
      changes: json(entry.changes ?? {}),
      request_id: actor.requestId ?? null,
      ip_address: actor.ipAddress ?? null,
    })
    .execute();
}
