import type { CsvColumns } from '../../platform/http/csv';
import { SEVERITIES } from '../severities/severity';
import type { Supplier } from './schemas';

export const SUPPLIER_CSV_COLUMNS: CsvColumns<Supplier> = {
  'Supplier Name': (row) => row.name,
  Domain: (row) => row.domain,
  Grade: (row) => row.threat_score_grade ?? 'Not rated',
  'Threat Score': (row) => row.score,
  'Risk Breakdown': (row) =>
    SEVERITIES.filter((severity) => row.severity_breakdown[severity] > 0)
      .map((severity) => `${row.severity_breakdown[severity]} ${severity}`)
      .join(', '),
  'Business Impact': (row) => row.business_impact,
  'Latest Breach': (row) => row.latest_breach_at,
  'Latest Risk': (row) => row.latest_risk_at,
  Status: (row) => row.status,
  Assessed: (row) => row.assessed_at,
  Owner: (row) => row.owner_name,
  'Review Date': (row) => row.review_on,
  Notes: (row) => row.notes,
};
