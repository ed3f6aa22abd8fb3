import type { Selectable, Updateable } from 'kysely';
import { requireUser } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import type { Tables } from '../../platform/database/tables';
import { found } from '../../platform/errors';

export type StoredUser = Selectable<Tables['users']>;

export async function getOwnUser(
  { db, actor }: Scope,
  { isLocked = false } = {},
): Promise<StoredUser> {
  const row = db.selectFrom('users').selectAll().where('uuid', '=', requireUser(actor));
  return found(await (isLocked ? row.forNoKeyUpdate() : row).executeTakeFirst(), 'User');
}

export async function changeUser(
  { db }: Scope,
  uuid: string,
  changes: Updateable<Tables['users']>,
): Promise<StoredUser> {
  const change = db.updateTable('users').set(changes).where('uuid', '=', uuid);
  return found(await change.returningAll().executeTakeFirst(), 'User');
}

export function auditUser(
  scope: Scope,
  { uuid, company_uuid: companyUuid, email }: Pick<StoredUser, 'uuid' | 'company_uuid' | 'email'>,
  action: string,
  changes: object = {},
): Promise<void> {
  return audit(scope, {
    companyUuid,
    action,
    subjectUuids: [uuid],
    changes: { email, ...changes },
  });
}
