import { sql } from 'kysely';
import { z } from 'zod';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { commaList, storedUuid } from '../../platform/http/fields';
import { containing, listFields, paginate, type Page } from '../../platform/http/list';
import { companyFields, inCompanies, selectCompanies } from '../companies/selection';
import { CITY, COUNTRY } from './queries';
import { standing } from './schemas';

export const location = z
  .object({
    uuid: storedUuid.describe('Follows from the country and the city.'),
    country: z.string().describe('ISO 3166-1 alpha-2.'),
    city: z.string().nullable().describe('Null for addresses of which only the country is known.'),
    latitude: z.number().nullable(),
    longitude: z.number().nullable(),
    address_count: z.number(),
    providers: z.array(z.string()),
  })
  .meta({ id: 'AssetLocation' });
type Location = z.infer<typeof location>;

export const locationFields = {
  ...listFields('address_count', 'country'),
  standing: commaList(standing).optional().describe('`in_scope` unless given.'),
};
export const locationListQuery = z.strictObject({ ...locationFields, ...companyFields });

const PLACE = [sql`country`, sql`coalesce(city, '')`];
const SORTS = { address_count: [sql`address_count`, ...PLACE], country: PLACE };

export async function listLocations(
  scope: Scope,
  query: z.infer<typeof locationListQuery>,
): Promise<Page<Location>> {
  const places = sql<Location>`(
    select md5(concat(${COUNTRY}, ${CITY}))::uuid as uuid, ${COUNTRY} as country, ${CITY} as city,
      avg((facts -> 'location' ->> 'latitude')::numeric) as latitude,
      avg((facts -> 'location' ->> 'longitude')::numeric) as longitude,
      count(*) as address_count,
      array_remove(array_agg(distinct provider), null) as providers
    from assets
    where ${inCompanies(await selectCompanies(scope, query))} and type = 'ip_address'
      and ${isAnyOf('standing', query.standing ?? ['in_scope'])} and ${COUNTRY} is not null
    group by country, city)`;
  let rows = scope.db.selectFrom(places.as('places')).selectAll();
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.search) {
    rows = rows.where(sql<boolean>`concat(city, ' ', country) ilike ${containing(query.search)}`);
  }
  return paginate(scope.db, rows, query, { sorts: SORTS });
}
