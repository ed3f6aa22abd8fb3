import type { Selectable } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import type { Tables } from '../../platform/database/tables';

export type CatalogueBreach = Pick<
  Selectable<Tables['breaches']>,
  'uuid' | 'key' | 'title' | 'domain' | 'description' | 'data_classes' | 'breached_at'
>;

/**
 * One spelling for the names that providers give a breach: "Shop Front", "ShopFront" and
 * "shopfront.com". It does not depend on the catalogue, so loading that changes no identity.
 */
export function breachKeyOf(name: string): string {
  const lower = name.normalize('NFKC').trim().toLowerCase();
  return lower.replace(/^www\.|\.(com|net|org)$/g, '').replace(/[^\p{L}\p{N}]/gu, '') || lower;
}

/** The public catalogue's entries for these keys, where it has one. */
export async function catalogueBreaches(
  { db }: Scope,
  keys: readonly string[],
): Promise<Map<string, CatalogueBreach>> {
  if (keys.length === 0) return new Map();
  const wanted = new Set(keys);
  const names = await db.selectFrom('breaches').select(['uuid', 'key', 'title']).execute();
  // A key is unique and a title is not, so a key has the last word.
  const uuidByKey = new Map(
    (['title', 'key'] as const)
      .flatMap((column) => names.map((row) => [breachKeyOf(row[column]), row.uuid] as const))
      .filter(([key]) => wanted.has(key)),
  );
  const breaches = await db
    .selectFrom('breaches')
    .select(['uuid', 'key', 'title', 'domain', 'description', 'data_classes', 'breached_at'])
    .where(isAnyOf('uuid', [...uuidByKey.values()]))
    .execute();
  const byUuid = new Map(breaches.map((breach) => [breach.uuid, breach]));
  return new Map(
    [...uuidByKey].flatMap(([key, uuid]) => {
      const breach = byUuid.get(uuid);
      return breach ? [[key, breach] as const] : [];
    }),
  );
}
