import { sql, type RawBuilder } from 'kysely';
import { containing } from '../../platform/http/list';

/** Any of these expressions holds the text. Addresses are shown defanged, so may be typed so. */
export function mentions(search: string, ...expressions: string[]): RawBuilder<boolean> {
  const pattern = containing(search.replaceAll('[.]', '.').replace(/^hxxp/i, 'http'));
  const tests = expressions.map((expression) => sql`${sql.raw(expression)} ilike ${pattern}`);
  return sql`(${sql.join(tests, sql` or `)})`;
}

export function sharesAny(column: string, values: readonly string[]): RawBuilder<boolean> {
  return sql`${sql.ref(column)} && ${values}::text[]`;
}

/** A list of keys that one threat group or malware family holds. Null if there is no such row. */
export function keysHeldBy(
  table: 'threat_groups' | 'malware_families',
  uuid: string,
  column: string,
): RawBuilder<string[]> {
  return sql`(select holder.${sql.id(column)} from ${sql.id(table)} as holder where holder.uuid = ${uuid})::text[]`;
}

/** Keeps the demo's entries and the real ones from linking to each other by a shared name. */
export function asRealAs(
  table: 'threat_groups' | 'malware_families',
  uuid: string,
): RawBuilder<boolean> {
  return sql`is_demo = (select holder.is_demo from ${sql.id(table)} as holder where holder.uuid = ${uuid})`;
}
