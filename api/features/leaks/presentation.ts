import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import type { FullRisk } from '../risks/schemas';
import { domainAbove, domainOfAddress } from './addresses';
import { catalogueBreaches } from './breaches';
import { checklistOf } from './checklist';
import { cleartextAccess, domainsOf, sealedIn, type ScopeDomain } from './cleartext';
import { plainLists } from './credential-drafts';
import { MASK } from './masking';
import type { CleartextAccess, DarkWebResult, LeakedCredential } from './schemas';
import { storedCredentials, storedResults } from './storage';
import type { StoredCredential, StoredResult } from './tables';

// A risk that is guarded from the caller has no row here, and so comes out blank.

function accessTo(
  { actor }: Scope,
  risk: FullRisk,
  row: StoredCredential | StoredResult | undefined,
  domains: ReadonlyMap<string, ScopeDomain[]>,
): CleartextAccess {
  return cleartextAccess({
    actor,
    guardedFor: risk.is_guarded ? risk.person_uuid : null,
    domains: domains.get(risk.company_uuid) ?? [],
    secrets: sealedIn(row),
  });
}

const uuidsOf = (risks: readonly FullRisk[]): string[] => risks.map(({ uuid }) => uuid);
const companiesOf = (risks: readonly FullRisk[]): string[] => risks.map((one) => one.company_uuid);

export async function presentCredentials(
  scope: Scope,
  risks: readonly FullRisk[],
): Promise<LeakedCredential[]> {
  const rows = await storedCredentials(scope, uuidsOf(risks));
  const domains = await domainsOf(scope, companiesOf(risks));
  const catalogue = await catalogueBreaches(
    scope,
    [...rows.values()].map((row) => row.breach_key),
  );
  return risks.map((risk) => {
    const row = rows.get(risk.uuid);
    const breach = row && catalogue.get(row.breach_key);
    const own = scope.actor.isConfined ? [] : (domains.get(risk.company_uuid) ?? []);
    const domain = domainAbove(
      domainOfAddress(row?.email ?? ''),
      own.map(({ value }) => value),
    );
    const uncatalogued = { uuid: null, domain: null, description: '', data_classes: [] };
    return {
      ...risk,
      ...plainLists((list) => row?.lists[list] ?? []),
      email: row?.email ?? null,
      profile_domain: own.find(({ value }) => value === domain) ?? null,
      breach: row ? (breach ?? { ...uncatalogued, title: row.breach_name }) : null,
      latest_breach_date: row?.breached_at ?? breach?.breached_at ?? null,
      source_list: row?.providers ?? [],
      passwords: row?.passwords.map(() => MASK) ?? [],
      hashes: row?.hashes.map(() => MASK) ?? [],
      azure: row?.azure ?? false,
      cleartext: accessTo(scope, risk, row, domains),
    };
  });
}

/** For each company and label: how many results it has, and its term while that exists. */
async function termFacts(
  { db }: Scope,
  rows: readonly StoredResult[],
): Promise<(row: StoredResult) => { count: number; uuid: string | null }> {
  const counts = await db
    .selectFrom('dark_web_results')
    .select(({ fn }) => ['company_uuid', 'term_label', fn.countAll<number>().as('count')])
    .where(isAnyOf('company_uuid', [...new Set(rows.map((row) => row.company_uuid))]))
    .where(isAnyOf('term_label', [...new Set(rows.map((row) => row.term_label))]))
    .groupBy(['company_uuid', 'term_label'])
    .execute();
  const terms = await db
    .selectFrom('search_terms')
    .select('uuid')
    .where(isAnyOf('uuid', [...new Set(rows.flatMap((row) => row.term_uuid ?? []))]))
    .execute();
  const countOf = new Map(counts.map((one) => [one.company_uuid + one.term_label, one.count]));
  return (row) => ({
    count: countOf.get(row.company_uuid + row.term_label) ?? 0,
    uuid: terms.find(({ uuid }) => uuid === row.term_uuid)?.uuid ?? null,
  });
}

export async function presentResults(
  scope: Scope,
  risks: readonly FullRisk[],
): Promise<DarkWebResult[]> {
  const rows = await storedResults(scope, uuidsOf(risks));
  const domains = await domainsOf(scope, companiesOf(risks));
  const termOf = await termFacts(scope, [...rows.values()]);
  return risks.map((risk) => {
    const row = rows.get(risk.uuid);
    const verdict = row?.analyst_verdict ?? row?.ai_verdict;
    return {
      ...risk,
      result_type: row ? (row.stealer_log ? 'stealer_log' : 'other') : null,
      url: row?.url ?? null,
      source: row?.provider ?? null,
      search_term: row ? { value: termOf(row).uuid, label: row.term_label } : null,
      sample: row?.sample ?? '',
      dated_at: row?.dated_at ?? null,
      grouped_count: row ? termOf(row).count : 0,
      safety: verdict ? (verdict.is_safe ? 'safe' : 'unsafe') : 'pending',
      ai_analysis_is_safe: row?.ai_verdict?.is_safe ?? null,
      ai_analysis_category: row?.ai_verdict?.category ?? null,
      ai_analysis_summary: row?.ai_verdict?.summary ?? null,
      ai_analysis_model: row?.ai_verdict?.model ?? null,
      analyst_verdict: row?.analyst_verdict ?? null,
      other: row?.other ?? null,
      stealer_log: row?.stealer_log
        ? { ...row.stealer_log, date_added: row.dated_at, file_tree: row.file_tree }
        : null,
      stealer_log_results: (row?.logins ?? []).map(({ url, login, application, ...secret }) => ({
        data: { url, login, application, password: secret.has_password ? MASK : '' },
      })),
      checklist: row ? checklistOf(row) : [],
      cleartext: accessTo(scope, risk, row, domains),
    };
  });
}
