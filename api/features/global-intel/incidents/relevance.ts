import { sql, type RawBuilder } from 'kysely';
import type { Scope } from '../../../platform/access/scope';
import { mapPage, paginate, type Page } from '../../../platform/http/list';
import { inCompanies, selectCompanies } from '../../companies/selection';
import { sharesAny } from '../conditions';
import { BREACH_SORTS, breachRows } from './breaches';
import { REASON_KINDS, type RelevantBreach, type RelevantBreachListQuery } from './schemas';

type Interests = Record<(typeof REASON_KINDS)[number], string[]>;

async function interestsOf(scope: Scope, query: RelevantBreachListQuery): Promise<Interests> {
  const selection = await selectCompanies(scope, query);
  const own = inCompanies(selection, 'chosen.company_uuid');
  const { rows } = await sql<{ kind: keyof Interests; name: string }>`
    select 'domain' as kind, value as name from profile_domains as chosen where ${own}
    union select 'technology', name from company_technologies as chosen
      join technologies on technologies.uuid = technology_uuid where ${own}
    union select 'industry', name from company_industries as chosen
      join industries on industries.uuid = industry_uuid where ${own}
    order by name`.execute(scope.db);
  const named = (kind: keyof Interests): string[] =>
    rows.filter((row) => row.kind === kind).map(({ name }) => name);
  return { domain: named('domain'), technology: named('technology'), industry: named('industry') };
}

/** Whole words, and in their own case, as `Express`, `Spring` and `Zoom` are also plain English. */
function naming(technologies: readonly string[]): string {
  const names = technologies.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return `(?:^|[^A-Za-z0-9])(?:${names.join('|')})(?:$|[^A-Za-z0-9])`;
}

/** The breaches that bear on the companies' domains, technologies or industries, and how. */
export async function listRelevantBreaches(
  scope: Scope,
  query: RelevantBreachListQuery,
): Promise<Page<RelevantBreach>> {
  const {
    domain: domains,
    technology: technologies,
    industry: industries,
  } = await interestsOf(scope, query);
  const tests: Record<keyof Interests, RawBuilder<boolean>> = {
    domain: sql`exists (select from unnest(${domains}::text[]) as own
      where right('.' || domain, length(own) + 1) = '.' || own)`,
    technology:
      technologies.length > 0
        ? sql`title || ' ' || description ~ ${naming(technologies)}`
        : sql`false`,
    industry: sharesAny('industries', industries),
  };
  const wanted = (query.reasons ?? REASON_KINDS).map((kind) => tests[kind]);
  const rows = await breachRows(scope, query);
  const relevant = rows.where(sql<boolean>`(${sql.join(wanted, sql` or `)})`);
  const patterns = technologies.map((name) => ({ name, pattern: new RegExp(naming([name])) }));
  return mapPage(await paginate(scope.db, relevant, query, { sorts: BREACH_SORTS }), (row) => {
    const met: Interests = {
      domain: domains.filter((own) => `.${row.domain}`.endsWith(`.${own}`)),
      technology: patterns
        .filter(({ pattern }) => pattern.test(`${row.title} ${row.description}`))
        .map(({ name }) => name),
      industry: industries.filter((name) => row.industries.includes(name)),
    };
    return {
      ...row,
      reasons: REASON_KINDS.flatMap((kind) => met[kind].map((name) => ({ kind, name }))),
    };
  });
}
