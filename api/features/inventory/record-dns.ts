import { isIP } from 'node:net';
import type { Insertable } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { insertMany } from '../../platform/database/bulk';
import { isAnyOf } from '../../platform/database/database';
import type { Tables } from '../../platform/database/tables';
import { groupedBy } from '../../platform/grouping';
import { RECORD_TYPES } from '../../platform/outbound/dns';
import { loadProviders } from '../sources/providers';
import type { AssetChange, Occasion } from './changes';
import type { Report } from './finds';

/** Stores each subject's DNS records, and says how they differ from the last time. */
export async function recordDns(
  scope: Scope,
  { companyUuid, at }: Occasion,
  reports: readonly Report[],
): Promise<AssetChange[]> {
  const { db } = scope;
  const withRecords = reports.filter(({ finds }) => finds.records);
  if (withRecords.length === 0) return [];
  const stored = await db
    .selectFrom('dns_records')
    .select(['uuid', 'asset_uuid', 'type', 'value'])
    .where('company_uuid', '=', companyUuid)
    .where(
      isAnyOf(
        'asset_uuid',
        withRecords.map((report) => report.subjectUuid),
      ),
    )
    .orderBy('value')
    .execute();
  const byAsset = groupedBy(stored, (record) => record.asset_uuid);

  const { index } = await loadProviders(scope);
  const isShared = (value: string): boolean =>
    isIP(value) > 0 && index.find(value)?.isShared === true;

  const added: Insertable<Tables['dns_records']>[] = [];
  const kept: string[] = [];
  const removed: string[] = [];
  const changes: AssetChange[] = [];
  for (const { subjectUuid, finds } of withRecords) {
    const earlier = byAsset.get(subjectUuid);
    for (const type of RECORD_TYPES) {
      const values = finds.records?.[type];
      if (!values) continue;
      const before = earlier?.filter((record) => record.type === type) ?? [];
      const fresh = values.filter((value) => !before.some((record) => record.value === value));
      const stale = before.filter(({ value }) => !values.includes(value));
      const shared = {
        company_uuid: companyUuid,
        asset_uuid: subjectUuid,
        type,
        first_seen_at: at,
        last_seen_at: at,
      };
      added.push(...fresh.map((value) => ({ ...shared, value })));
      for (const record of before) (stale.includes(record) ? removed : kept).push(record.uuid);
      // A name's first records, and its last, are told by its own addition and removal.
      if (!earlier || finds.isAbsent || fresh.length + stale.length === 0) continue;
      // A CDN hands out other addresses every time.
      if (
        before.length > 0 &&
        values.length > 0 &&
        [...fresh, ...stale.map(({ value }) => value)].every(isShared)
      )
        continue;
      changes.push({
        asset_uuid: subjectUuid,
        kind: 'changed',
        description: `Its ${type} records changed.`,
        before: before.map(({ value }) => value).join('\n') || null,
        after: values.join('\n') || null,
      });
    }
  }
  await insertMany(db, 'dns_records', added);
  await db
    .updateTable('dns_records')
    .set({ last_seen_at: at })
    .where(isAnyOf('uuid', kept))
    .execute();
  await db.deleteFrom('dns_records').where(isAnyOf('uuid', removed)).execute();
  return changes;
}
