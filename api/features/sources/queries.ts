import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { found } from '../../platform/errors';
import { paginate, type Page } from '../../platform/http/list';
import type { Settings } from '../../platform/settings/settings';
import { listRequests } from './requests';
import type { SearchSource, SearchSourceListQuery } from './schemas';
import { listSources } from './service';

const REQUESTS_SHOWN = 10;

export async function listSearchSources(
  scope: Scope,
  settings: Settings,
  query: SearchSourceListQuery,
): Promise<Page<SearchSource>> {
  const search = query.search?.toLowerCase() ?? '';
  const sources = (await listSources(scope, settings))
    .filter(
      (source) =>
        query.uuids?.includes(source.uuid) ?? (source.visible_in_admin || query.with_hidden),
    )
    .filter(({ name }) => name.toLowerCase().includes(search));
  const rows = scope.db
    .selectFrom('sources')
    .select('uuid')
    .where(
      isAnyOf(
        'uuid',
        sources.map(({ uuid }) => uuid),
      ),
    );
  const byName = sources.toSorted((left, right) => left.name.localeCompare(right.name));
  const place = sql`array_position(${byName.map(({ key }) => key)}::text[], key)`;
  const page = await paginate(scope.db, rows, query, { sorts: { name: [place] } });
  const data: SearchSource[] = [];
  for (const { uuid } of page.data) {
    const source = found(
      sources.find((listed) => listed.uuid === uuid),
      'Source',
    );
    const latest = await listRequests(scope, {
      source_uuid: uuid,
      sort_by: 'created_at',
      limit: REQUESTS_SHOWN,
    });
    data.push({ ...source, last_checked: source.last_checked_at, request_logs: latest.data });
  }
  return { data, meta: page.meta };
}

export async function getSearchSource(
  scope: Scope,
  settings: Settings,
  uuid: string,
): Promise<{ data: SearchSource }> {
  const { data } = await listSearchSources(scope, settings, { uuids: [uuid], sort_by: 'name' });
  return { data: found(data[0], 'Source') };
}
