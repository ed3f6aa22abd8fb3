import { sql, type RawBuilder } from 'kysely';
import { can } from '../../../platform/access/actor';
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
    union select 'supplier', domain from suppliers as chosen
      join supplier_assessments as assessed on assessed.uuid = assessment_uuid
      where ${own} and ${can(scope.actor, 'suppliers:viewAny')}
    union select 'technology', name from company_technologies as chosen
      join technologies on technologies.uuid = technology_uuid where ${own}
    union select 'industry', name from company_industries as chosen
      join industries on industries.uuid = industry_uuid where ${own}
    order by name`.execute(scope.db);
  const named = (kind: keyof Interests): string[] =>
    rows.filter((row) => row.kind === kind).map(({ name }) => name);
  return {
    domain: named('domain'),
    supplier: named('supplier'),
    technology: named('technology'),
    industry: named('industry'),
  };
}

/** Whole words, and in their own case, as `Express`, `Spring` and `Zoom` are also plain English. */
function naming(technologies: readonly string[]): string {
  const names = technologies.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return `(?:^|[^A-Za-z0-9])(?:${names.join('|')})(?:$|[^A-Za-z0-9])`;
}

function underAnyOf(domains: readonly string[]): RawBuilder<boolean> {
  return sql`exists (select from unnest(${domains}::text[]) as own
    where right('.' || domain, length(own) + 1) = '.' || own)`;
}

/** The breaches that bear on the companies' domains, suppliers, technologies or industries, and how. */
export async function listRelevantBreaches(
  scope: Scope,
  query: RelevantBreachListQuery,
): Promise<Page<RelevantBreach>> {
  const {
    domain: domains,
    supplier: suppliers,
    technology: technologies,
    industry: industries,
  } = await interestsOf(scope, query);
  const tests: Record<keyof Interests, RawBuilder<boolean>> = {
    domain: underAnyOf(domains),
    supplier: underAnyOf(suppliers),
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
    const isBreached = (own: string): boolean => `.${row.domain}`.endsWith(`.${own}`);
    const met: Interests = {
      domain: domains.filter(isBreached),
      supplier: suppliers.filter(isBreached),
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
