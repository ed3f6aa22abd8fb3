import { sql } from 'kysely';
import { z } from 'zod';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import type { CsvColumns } from '../../platform/http/csv';
import { commaList, storedTime, storedUuid, uuid } from '../../platform/http/fields';
import { containing, listFields, paginate, type Page } from '../../platform/http/list';
import { companyFields, inCompanies, selectCompanies } from '../companies/selection';
import { loadNames } from './presentation';
import { assetName, assetType } from './schemas';
import { namesAsset, valueContains } from './search';
import { CHANGE_KINDS } from './tables';

export const assetChange = z
  .object({
    uuid: storedUuid,
    company_uuid: storedUuid,
    asset: assetName,
    scan_uuid: storedUuid.nullable().describe("Null when a person's change of scope caused it."),
    kind: z.enum(CHANGE_KINDS),
    description: z.string(),
    before: z.string().nullable(),
    after: z.string().nullable(),
    created_at: storedTime,
  })
  .meta({ id: 'AssetChange' });
type AssetChange = z.infer<typeof assetChange>;

export const changeFields = {
  ...listFields('created_at'),
  kind: commaList(z.enum(CHANGE_KINDS)).optional(),
  type: commaList(assetType).optional(),
  asset_uuid: uuid.optional(),
  scan_uuid: uuid.optional(),
  date_from: z.iso.date().optional().describe('The first day (UTC) of `created_at`.'),
  date_to: z.iso.date().optional().describe('The last day (UTC) of `created_at`.'),
};
export const changeListQuery = z.strictObject({
  ...changeFields,
  ...companyFields,
});

export const CHANGE_COLUMNS: CsvColumns<AssetChange> = {
  When: (row) => row.created_at,
  Change: (row) => row.kind,
  Asset: (row) => row.asset.value,
  Unicode: (row) => row.asset.unicode,
  Type: (row) => row.asset.type,
  Description: (row) => row.description,
  Before: (row) => row.before,
  After: (row) => row.after,
};

export async function listChanges(
  scope: Scope,
  query: z.infer<typeof changeListQuery>,
): Promise<Page<AssetChange>> {
  const { search, type } = query;
  const companies = await selectCompanies(scope, query);
  let rows = scope.db.selectFrom('asset_changes').selectAll().where(inCompanies(companies));
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.kind) rows = rows.where(isAnyOf('kind', query.kind));
  if (query.asset_uuid) rows = rows.where('asset_uuid', '=', query.asset_uuid);
  if (query.scan_uuid) rows = rows.where('scan_uuid', '=', query.scan_uuid);
  if (query.date_from) rows = rows.where('created_at', '>=', `${query.date_from}T00:00:00Z`);
  if (query.date_to) rows = rows.where('created_at', '<', `${query.date_to}T24:00:00Z`);
  if (type) rows = rows.where(namesAsset('asset_uuid', companies, isAnyOf('type', type)));
  if (search) {
    const named = namesAsset(
      'asset_uuid',
      companies,
      await valueContains(scope, companies, search),
    );
    rows = rows.where(sql<boolean>`(description ilike ${containing(search)} or ${named})`);
  }
  const sorts = { created_at: [sql`created_at`] };
  const { data, meta } = await paginate(scope.db, rows, query, { sorts });
  const nameOf = await loadNames(
    scope,
    data.map((change) => change.asset_uuid),
  );
  return { data: data.map((change) => ({ ...change, asset: nameOf(change.asset_uuid) })), meta };
}
