import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import type { CsvColumns } from '../../platform/http/csv';
import { mapPage, type Page } from '../../platform/http/list';
import { requireTier } from '../licences/limits';
import { defangWithin } from '../takedowns/defang';
import { listFullRisks } from './queries';
import type { FullRisk, RiskListQuery } from './schemas';

type ExportedRisk = FullRisk & { company_name: string | undefined };

/** A spreadsheet would make a link of a look-alike's address. */
function harmless({ riskable_type: kind, affectable_name: host }: FullRisk, text: string): string {
  return kind === 'Company Domain' || kind === 'Logo Search' ? defangWithin(text, host) : text;
}

export const RISK_CSV_COLUMNS: CsvColumns<ExportedRisk> = {
  ID: (risk) => risk.unique_id,
  Company: (risk) => risk.company_name,
  Name: (risk) => risk.name,
  Severity: (risk) => risk.severity.name,
  Status: (risk) => risk.status,
  Asset: (risk) => harmless(risk, risk.affectable_name),
  'Risk Type': (risk) => risk.risk_type_name,
  'Check Type': (risk) => risk.check_type,
  'Check Name': (risk) => risk.check_name,
  CVEs: (risk) => risk.cves.join(', '),
  Assignee: (risk) => risk.assigned_to?.name,
  Tags: (risk) => risk.tags.map((tag) => tag.name).join(', '),
  'First Seen': (risk) => risk.first_seen_at,
  'Last Seen': (risk) => risk.last_seen_at,
  Due: (risk) => risk.due_at,
  Resolved: (risk) => risk.resolved_at,
  'Resolved Comment': (risk) => risk.resolved_comment,
  Description: (risk) => harmless(risk, risk.description),
  Solution: (risk) => harmless(risk, risk.solution),
  UUID: (risk) => risk.uuid,
  'CVE Confidence': (risk) => risk.cve_confidence,
  'Known Exploited': (risk) => risk.kev_cves.join(', '),
  EPSS: (risk) => risk.epss,
};

export async function listRisksForExport(
  scope: Scope,
  query: RiskListQuery,
): Promise<Page<ExportedRisk>> {
  await requireTier(scope, 'pro', 'Exporting risks needs a Pro, Partner or Enterprise licence.');
  const page = await listFullRisks(scope, query);
  const companies = await scope.db
    .selectFrom('companies')
    .select(['uuid', 'name'])
    .where(isAnyOf('uuid', [...new Set(page.data.map((risk) => risk.company_uuid))]))
    .execute();
  const names = new Map(companies.map(({ uuid, name }) => [uuid, name]));
  return mapPage(page, (risk) => ({ ...risk, company_name: names.get(risk.company_uuid) }));
}
