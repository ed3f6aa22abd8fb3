import { sql } from 'kysely';
import { FEED_KEYS } from '../../../feeds/adapters/adapters';
import type { Scope } from '../../../platform/access/scope';
import { isAnyOf, type Db } from '../../../platform/database/database';
import { paginate, type Page } from '../../../platform/http/list';
import { severityOfCvss, type Severity } from '../../severities/severity';
import { requireIntelLicence, shownIn } from '../audience';
import type { Cve, CveListQuery } from './schemas';
import { idPrefixIn, searchCves, type CveRows } from './search';

/** Each has an index. */
const SORTS = {
  published_at: [sql`coalesce(published_at, exploited_at, 'epoch')`],
  cvss_score: [sql`coalesce(cvss_score, -1)`],
  epss_score: [sql`coalesce(epss_score, -1)`],
  exploited_at: [sql`coalesce(exploited_at, 'epoch')`],
};

/** The lowest and highest CVSS score of each severity, with room for a `real`'s rounding. */
const BANDS: Record<Severity, [number, number]> = {
  critical: [8.95, 10],
  high: [6.95, 8.95],
  medium: [3.95, 6.95],
  low: [0.05, 3.95],
  informational: [0, 0.05],
};

async function detailsOf(db: Db, ids: string[]): Promise<Cve[]> {
  const named = isAnyOf('cve', ids);
  const rows = await db.selectFrom('cves').selectAll().where(named).execute();
  const exploitations = await db.selectFrom('cve_exploitations').selectAll().where(named).execute();
  const forecasts = await db.selectFrom('cve_forecasts').selectAll().where(named).execute();
  const byCve = <Row extends { cve: string }>(all: Row[]): Map<string, Row> =>
    new Map(all.map((row) => [row.cve, row]));
  const [stored, exploited, forecast] = [byCve(rows), byCve(exploitations), byCve(forecasts)];
  return ids
    .flatMap((id) => stored.get(id) ?? [])
    .map((row) => {
      const { cvss_score: score, cvss_version: version, cvss_vector: vector } = row;
      const told = { ...row.authors, kev: exploited.get(row.cve), epss: forecast.get(row.cve) };
      return {
        ...row,
        severity: score === null ? null : severityOfCvss(score),
        cvss: score === null ? null : { score, version: version ?? '', vector },
        epss: told.epss ?? null,
        exploitation: told.kev ?? null,
        products: row.products ? row.products.split(', ') : [],
        feeds: FEED_KEYS.filter((key) => told[key]),
      };
    });
}

function filtered(all: CveRows, query: CveListQuery): CveRows {
  let rows = all;
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.cves) rows = rows.where(isAnyOf('cve', query.cves));
  if (query.severity) {
    const bands = query.severity
      .map((severity) => BANDS[severity])
      .map(([from, to]) => sql`coalesce(cvss_score, -1) between ${from} and ${to}`);
    rows = rows.where(sql<boolean>`(${sql.join(bands, sql` or `)})`);
  }
  if (query.exploited !== undefined)
    rows = rows.where(sql`coalesce(exploited_at, 'epoch')`, query.exploited ? '>' : '=', 'epoch');
  if (query.ransomware !== undefined) {
    const used = sql<boolean>`exists (select from cve_exploitations as listed
      where listed.cve = cves.cve and is_used_by_ransomware)`;
    rows = rows.where(query.ransomware ? used : sql<boolean>`not ${used}`);
  }
  if (query.min_epss !== undefined)
    rows = rows.where(sql`coalesce(epss_score, -1)`, '>=', query.min_epss);
  return rows;
}

/** A rejected CVE is found only by its id. */
export async function listCves(scope: Scope, query: CveListQuery): Promise<Page<Cve>> {
  await requireIntelLicence(scope);
  const { db } = scope;
  const { search, uuids, cves } = query;
  const isNamed = Boolean(uuids ?? cves);
  let rows = filtered(db.selectFrom('cves').select('cve'), query).where(
    await shownIn(scope, 'cves', isNamed),
  );
  if (!isNamed && !idPrefixIn(search ?? '')) rows = rows.where('is_rejected', '=', false);
  const paging = { ...query, limit: query.limit ?? cves?.length };
  const order = { sorts: SORTS, tieBreak: [sql`cve`] };
  const page = search
    ? await searchCves(db, rows, search, (found, total) =>
        paginate(db, found, paging, { ...order, count: () => Promise.resolve(total) }),
      )
    : await paginate(db, rows, paging, order);
  return {
    data: await detailsOf(
      db,
      page.data.map(({ cve }) => cve),
    ),
    meta: page.meta,
  };
}
