import { sql } from 'kysely';
import { requirePermission } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { chunksOf } from '../../platform/chunks';
import { insertMany } from '../../platform/database/bulk';
import { isAnyOf } from '../../platform/database/database';
import { invalid } from '../../platform/errors';
import { requireAll } from '../../platform/http/bulk';
import { MAX_BULK } from '../../platform/http/fields';
import { lockInventory } from '../assets/service';
import { requireCompany } from '../companies/selection';
import { loadTags } from './queries';
import type { Tag, TagFields, TagOwner } from './schemas';

export const DUPLICATE_TAG = 'This value already exists';

/** Adds the tags whose names are new to their owner, and returns those. */
export async function addTags(scope: Scope, owner: TagOwner, tags: TagFields[]): Promise<Tag[]> {
  if (owner.is_global) requirePermission(scope.actor, 'tags:createGlobal');
  const companyUuid = owner.is_global ? null : await requireCompany(scope, owner.company_uuid);
  const added = await scope.db
    .insertInto('tags')
    .values(tags.map(({ name, category = '' }) => ({ company_uuid: companyUuid, name, category })))
    .onConflict((conflict) => conflict.doNothing())
    .returning('uuid')
    .execute();
  const subjectUuids = added.map(({ uuid }) => uuid);
  if (added.length > 0) await audit(scope, { companyUuid, action: 'tag.created', subjectUuids });
  return loadTags(scope, subjectUuids);
}

async function beginChange(
  scope: Scope,
  uuids: string[],
  action: string,
  changes?: object,
): Promise<Tag[]> {
  const tags = requireAll(await loadTags(scope, uuids), uuids, 'Tag');
  for (const companyUuid of new Set(tags.map((tag) => tag.company_uuid))) {
    if (companyUuid === null) requirePermission(scope.actor, 'tags:createGlobal');
    const subjectUuids = tags
      .filter((tag) => tag.company_uuid === companyUuid)
      .map(({ uuid }) => uuid);
    await audit(scope, { companyUuid, action, subjectUuids, changes });
  }
  return tags;
}

export async function updateTags(
  scope: Scope,
  uuids: string[],
  fields: Partial<TagFields>,
): Promise<Tag[]> {
  const [tag] = await beginChange(scope, uuids, 'tag.updated', fields);
  if (tag && fields.name) {
    const namesake = await scope.db
      .selectFrom('tags')
      .select('uuid')
      .where('company_uuid', 'is not distinct from', tag.company_uuid)
      .where(sql<boolean>`lower(name) = lower(${fields.name})`)
      .where('uuid', '!=', tag.uuid)
      .executeTakeFirst();
    if (namesake) throw invalid('name', DUPLICATE_TAG);
  }
  await scope.db.updateTable('tags').set(fields).where(isAnyOf('uuid', uuids)).execute();
  return loadTags(scope, uuids);
}

/** Losing a tag updates a risk or an asset, which only the holder of its company's lock may do. */
async function lockTagged(scope: Scope, uuids: string[]): Promise<void> {
  const { rows } = await sql<{ company_uuid: string }>`
    select company_uuid from tags where ${isAnyOf('uuid', uuids)} and company_uuid is not null
    union select company_uuid from risk_tags where ${isAnyOf('tag_uuid', uuids)}
    union select company_uuid from asset_tags where ${isAnyOf('tag_uuid', uuids)}
    order by company_uuid`.execute(scope.db);
  for (const row of rows) await lockInventory(scope, row.company_uuid);
}

export async function deleteTags(scope: Scope, uuids: string[]): Promise<number> {
  const tags = await beginChange(scope, uuids, 'tag.deleted');
  await lockTagged(scope, uuids);
  await scope.db.deleteFrom('tags').where(isAnyOf('uuid', uuids)).execute();
  return tags.length;
}

export async function setRiskTags(
  scope: Scope,
  risk: { uuid: string; company_uuid: string },
  tagUuids: string[],
): Promise<void> {
  const { uuid: riskUuid, company_uuid: companyUuid } = risk;
  const tags = (await loadTags(scope, tagUuids)).filter(
    (tag) => (tag.company_uuid ?? companyUuid) === companyUuid,
  );
  if (tags.length !== new Set(tagUuids).size)
    throw invalid('tag_uuids', "A tag is not one of this company's.");
  await scope.db.deleteFrom('risk_tags').where('risk_uuid', '=', riskUuid).execute();
  await insertMany(
    scope.db,
    'risk_tags',
    tags.map((tag) => ({ risk_uuid: riskUuid, tag_uuid: tag.uuid, company_uuid: companyUuid })),
  );
}

/** Those of these tags that the company can use: their uuids, by their names in lower case. */
export async function tagsNamed(
  { db }: Scope,
  companyUuid: string,
  names: Iterable<string>,
): Promise<Map<string, string>> {
  const usable = await db
    .selectFrom('tags')
    .select(['uuid', 'name'])
    .where(sql<boolean>`coalesce(company_uuid = ${companyUuid}, true)`)
    .where(sql<boolean>`lower(name) in (select lower(unnest(${[...new Set(names)]}::text[])))`)
    .execute();
  return new Map(usable.map(({ uuid, name }) => [name.toLowerCase(), uuid]));
}

/** Gives new risks the tags of these names, and adds the tags that the company lacks. */
export async function tagByName(
  scope: Scope,
  companyUuid: string,
  risks: readonly { uuid: string; names: string[] }[],
): Promise<void> {
  const names = risks.flatMap((risk) => risk.names);
  if (names.length === 0) return;
  const known = await tagsNamed(scope, companyUuid, names);
  const missing = [...new Set(names)].filter((name) => !known.has(name.toLowerCase()));
  for (const chunk of chunksOf(missing, MAX_BULK)) {
    for (const tag of await addTags(
      scope,
      { company_uuid: companyUuid },
      chunk.map((name) => ({ name })),
    )) {
      known.set(tag.name.toLowerCase(), tag.uuid);
      scope.journal?.tags.push(tag.uuid);
    }
  }
  const links = risks.flatMap(({ uuid, names: own }) =>
    [...new Set(own.flatMap((name) => known.get(name.toLowerCase()) ?? []))].map((tagUuid) => ({
      risk_uuid: uuid,
      tag_uuid: tagUuid,
      company_uuid: companyUuid,
    })),
  );
  await insertMany(scope.db, 'risk_tags', links);
}
