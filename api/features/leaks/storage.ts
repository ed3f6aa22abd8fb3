import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { upsert } from '../../platform/database/upsert';
import type { ReportedResult, StoredCredential, StoredResult } from './tables';

export function saveCredentials(scope: Scope, rows: readonly StoredCredential[]): Promise<void> {
  return upsert(
    scope.db,
    'leaked_credentials',
    'risk_uuid',
    rows.map((row) => ({ ...row, has_password: row.passwords.length > 0 })),
  );
}

export function saveResults(scope: Scope, rows: readonly ReportedResult[]): Promise<void> {
  return upsert(scope.db, 'dark_web_results', 'risk_uuid', rows);
}

// Both are by the risk's uuid. Row-level security leaves out those guarded from the caller.
// Their secrets come under the current key, or a repeat would not be known for one during a rotation.

export async function storedCredentials(
  { db, secrets }: Scope,
  riskUuids: readonly string[],
): Promise<Map<string, StoredCredential>> {
  const rows = await db
    .selectFrom('leaked_credentials')
    .select(['risk_uuid', 'company_uuid', 'email', 'breach_key', 'breach_name', 'breached_at'])
    .select(['providers', 'lists', 'passwords', 'hashes', 'azure'])
    .where(isAnyOf('risk_uuid', riskUuids))
    .execute();
  return new Map(
    rows.map((row) => {
      const renew = (sealed: string): string => secrets.renew(sealed, row.risk_uuid);
      return [
        row.risk_uuid,
        { ...row, passwords: row.passwords.map(renew), hashes: row.hashes.map(renew) },
      ];
    }),
  );
}

export async function storedResults(
  { db, secrets }: Scope,
  riskUuids: readonly string[],
): Promise<Map<string, StoredResult>> {
  const rows = await db
    .selectFrom('dark_web_results')
    .selectAll()
    .where(isAnyOf('risk_uuid', riskUuids))
    .execute();
  return new Map(
    rows.map((row) => {
      const logins = row.logins.map((login) => ({
        ...login,
        sealed: login.sealed && secrets.renew(login.sealed, row.risk_uuid),
      }));
      return [row.risk_uuid, { ...row, logins }];
    }),
  );
}
