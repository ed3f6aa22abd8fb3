import { sql, type RawBuilder } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { found } from '../../platform/errors';
import { containing, mapPage, paginate, type Page } from '../../platform/http/list';
import { isKnownCompany } from '../companies/queries';
import { LICENCE } from './limits';
import { spareBlocks } from './pool';
import { SALES_CONTACT } from './sales-contact';
import type { Licence, LicenceListQuery } from './schemas';
import {
  ADDON_LABELS,
  blockCount,
  hasExpired,
  levelOfTier,
  LIMIT_KEYS,
  limitOf,
  TIERS,
} from './tiers';
import { usageOf } from './usage';

const SORTS = {
  name: [sql`lower(name)`],
  license_name: [sql`array_position(${TIERS}::text[], licence_tier)`],
  expires_at: [sql`coalesce(licence_expires_at, 'infinity')`],
};

function ofOrganisation<Value>(value: RawBuilder<Value>): RawBuilder<Value | null> {
  return sql`(select ${value} from organisations where organisations.uuid = organisation_uuid)`;
}

/** The licences of the companies that the caller knows by name. What they use is their data. */
export async function listLicences(scope: Scope, query: LicenceListQuery): Promise<Page<Licence>> {
  const { db, actor } = scope;
  let rows = db
    .selectFrom('companies')
    .select([
      'uuid',
      'name as company_name',
      'licence_expires_at as expires_at',
      LICENCE.as('licence'),
      SALES_CONTACT.as('sales_email'),
      ofOrganisation(sql<string>`organisations.name`).as('organisation_name'),
      ofOrganisation(sql<boolean>`master_company_uuid = companies.uuid`).as('is_master'),
    ])
    .where(isKnownCompany(scope));
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.organisation_uuid) rows = rows.where('organisation_uuid', '=', query.organisation_uuid);
  if (query.license) rows = rows.where(isAnyOf('licence_tier', query.license));
  if (query.search) rows = rows.where('name', 'ilike', containing(query.search));
  const order = query.order_by ?? (query.sort_by === 'expires_at' ? 'asc' : undefined);
  const page = await paginate(db, rows, { ...query, order_by: order }, { sorts: SORTS });
  const open = page.data
    .map(({ uuid }) => uuid)
    .filter((uuid) => actor.isStaff || (!actor.isConfined && actor.companyUuids.includes(uuid)));
  const usages = await usageOf(scope, open);
  return mapPage(page, ({ licence, ...row }) => {
    const usage = usages.get(row.uuid);
    const total = blockCount(licence);
    return {
      ...row,
      acl_name: licence.licence_tier,
      level: levelOfTier(licence.licence_tier),
      expired: hasExpired(row.expires_at),
      block_count: total,
      pool:
        row.is_master && usage
          ? { total, handed_out: licence.handed_blocks, available: spareBlocks(licence, usage) }
          : null,
      limits: LIMIT_KEYS.map((key) => ({
        key,
        limit: limitOf(licence, key),
        used: usage?.[key] ?? null,
        override: licence.licence_limits[key] ?? null,
      })),
      addons: ADDON_LABELS.map((label) => ({ label, quantity: licence.addons[label] ?? 0 })),
      takedowns_used: usage?.takedowns ?? null,
    };
  });
}

export async function getLicence(scope: Scope, companyUuid: string): Promise<Licence> {
  const { data } = await listLicences(scope, { uuids: [companyUuid], sort_by: 'name' });
  return found(data[0], 'Company');
}
