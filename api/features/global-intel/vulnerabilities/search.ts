import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import type { Db } from '../../../platform/database/database';
import type { Tables } from '../../../platform/database/tables';

export type CveRows = SelectQueryBuilder<Tables, 'cves', { cve: string }>;

/** Counting every CVE that has a common word would take as long as reading them all. */
const MAX_COUNTED = 1000;
const MAX_WORDS = 12;

/** `CVE-2099-12`, or `2099-12`, however its dashes were typed. */
export function idPrefixIn(search: string): string | undefined {
  const typed = search.replace(/[\p{Pd}\s_]+/gu, '-');
  const [, numbers] = /^cve-?(\d{0,4}(?:-\d*)?)$/i.exec(typed) ?? /^(\d{4}-\d+)$/.exec(typed) ?? [];
  return numbers === undefined ? undefined : `CVE-${numbers}`;
}

/** Split into words by the expression that fills `cves.words`. */
function wordsQuery(search: string, ending: string): RawBuilder<boolean> {
  const words = search.split(/\s+/).slice(0, MAX_WORDS).join(' ');
  const whole = sql`plainto_tsquery('simple', regexp_replace(${words}, '[[:punct:]]+', ' ', 'g'))`;
  return sql`words @@ (nullif(${whole}::text, '') || ${ending})::tsquery`;
}

async function allow(
  db: Db,
  scans: { index: boolean; bitmap: boolean; whole: boolean },
): Promise<void> {
  await sql`select set_config('enable_indexscan', ${String(scans.index)}, true),
    set_config('enable_bitmapscan', ${String(scans.bitmap)}, true),
    set_config('enable_seqscan', ${String(scans.whole)}, true)`.execute(db);
}

async function countUpToLimit(db: Db, rows: CveRows): Promise<number> {
  const counted = await sql<{
    total: number;
  }>`select count(*) as total from ${rows.limit(MAX_COUNTED)} as found`.execute(db);
  return counted.rows[0]?.total ?? 0;
}

/**
 * Finds whole words or, failing that, a last word that is only begun, and lets `read` take a page.
 *
 * The planner cannot tell a rare word from one that is absent, and would walk the whole list in
 * order to look for it. So the matches are counted first: a few are fetched through the word
 * index and sorted, and many are quick to meet in order.
 */
export async function searchCves<Result>(
  db: Db,
  rows: CveRows,
  search: string,
  read: (found: CveRows, total: number) => Promise<Result>,
): Promise<Result> {
  const prefix = idPrefixIn(search);
  let found = prefix ? rows.where('cve', 'like', `${prefix}%`) : rows.where(wordsQuery(search, ''));
  await allow(db, { index: prefix !== undefined, bitmap: true, whole: true });
  let total = await countUpToLimit(db, found);
  if (total === 0 && !prefix) {
    found = rows.where(wordsQuery(search, ':*'));
    await allow(db, { index: false, bitmap: true, whole: false });
    total = await countUpToLimit(db, found);
  }
  const areMany = total === MAX_COUNTED;
  await allow(db, { index: areMany, bitmap: !areMany || prefix !== undefined, whole: false });
  const result = await read(found, total);
  await allow(db, { index: true, bitmap: true, whole: true });
  return result;
}
