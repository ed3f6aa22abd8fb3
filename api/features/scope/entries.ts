import type { Scope } from '../../platform/access/scope';
import { audit, type AuditEntry } from '../../platform/audit';
import { isAnyOf } from '../../platform/database/database';
import { invalid } from '../../platform/errors';
import { requireAll } from '../../platform/http/bulk';
import { lockInventory } from '../assets/service';
import { inReach } from '../companies/selection';
import { applyScopeChange } from '../scans/service';
import type { Reading } from './domain-input';

type Effect = Parameters<typeof applyScopeChange>[2];

export function accepted<Value>(reading: Reading<Value>): Value {
  if ('refusal' in reading) throw invalid('value', reading.refusal);
  return reading.value;
}

/** Audits a change of scope, and brings the inventory into line with it. */
export async function recordScopeChange(
  scope: Scope,
  effect: Effect,
  entry: AuditEntry & { companyUuid: string },
): Promise<void> {
  await audit(scope, entry);
  await applyScopeChange(scope, entry.companyUuid, effect);
}

const REMOVALS = {
  profile_domains: { subject: 'Domain', action: 'domain.removed', effect: 'narrows' },
  ip_ranges: { subject: 'IP range', action: 'ip_range.removed', effect: 'narrows' },
  asset_filters: { subject: 'Asset filter', action: 'asset_filter.removed', effect: 'widens' },
} as const;

/** Removes domains, ranges or rules: all or nothing. It answers with the companies they were of. */
export async function removeEntries(
  scope: Scope,
  table: keyof typeof REMOVALS,
  uuids: string[],
): Promise<string[]> {
  const { subject, action, effect } = REMOVALS[table];
  const rows = await scope.db
    .selectFrom(table)
    .select(['uuid', 'company_uuid', 'value'])
    .where(isAnyOf('uuid', uuids))
    .where(inReach(scope))
    // Every caller then takes the companies' locks in the same order.
    .orderBy('company_uuid')
    .execute();
  const companyUuids = [
    ...new Set(requireAll(rows, uuids, subject).map((row) => row.company_uuid)),
  ];
  for (const companyUuid of companyUuids) {
    const own = rows.filter((row) => row.company_uuid === companyUuid);
    const subjectUuids = own.map(({ uuid }) => uuid);
    await lockInventory(scope, companyUuid);
    await scope.db.deleteFrom(table).where(isAnyOf('uuid', subjectUuids)).execute();
    const changes = { values: own.map(({ value }) => value) };
    await recordScopeChange(scope, effect, { companyUuid, action, subjectUuids, changes });
  }
  return companyUuids;
}
