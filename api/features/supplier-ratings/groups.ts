import { sql } from 'kysely';
import { requireStaff } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { groupedBy } from '../../platform/grouping';
import { presentSeverity } from '../severities/schemas';
import { levelOf, severityAt } from '../severities/severity';
import { noRisks } from '../threat-scores/service';
import type { FindingFilter, FindingGroup } from './schemas';
import type { Finding } from './tables';

export type Listed = Omit<Finding, 'rule' | 'review' | 'exploited'> & {
  uuid: string | null;
  is_disputed: boolean;
};

const KINDS: Record<Finding['origin'], Pick<FindingGroup, 'riskable_type' | 'check_type'>> = {
  check: { riskable_type: 'Vulnerability', check_type: 'OSINT Check' },
  software: { riskable_type: 'Vulnerability', check_type: 'Vulnerability Check' },
  breach: { riskable_type: 'Intelligence', check_type: 'Dark Web Check' },
  leak_post: { riskable_type: 'Intelligence', check_type: 'Dark Web Check' },
};

/** An assessment's findings that have not been resolved. `supplierUuid` is whose disputes to mark. */
export async function activeFindings(
  { db, actor }: Scope,
  uuid: string,
  { review_status: review = 'approved' }: FindingFilter,
  supplierUuid: string | null,
): Promise<Listed[]> {
  if (review !== 'approved') requireStaff(actor);
  return db
    .selectFrom('supplier_findings')
    .selectAll()
    .select(
      sql<boolean>`exists (select from supplier_disputes
      where finding_uuid = supplier_findings.uuid and supplier_uuid = ${supplierUuid} and status = 'open')`.as(
        'is_disputed',
      ),
    )
    .where('assessment_uuid', '=', uuid)
    .where('review', '=', review)
    .where('resolved_at', 'is', null)
    .execute();
}

function matches(
  finding: Listed,
  { search, severity, check_type: types, product }: FindingFilter,
): boolean {
  const text = [finding.name, finding.subject, ...finding.cves].join('\n').toLowerCase();
  return (
    text.includes(search?.toLowerCase() ?? '') &&
    (severity?.map(levelOf).includes(finding.severity) ?? true) &&
    (types?.includes(KINDS[finding.origin].check_type) ?? true) &&
    finding.product === (product ?? finding.product)
  );
}

/** By name, the worst first. A supplier has few enough for one page. */
export function groupsOf(findings: readonly Listed[], filter: FindingFilter): FindingGroup[] {
  const sorted = findings
    .filter((finding) => matches(finding, filter))
    .sort(
      (left, right) =>
        left.severity - right.severity ||
        left.name.localeCompare(right.name) ||
        left.subject.localeCompare(right.subject),
    );
  return [...groupedBy(sorted, ({ name, uuid }) => `${uuid === null} ${name}`).values()].flatMap(
    ([worst, ...others]) => {
      if (!worst) return [];
      const members = [worst, ...others].map((member) => ({
        ...member,
        severity: severityAt(member.severity),
      }));
      const counts = noRisks().severity;
      for (const { severity } of members) counts[severity] += 1;
      return {
        ...worst,
        ...KINDS[worst.origin],
        severity: presentSeverity(worst.severity),
        severity_breakdown: counts,
        grouped_count: members.length,
        latest_risk_at: members.reduce(
          (latest, { found_at: at }) => (at > latest ? at : latest),
          worst.found_at,
        ),
        is_scored: worst.uuid !== null,
        findings: members,
      };
    },
  );
}
