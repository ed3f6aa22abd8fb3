import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { groupedBy } from '../../platform/grouping';
import { containing } from '../../platform/http/list';
import { addDays, dayOf, now } from '../../platform/time';
import { findingOf } from '../cve-matches/finding';
import { flawsOf, loadRanges } from '../cve-matches/flaws';
import { levelOf, type Severity } from '../severities/severity';
import { excerptWith, keywordOf, withoutLegalForm, type Name } from '../surface-web/names';
import type { Finding, Reputation, StoredAssessment } from './tables';

type Assessed = Pick<
  StoredAssessment,
  'uuid' | 'domain' | 'is_demo' | 'name' | 'installations' | 'registered_at' | 'assessed_at'
>;

/** A breach weighs less as it ages, and nothing after three years. */
const BY_AGE: Record<'breach' | 'leak_post', [days: number, Severity][]> = {
  breach: [
    [365, 'high'],
    [1095, 'medium'],
  ],
  leak_post: [
    [90, 'critical'],
    [365, 'high'],
    [1095, 'medium'],
  ],
};

const WORDS = {
  breach: {
    name: 'Data breach',
    check_name: 'Breach catalogue',
    description: "Data from this supplier's systems has been published or traded.",
    solution:
      'Ask the supplier whether your data was in it, and what has changed since. Reset the passwords that your people use there.',
  },
  leak_post: {
    name: 'Named on a ransomware leak site',
    check_name: 'Leak-site posts',
    description:
      "A ransomware group lists this supplier as a victim. This is a criminal's claim, and nobody has verified it.",
    solution:
      'Ask the supplier for a statement, review the access that it has to your systems, and treat its invoices and mail with care.',
  },
};

interface Incident {
  origin: 'breach' | 'leak_post';
  key: string;
  title: string;
  evidence: string;
  at: string;
  /** Its domain is the supplier's, or staff have approved it. */
  is_certain: boolean;
}

async function namesOf({ db }: Scope, { uuid, name }: Assessed): Promise<Name[]> {
  const given = await db
    .selectFrom('suppliers')
    .select('name')
    .distinct()
    .where('assessment_uuid', '=', uuid)
    .execute();
  const labels = new Set([name ?? '', ...given.map((row) => row.name)].map(withoutLegalForm));
  return [...labels].map((label) => ({ label, isDomain: false, person: null })).filter(keywordOf);
}

/**
 * Matched by domain, or else by name, which only staff can publish. What they have published stays
 * when the follower that gave the name changes it or leaves.
 */
async function incidentsOf(scope: Scope, assessed: Assessed): Promise<Finding[]> {
  const { uuid, domain, is_demo: isDemo } = assessed;
  const names = await namesOf(scope, assessed);
  // Keywords have no accents, so a title that is not ASCII is left to `excerptWith`.
  const { rows } = await sql<Incident>`
    select * from (
      select 'breach' as origin, key, title, description as evidence, domain, is_demo,
        coalesce(breached_at, added_at) as at
      from breaches where not is_fabricated and not is_spam_list
      union all
      select 'leak_post', key, victim, 'Claimed by ' || group_name || '. ' || description, domain, is_demo, discovered_at
      from leak_posts
    ) as incidents,
      lateral (select coalesce(domain = ${domain} or right(domain, ${domain.length + 1}) = ${`.${domain}`}, false)
        or origin || ':' || key in (select rule from supplier_findings
          where assessment_uuid = ${uuid} and review = 'approved' and reviewed_at is not null) as is_certain) as match
    where at is not null and (${isDemo} or not is_demo)
      and (is_certain or title ~ '[^[:ascii:]]' or title ilike any(${names.map((name) => containing(keywordOf(name) ?? ''))}::text[]))`.execute(
    scope.db,
  );
  return rows
    .filter(
      ({ title, is_certain: isCertain }) =>
        isCertain || names.some((name) => excerptWith(name, title)),
    )
    .map(({ origin, key, title, evidence, at, is_certain: isCertain }) => ({
      ...WORDS[origin],
      origin,
      rule: `${origin}:${key}`,
      subject: title,
      severity: levelOf(
        BY_AGE[origin].find(([days]) => at > addDays(now(), -days))?.[1] ?? 'informational',
      ),
      exploited: false,
      product: null,
      cves: [],
      evidence: `${dayOf(at)}: ${evidence}`,
      link:
        origin === 'breach' && !isDemo
          ? `https://haveibeenpwned.com/Breach/${encodeURIComponent(key)}`
          : null,
      review: isCertain ? 'approved' : 'pending',
      found_at: at,
    }));
}

async function flawedSoftware(
  scope: Scope,
  { installations, is_demo: isDemo }: Assessed,
): Promise<Finding[]> {
  const ranges = await loadRanges(
    scope,
    installations.map(({ product }) => product),
    isDemo,
  );
  return [
    ...groupedBy(installations, ({ host, product }) => `${host} ${product.cpes[0]}`).values(),
  ].flatMap((own) => {
    const [first] = own;
    const flaws = flawsOf(own, ranges.get(first?.product.cpes[0] ?? '') ?? [], new Set());
    if (!first || flaws.length === 0) return [];
    const { rule, name, severity, cves, checkName, writeUp, evidence } = findingOf(
      first.host,
      first.product,
      own,
      flaws,
    );
    const exploited = flaws.some(({ isKev, doubt }) => isKev && !doubt);
    const floor = exploited ? 'critical' : flaws.some(({ isKev }) => isKev) ? 'high' : severity;
    return {
      origin: 'software',
      rule,
      subject: first.host,
      name,
      severity: Math.min(levelOf(severity), levelOf(floor)),
      exploited,
      check_name: checkName,
      product: first.product.name,
      cves,
      description: writeUp.description,
      solution: `Ask the supplier to update ${first.product.name}, or to show that the fixes are back-ported.`,
      evidence: evidence.module_output,
      link: null,
      review: 'approved',
      found_at: now(),
    };
  });
}

/** All that the stored feeds say of a supplier now. It sends nothing. */
export async function intelOn(scope: Scope, assessed: Assessed): Promise<Finding[]> {
  return [...(await incidentsOf(scope, assessed)), ...(await flawedSoftware(scope, assessed))];
}

/** Silence proves nothing while no feed of malicious addresses is loaded, or the domain may not exist. */
export async function reputationOf(
  { db }: Scope,
  { domain, is_demo: isDemo, registered_at: registeredAt, assessed_at: assessedAt }: Assessed,
): Promise<Reputation | null> {
  const inHost = `^([a-z]+://)?([^/@]*\\.)?${domain.replaceAll('.', '\\.')}(:\\d+)?(/|$)`;
  const { rows } = await sql<{ listed: number; is_loaded: boolean }>`
    select count(*) filter (where value ilike ${containing(domain)} and value ~* ${inHost}) as listed, count(*) > 0 as is_loaded
    from indicators where ${isDemo} or not is_demo`.execute(db);
  const { listed = 0, is_loaded: isLoaded } = rows[0] ?? {};
  if (listed > 0)
    return {
      level: 'low',
      reason: `The malware feeds list ${listed === 1 ? 'an address' : `${listed} addresses`} on this domain.`,
    };
  if (registeredAt && registeredAt > addDays(now(), -365))
    return { level: 'medium', reason: 'It was registered less than a year ago.' };
  return isLoaded && assessedAt
    ? { level: 'high', reason: 'The malware feeds list no address on this domain.' }
    : null;
}
