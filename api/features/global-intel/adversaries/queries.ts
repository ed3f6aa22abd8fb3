import { sql } from 'kysely';
import type { Scope } from '../../../platform/access/scope';
import { isAnyOf } from '../../../platform/database/database';
import { paginate, type Page } from '../../../platform/http/list';
import { requireIntelLicence, shownIn } from '../audience';
import { asRealAs, keysHeldBy, mentions, sharesAny } from '../conditions';
import type {
  Indicator,
  IndicatorListQuery,
  Malware,
  MalwareListQuery,
  Technique,
  TechniqueListQuery,
  ThreatGroup,
  ThreatGroupListQuery,
} from './schemas';

const NAMES = ['name', 'attack_id', `array_to_string(aliases, ', ')`];
const BY_NAME = sql`lower(name)`;
const MALWARE_COUNT = sql<number>`cardinality(malware_keys)`;
const TECHNIQUE_COUNT = sql<number>`cardinality(technique_keys)`;

function keyOf(table: 'attack_objects' | 'malware_families', uuid: string): ReturnType<typeof sql> {
  return sql`(select linked.key from ${sql.id(table)} as linked where linked.uuid = ${uuid})`;
}

export async function listThreatGroups(
  scope: Scope,
  query: ThreatGroupListQuery,
): Promise<Page<ThreatGroup>> {
  await requireIntelLicence(scope);
  const {
    uuids,
    search,
    countries,
    feeds,
    malware_uuid: malware,
    technique_uuid: technique,
  } = query;
  let rows = scope.db
    .selectFrom('threat_groups')
    .selectAll()
    .select([MALWARE_COUNT.as('malware_count'), TECHNIQUE_COUNT.as('technique_count')])
    .where(await shownIn(scope, 'threat_groups', Boolean(uuids ?? malware ?? technique)));
  if (uuids) rows = rows.where(isAnyOf('uuid', uuids));
  if (search) rows = rows.where(mentions(search, ...NAMES, `array_to_string(sectors, ', ')`));
  if (countries) rows = rows.where(isAnyOf('country', countries));
  if (feeds) rows = rows.where(sharesAny('feeds', feeds));
  if (malware)
    rows = rows.where(sql<boolean>`${keyOf('malware_families', malware)} = any(malware_keys)`);
  if (technique)
    rows = rows.where(sql<boolean>`${keyOf('attack_objects', technique)} = any(technique_keys)`);
  return paginate(scope.db, rows, query, {
    sorts: {
      // Those who posted last come first, and then those of whom most is known.
      active_at: [sql`coalesce(last_post_at, 'epoch')`, TECHNIQUE_COUNT, sql`cardinality(aliases)`],
      name: [BY_NAME],
      malware_count: [MALWARE_COUNT],
      technique_count: [TECHNIQUE_COUNT],
      leak_post_count: [sql`leak_post_count`],
    },
  });
}

export async function listMalware(scope: Scope, query: MalwareListQuery): Promise<Page<Malware>> {
  await requireIntelLicence(scope);
  const {
    uuids,
    search,
    kinds,
    platforms,
    threat_actor_uuid: group,
    technique_uuid: technique,
  } = query;
  let rows = scope.db
    .selectFrom('malware_families')
    .selectAll()
    .select(TECHNIQUE_COUNT.as('technique_count'))
    .where(await shownIn(scope, 'malware_families', Boolean(uuids ?? group ?? technique)));
  if (uuids) rows = rows.where(isAnyOf('uuid', uuids));
  if (search) rows = rows.where(mentions(search, ...NAMES));
  if (kinds) rows = rows.where(isAnyOf('kind', kinds));
  if (platforms) rows = rows.where(sharesAny('platforms', platforms));
  if (group)
    rows = rows.where(
      sql<boolean>`key = any(${keysHeldBy('threat_groups', group, 'malware_keys')})`,
    );
  if (technique)
    rows = rows.where(sql<boolean>`${keyOf('attack_objects', technique)} = any(technique_keys)`);
  return paginate(scope.db, rows, query, {
    sorts: {
      indicator_count: [sql`indicator_count`, sql`group_count`],
      name: [BY_NAME],
      group_count: [sql`group_count`],
      last_seen_at: [sql`coalesce(last_seen_at, 'epoch')`],
    },
  });
}

export async function listTechniques(
  scope: Scope,
  query: TechniqueListQuery,
): Promise<Page<Technique>> {
  await requireIntelLicence(scope);
  const { uuids, search, threat_actor_uuid: group, malware_uuid: malware } = query;
  let rows = scope.db
    .selectFrom('attack_objects')
    .selectAll()
    .where('kind', '=', 'technique')
    .where('state', '=', 'live')
    .where(await shownIn(scope, 'attack_objects', Boolean(uuids ?? group ?? malware)));
  if (uuids) rows = rows.where(isAnyOf('uuid', uuids));
  if (search) rows = rows.where(mentions(search, 'name', 'attack_id'));
  if (group)
    rows = rows.where(
      sql<boolean>`key = any(${keysHeldBy('threat_groups', group, 'technique_keys')})`,
    );
  if (malware)
    rows = rows.where(
      sql<boolean>`key = any(${keysHeldBy('malware_families', malware, 'technique_keys')})`,
    );
  return paginate(scope.db, rows, query, {
    sorts: { attack_id: [sql`coalesce(attack_id, '')`], name: [BY_NAME] },
  });
}

const FAMILY = sql<string | null>`(select family.uuid from malware_families as family
  where family.name_keys && indicators.name_keys and family.is_demo = indicators.is_demo
  order by family.name limit 1)`;

export async function listIndicators(
  scope: Scope,
  query: IndicatorListQuery,
): Promise<Page<Indicator>> {
  await requireIntelLicence(scope);
  const { uuids, search, kinds, feeds, threat_actor_uuid: group, malware_uuid: malware } = query;
  let rows = scope.db
    .selectFrom('indicators')
    .selectAll()
    .select(FAMILY.as('malware_uuid'))
    .where(await shownIn(scope, 'indicators', Boolean(uuids ?? group ?? malware)));
  if (uuids) rows = rows.where(isAnyOf('uuid', uuids));
  if (search)
    rows = rows.where(mentions(search, 'value', 'malware', `array_to_string(tags, ', ')`));
  if (kinds) rows = rows.where(isAnyOf('kind', kinds));
  if (feeds) rows = rows.where(isAnyOf('feed', feeds));
  if (malware)
    rows = rows
      .where(sql<boolean>`name_keys && ${keysHeldBy('malware_families', malware, 'name_keys')}`)
      .where(asRealAs('malware_families', malware));
  if (group)
    rows = rows
      .where(
        sql<boolean>`name_keys && array(select unnest(used.name_keys) from malware_families as used
      where used.key = any(${keysHeldBy('threat_groups', group, 'malware_keys')}))`,
      )
      .where(asRealAs('threat_groups', group));
  return paginate(scope.db, rows, query, {
    sorts: { first_seen_at: [sql`coalesce(first_seen_at, stored_at)`] },
  });
}
