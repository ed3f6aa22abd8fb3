import { sql, type Selectable } from 'kysely';
import { upsert } from '../../../platform/database/upsert';
import type { CveEntry } from '../../../feeds/entries';
import type { FeedKey } from '../../../feeds/feed-format';
import { latestOf } from '../../../importers/storable';
import { insertMany } from '../../../platform/database/bulk';
import { isAnyOf, type Db } from '../../../platform/database/database';
import type { Tables } from '../../../platform/database/tables';
import type { CveAuthor, CvePart } from '../tables';
import { digestOf, isOlder, noChanges, type Changes, type Writing } from './changes';

const COLUMNS = [
  'cve',
  'title',
  'description',
  'is_rejected',
  'cvss_score',
  'cvss_version',
  'cvss_vector',
  'weaknesses',
  'products',
  'links',
  'published_at',
  'modified_at',
  'authors',
  'is_demo',
] as const;
type CveRow = Pick<Selectable<Tables['cves']>, (typeof COLUMNS)[number]>;

const MAX_PRODUCTS_NAMED = 20;

function authorOf(entry: CveEntry): CveAuthor {
  const parts: [CvePart, boolean][] = [
    ['cvss', entry.cvss !== null],
    ['weaknesses', entry.weaknesses.length > 0],
    ['ranges', entry.ranges.length > 0],
    ['links', entry.links.length > 0],
  ];
  const gave = parts.filter(([, isGiven]) => isGiven).map(([part]) => part);
  return { digest: digestOf(entry), modifiedAt: entry.modifiedAt, gave };
}

/** NVD's analysis comes first, and the CVE's own record fills what that lacks. */
function decides(feed: FeedKey, authors: CveRow['authors'], part: CvePart): boolean {
  const speaker = (['nvd', 'cve_list'] as const).find((key) => authors[key]?.gave.includes(part));
  return (speaker ?? feed) === feed;
}

function productsOf({ ranges }: CveEntry): string {
  const names = ranges.map(({ vendor, product }) =>
    (product.startsWith(vendor) ? product : `${vendor} ${product}`).replace(/[_,]/g, ' '),
  );
  return [...new Set(names)].slice(0, MAX_PRODUCTS_NAMED).join(', ');
}

function merged(
  entry: CveEntry,
  feed: FeedKey,
  authors: CveRow['authors'],
  before: CveRow | undefined,
  isDemo: boolean,
): CveRow {
  const kept = (part: CvePart): CveRow | undefined =>
    decides(feed, authors, part) ? undefined : before;
  const later = before && isOlder(entry.modifiedAt, before.modified_at) ? before : undefined;
  const scored = kept('cvss');
  return {
    cve: entry.cve,
    title: entry.title ?? before?.title ?? null,
    description: later?.description || entry.description || (before?.description ?? ''),
    is_rejected: later?.is_rejected ?? entry.isRejected,
    cvss_score: scored ? scored.cvss_score : (entry.cvss?.score ?? null),
    cvss_version: scored ? scored.cvss_version : (entry.cvss?.version ?? null),
    cvss_vector: scored ? scored.cvss_vector : (entry.cvss?.vector ?? null),
    weaknesses: kept('weaknesses')?.weaknesses ?? entry.weaknesses,
    products: kept('ranges')?.products ?? productsOf(entry),
    links: kept('links')?.links ?? entry.links,
    published_at: before?.published_at ?? entry.publishedAt,
    modified_at: latestOf(entry.modifiedAt, before?.modified_at ?? null),
    authors,
    is_demo: before?.is_demo ?? isDemo,
  };
}

export async function writeCves(
  db: Db,
  entries: readonly CveEntry[],
  feed: FeedKey,
  { isDemo = false, isDryRun = false }: Writing,
): Promise<Changes> {
  const changes = noChanges();
  if (entries.length === 0) return changes;
  const found = await db
    .selectFrom('cves')
    .select(COLUMNS)
    .where(
      isAnyOf(
        'cve',
        entries.map(({ cve }) => cve),
      ),
    )
    .execute();
  const stored = new Map(found.map((row) => [row.cve, row]));
  const rows = new Map<string, CveRow>();
  const withNewRanges: { entry: CveEntry; row: CveRow }[] = [];
  for (const entry of entries) {
    const before = stored.get(entry.cve);
    const said = before?.authors[feed];
    const author = authorOf(entry);
    const isStale = said && isOlder(entry.modifiedAt, said.modifiedAt);
    if (said?.digest === author.digest || isStale) {
      changes.unchanged += 1;
      continue;
    }
    changes[said ? 'updated' : 'created'] += 1;
    const row = merged(entry, feed, { ...before?.authors, [feed]: author }, before, isDemo);
    rows.set(entry.cve, row);
    if (decides(feed, row.authors, 'ranges')) withNewRanges.push({ entry, row });
  }
  if (isDryRun || rows.size === 0) return changes;

  await upsert(db, 'cves', 'cve', [...rows.values()]);
  const known = withNewRanges.map(({ row }) => row.cve).filter((cve) => stored.has(cve));
  if (known.length > 0) await db.deleteFrom('cve_ranges').where(isAnyOf('cve', known)).execute();
  await insertMany(
    db,
    'cve_ranges',
    withNewRanges.flatMap(({ entry, row: { cve, is_demo } }) =>
      entry.ranges.map((affected) => ({
        cve,
        vendor: affected.vendor,
        product: affected.product,
        affected,
        is_demo,
      })),
    ),
  );
  return changes;
}

/** Gives each exploited CVE its row, in CISA's words until another feed has some. */
export async function copyExploitations(db: Db, cves: readonly string[]): Promise<void> {
  await sql`insert into cves (cve, title, description, products, exploited_at, is_demo)
    select cve, nullif(title, ''), description,
      trim(replace(concat_ws(' ', nullif(vendor, product), product), ',', ' ')), added_at, is_demo
    from cve_exploitations where ${isAnyOf('cve', cves)}
    on conflict (cve) do update set exploited_at = excluded.exploited_at,
      title = coalesce(cves.title, excluded.title),
      products = coalesce(nullif(cves.products, ''), excluded.products),
      description = coalesce(nullif(cves.description, ''), excluded.description)`.execute(db);
}

/** Most days move only a CVE's percentile, which leaves its row and the search index alone. */
export async function copyForecasts(db: Db, cves: readonly string[]): Promise<void> {
  await sql`insert into cves (cve, epss_score, is_demo)
    select cve, probability, is_demo from cve_forecasts where ${isAnyOf('cve', cves)}
    on conflict (cve) do update set epss_score = excluded.epss_score
    where cves.epss_score is distinct from excluded.epss_score`.execute(db);
}
