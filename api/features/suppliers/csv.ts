import { z } from 'zod';
import type { Scope } from '../../platform/access/scope';
import type { CsvRow } from '../../platform/csv-reading';
import { lockKey } from '../../platform/database/database';
import { ApiError, invalid } from '../../platform/errors';
import type { CsvColumns } from '../../platform/http/csv';
import { SEVERITIES } from '../severities/severity';
import { impact, supplierChanges, type Supplier, type SupplierChanges } from './schemas';
import { addSupplier, followedDomains, readSupplierDomain, updateSupplier } from './service';

const MAX_ROWS = 1000;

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

export const UPLOAD_COLUMNS = {
  required: ['Domain'],
  optional: ['Supplier Name', 'Name', 'Business Impact', 'Review Date', 'Notes'],
};

export const uploadOutcome = z
  .object({
    created: z.number(),
    updated: z.number(),
    unchanged: z.number(),
    skipped: z.array(z.object({ row: z.number(), reason: z.string() })),
  })
  .meta({ id: 'SupplierUpload' });

/** An empty cell leaves what is stored as it is. */
function fieldsOf(values: CsvRow['values']): SupplierChanges | string {
  const cell = (column: string): string | undefined => values[column] || undefined;
  const level = cell('Business Impact')?.toLowerCase();
  if (level && !impact.safeParse(level).success)
    return `"${cell('Business Impact')?.slice(0, 40)}" is not minimal, moderate or high.`;
  const given = {
    name: cell('Supplier Name') ?? cell('Name'),
    business_impact: level,
    review_on: cell('Review Date'),
    notes: cell('Notes'),
  };
  const { data, error } = supplierChanges.safeParse(given);
  if (data) return data;
  const field = String(error.issues[0]?.path[0]);
  return field === 'review_on'
    ? 'Write the review date as year-month-day, such as 2027-03-31.'
    : `The ${field === 'name' ? 'name is' : 'notes are'} too long.`;
}

/** Adds and updates by domain, and removes nothing. A row that cannot be used is named, and the rest go in. */
export async function uploadSuppliers(
  scope: Scope,
  companyUuid: string,
  rows: CsvRow[],
): Promise<z.infer<typeof uploadOutcome>> {
  if (rows.length > MAX_ROWS)
    throw invalid(
      'file',
      `The file has more than ${MAX_ROWS.toLocaleString('en')} suppliers. Split it into parts.`,
    );
  const followed = await followedDomains(scope, companyUuid);
  const outcome: z.infer<typeof uploadOutcome> = {
    created: 0,
    updated: 0,
    unchanged: 0,
    skipped: [],
  };
  const usable = rows.flatMap(({ row, values }) => {
    const domain = values.Domain
      ? readSupplierDomain(values.Domain)
      : { refusal: 'It has no domain.' };
    const fields = fieldsOf(values);
    if ('refusal' in domain) outcome.skipped.push({ row, reason: domain.refusal });
    else if (typeof fields === 'string') outcome.skipped.push({ row, reason: fields });
    else return [{ row, domain: domain.value, fields }];
    return [];
  });
  const firstRows = new Map<string, number>();
  // Other uploads take turns, as each holds the assessments that it has touched until it ends.
  await lockKey(scope.db, 'supplier-uploads');
  for (const { row, domain, fields } of usable) {
    const known = followed.get(domain);
    try {
      if (firstRows.has(domain))
        throw invalid('domain', `Row ${firstRows.get(domain)} has ${domain} too.`);
      firstRows.set(domain, row);
      if (known)
        outcome[(await updateSupplier(scope, known, fields)) ? 'updated' : 'unchanged'] += 1;
      else {
        await addSupplier(scope, companyUuid, domain, fields);
        outcome.created += 1;
      }
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      outcome.skipped.push({ row, reason: error.message });
    }
  }
  outcome.skipped.sort((left, right) => left.row - right.row);
  return outcome;
}
