import { domainToASCII, domainToUnicode } from 'node:url';
import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf, json } from '../../platform/database/database';
import { found } from '../../platform/errors';
import { containing, mapPage, paginate, type Page } from '../../platform/http/list';
import { inCompanies, selectCompanies } from '../companies/selection';
import type {
  Brand,
  brandFields,
  BrandImage,
  brandImageFields,
  LogoMatch,
  logoMatchFields,
  LookAlike,
  lookAlikeFields,
  QueryOf,
} from './schemas';

const created_at = [sql`created_at`];
const first_seen_at = [sql`first_seen_at`];

export async function listBrands(
  scope: Scope,
  query: QueryOf<typeof brandFields>,
): Promise<Page<Brand>> {
  let rows = scope.db
    .selectFrom('brands')
    .selectAll()
    .where(inCompanies(await selectCompanies(scope, query)));
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.search) rows = rows.where('name', 'ilike', containing(query.search));
  return paginate(scope.db, rows, query, { sorts: { name: [sql`lower(name)`], created_at } });
}

export async function getBrand(scope: Scope, uuid: string): Promise<Brand> {
  return found((await listBrands(scope, { uuids: [uuid], sort_by: 'name' })).data[0], 'Brand');
}

export async function listBrandImages(
  scope: Scope,
  query: QueryOf<typeof brandImageFields>,
): Promise<Page<BrandImage>> {
  let rows = scope.db
    .selectFrom('brand_images')
    .selectAll()
    .select(
      sql<number>`(select count(*) from logo_matches where brand_image_uuid = brand_images.uuid)`.as(
        'match_count',
      ),
    )
    .where(inCompanies(await selectCompanies(scope, query)));
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.search) rows = rows.where('label', 'ilike', containing(query.search));
  return paginate(scope.db, rows, query, { sorts: { label: [sql`lower(label)`], created_at } });
}

export async function getBrandImage(scope: Scope, uuid: string): Promise<BrandImage> {
  const { data } = await listBrandImages(scope, { uuids: [uuid], sort_by: 'label' });
  return found(data[0], 'Brand image');
}

/** It may have been copied from a screen, where it is defanged or in its own letters. */
function domainPattern(search: string): string {
  const text = search.replaceAll('[.]', '.');
  return containing(/\P{ASCII}/u.test(text) ? domainToASCII(text) || text : text);
}

export async function listLookAlikes(
  scope: Scope,
  query: QueryOf<typeof lookAlikeFields>,
): Promise<Page<LookAlike>> {
  let rows = scope.db
    .selectFrom('look_alikes')
    .selectAll()
    .select(
      sql<string[]>`array(select uuid from risks where company_uuid = look_alikes.company_uuid
        and check_type = 'Brand Check' and subject = look_alikes.domain and review = 'approved'
        order by severity, name)`.as('risk_uuids'),
    )
    .where(inCompanies(await selectCompanies(scope, query)));
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.state) rows = rows.where(isAnyOf('state', query.state));
  if (query.sign)
    rows = rows.where(sql<boolean>`signs @> ${json(query.sign.map((sign) => ({ sign })))}`);
  if (query.search) rows = rows.where('domain', 'ilike', domainPattern(query.search));
  const sorts = { score: [sql`score`, ...first_seen_at], domain: [sql`domain`], first_seen_at };
  return mapPage(await paginate(scope.db, rows, query, { sorts }), (row) => ({
    ...row,
    unicode_domain: domainToUnicode(row.domain),
  }));
}

export async function getLookAlike(scope: Scope, uuid: string): Promise<LookAlike> {
  const { data } = await listLookAlikes(scope, { uuids: [uuid], sort_by: 'score' });
  return found(data[0], 'Look-alike');
}

export async function listLogoMatches(
  scope: Scope,
  query: QueryOf<typeof logoMatchFields>,
): Promise<Page<LogoMatch>> {
  let rows = scope.db
    .selectFrom('logo_matches')
    .selectAll()
    .where(inCompanies(await selectCompanies(scope, query)));
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.brand_image_uuid) rows = rows.where('brand_image_uuid', '=', query.brand_image_uuid);
  if (query.search) {
    rows = rows.where(
      sql<boolean>`look_alike_uuid in (select uuid from look_alikes where domain ilike ${domainPattern(query.search)})`,
    );
  }
  return paginate(scope.db, rows, query, { sorts: { first_seen_at, likeness: [sql`likeness`] } });
}
