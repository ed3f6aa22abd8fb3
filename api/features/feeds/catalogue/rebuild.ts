import { sql } from 'kysely';
import type { Scope } from '../../../platform/access/scope';
import type { Db } from '../../../platform/database/database';
import {
  keysIn,
  removeKeys,
  writeChanged,
  type EntryRow,
  type EntryTable,
} from '../storing/changes';
import { liveObjects } from './attack-graph';
import { joinGroups, type Gang } from './groups';
import { joinMalware, type Sightings } from './malware';

async function gangsOf(db: Db, isDemo: boolean): Promise<Gang[]> {
  const { rows } = await sql<Gang>`
    select key, coalesce(listed.name, posting.name) as name, coalesce(description, '') as description,
      coalesce(sites, '{}') as sites, coalesce(post_count, 0) as post_count, last_post_at
    from (select * from leak_groups where is_demo = ${isDemo}) as listed
    full join (
      select group_key as key, min(group_name) as name, count(*) as post_count,
        max(discovered_at) as last_post_at
      from leak_posts where is_demo = ${isDemo} group by group_key) as posting using (key)
    order by key`.execute(db);
  return rows;
}

async function sightingsOf(db: Db, isDemo: boolean): Promise<Sightings[]> {
  const { rows } = await sql<Sightings>`
    select feed, min(malware) as malware, name_keys, count(*), max(first_seen_at) as last_seen_at
    from indicators where is_demo = ${isDemo} group by feed, name_keys order by feed, name_keys`.execute(
    db,
  );
  return rows;
}

async function replace(
  db: Db,
  table: EntryTable,
  rows: EntryRow[],
  isDemo: boolean,
): Promise<void> {
  await writeChanged(db, table, rows, { isDemo });
  const kept = new Set(rows.map(({ key }) => key));
  const stored = await keysIn(db, table, isDemo);
  await removeKeys(
    db,
    table,
    stored.filter((key) => !kept.has(key)),
  );
}

/** Works out the threat groups and malware families. The demo's are joined only to each other. */
export async function rebuildCatalogue({ db }: Scope, isDemo = false): Promise<void> {
  const isOwn = sql<boolean>`is_demo = ${isDemo}`;
  const objects = liveObjects(
    await db.selectFrom('attack_objects').selectAll().where(isOwn).orderBy('key').execute(),
    await db
      .selectFrom('attack_relations')
      .select(['relation', 'from_key', 'to_key'])
      .where(isOwn)
      .execute(),
  );
  const actors = await db
    .selectFrom('misp_actors')
    .selectAll()
    .where(isOwn)
    .orderBy('key')
    .execute();
  const groups = joinGroups(objects, actors, await gangsOf(db, isDemo));
  const families = joinMalware(objects, await sightingsOf(db, isDemo));
  await replace(
    db,
    'threat_groups',
    groups.map((columns) => ({ table: 'threat_groups', key: columns.key, columns })),
    isDemo,
  );
  await replace(
    db,
    'malware_families',
    families.map((columns) => ({ table: 'malware_families', key: columns.key, columns })),
    isDemo,
  );
}
