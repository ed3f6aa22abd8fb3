import { sql } from 'kysely';
import { z } from 'zod';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { commaList, storedTime, storedUuid, uuid } from '../../platform/http/fields';
import { containing, listFields, paginate, type Page } from '../../platform/http/list';
import { RECORD_TYPES } from '../../platform/outbound/dns';
import { companyFields, inCompanies, selectCompanies } from '../companies/selection';
import { loadNames } from './presentation';
import { assetName } from './schemas';
import { namesAsset, valueContains } from './search';

export const dnsRecord = z
  .object({
    uuid: storedUuid,
    type: z.enum(RECORD_TYPES),
    value: z.string().describe('As a zone file spells it.'),
    first_seen_at: storedTime,
    last_seen_at: storedTime,
  })
  .meta({ id: 'DnsRecord' });

export const listedRecord = dnsRecord.extend({ company_uuid: storedUuid, asset: assetName });

export const recordListQuery = z.strictObject({
  ...listFields('type', 'first_seen_at'),
  ...companyFields,
  type: commaList(z.enum(RECORD_TYPES)).optional(),
  asset_uuid: uuid.optional().describe('Left out: every asset in scope.'),
});

const SORTS = { type: [sql`type`, sql`left(value, 255)`], first_seen_at: [sql`first_seen_at`] };

export async function listRecords(
  scope: Scope,
  query: z.infer<typeof recordListQuery>,
): Promise<Page<z.infer<typeof listedRecord>>> {
  const { uuids, asset_uuid: assetUuid, search } = query;
  const companies = await selectCompanies(scope, query);
  let rows = scope.db.selectFrom('dns_records').selectAll().where(inCompanies(companies));
  if (uuids) rows = rows.where(isAnyOf('uuid', uuids));
  if (assetUuid) rows = rows.where('asset_uuid', '=', assetUuid);
  if (!uuids && !assetUuid) {
    rows = rows.where(namesAsset('asset_uuid', companies, sql`standing = 'in_scope'`));
  }
  if (query.type) rows = rows.where(isAnyOf('type', query.type));
  if (search) {
    const named = namesAsset(
      'asset_uuid',
      companies,
      await valueContains(scope, companies, search),
    );
    rows = rows.where(sql<boolean>`(value ilike ${containing(search)} or ${named})`);
  }
  const { data, meta } = await paginate(scope.db, rows, query, { sorts: SORTS });
  const nameOf = await loadNames(
    scope,
    data.map((record) => record.asset_uuid),
  );
  return { data: data.map((record) => ({ ...record, asset: nameOf(record.asset_uuid) })), meta };
}
