import { sql } from 'kysely';
import { z } from 'zod';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { groupedBy } from '../../platform/grouping';
import { commaList, flag, storedTime, storedUuid, uuid } from '../../platform/http/fields';
import { listFields, paginate, type Page } from '../../platform/http/list';
import { companyFields, inCompanies, inReach, selectCompanies } from '../companies/selection';
import { loadNames } from './presentation';
import { assetName } from './schemas';
import { namesAsset, valueContains } from './search';
import { CLAIMS, RELATIONS, type StoredLink } from './tables';

/** Longer than any real chain. The chain that a gone asset remembers may go round in a circle. */
const MAX_CHAIN = 50;

export const assetLink = z
  .object({
    uuid: storedUuid,
    company_uuid: storedUuid,
    from: assetName,
    to: assetName,
    relation: z.enum(RELATIONS),
    claim: z.enum(CLAIMS).describe('What it says of whose its target is.'),
    check_key: z.string().describe('The check that found it.'),
    evidence: z.string(),
    first_seen_at: storedTime,
    last_seen_at: storedTime,
    ended_at: storedTime.nullable().describe('When it was found to hold no longer.'),
  })
  .meta({ id: 'AssetLink' });
type AssetLink = z.infer<typeof assetLink>;

export const linkFields = {
  ...listFields('first_seen_at', 'relation'),
  relation: commaList(z.enum(RELATIONS)).optional(),
  with_ended: flag.optional().describe('Adds the links that no longer hold.'),
};
export const linkListQuery = z.strictObject({
  ...linkFields,
  ...companyFields,
  from_uuid: uuid.optional(),
  to_uuid: uuid.optional(),
});

const SORTS = {
  first_seen_at: [sql`first_seen_at`],
  relation: [sql`relation`, sql`(select value from assets where assets.uuid = to_uuid)`],
};

async function presentLinks<Link extends StoredLink>(
  scope: Scope,
  links: Link[],
): Promise<(Link & AssetLink)[]> {
  const nameOf = await loadNames(
    scope,
    links.flatMap((link) => [link.from_uuid, link.to_uuid]),
  );
  return links.map((link) => ({ ...link, from: nameOf(link.from_uuid), to: nameOf(link.to_uuid) }));
}

export async function listLinks(
  scope: Scope,
  query: z.infer<typeof linkListQuery>,
): Promise<Page<AssetLink>> {
  const companies = await selectCompanies(scope, query);
  let rows = scope.db.selectFrom('asset_links').selectAll().where(inCompanies(companies));
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  else if (!query.with_ended) rows = rows.where('ended_at', 'is', null);
  if (query.from_uuid) rows = rows.where('from_uuid', '=', query.from_uuid);
  if (query.to_uuid) rows = rows.where('to_uuid', '=', query.to_uuid);
  if (query.relation) rows = rows.where(isAnyOf('relation', query.relation));
  if (query.search) {
    const matches = await valueContains(scope, companies, query.search);
    rows = rows.where((builder) =>
      builder.or(['from_uuid', 'to_uuid'].map((end) => namesAsset(end, companies, matches))),
    );
  }
  const { data, meta } = await paginate(scope.db, rows, query, { sorts: SORTS });
  return { data: await presentLinks(scope, data), meta };
}

/** The links that lead from a seed to each asset, in that order. */
export async function loadChains(scope: Scope, uuids: string[]): Promise<Map<string, AssetLink[]>> {
  const { rows } = await sql<StoredLink & { asset_uuid: string }>`
    with recursive steps as (
      select uuid as asset_uuid, via_link_uuid as link_uuid, array[uuid] as visited
      from assets where ${isAnyOf('uuid', uuids)} and ${inReach(scope)}
      union all
      select asset_uuid, source.via_link_uuid, visited || source.uuid
      from steps
      join asset_links as link on link.uuid = link_uuid
      join assets as source on source.uuid = link.from_uuid
      where source.uuid <> all(visited) and cardinality(visited) < ${MAX_CHAIN}
    )
    select asset_uuid, link.* from steps join asset_links as link on link.uuid = link_uuid
    order by cardinality(visited) desc`.execute(scope.db);
  return groupedBy(await presentLinks(scope, rows), (link) => link.asset_uuid);
}
