import { z } from 'zod';
import { flag, storedTime, storedUuid, uuid } from '../../platform/http/fields';
import { listFields } from '../../platform/http/list';
import { companyFields } from '../companies/selection';
import { OUTCOMES } from '../risks/sightings';
import { severityName } from '../severities/schemas';

const previewRow = z.object({
  name: z.string(),
  severity: severityName,
  asset: z.string(),
  outcome: z.enum([...OUTCOMES, 'resolved']),
});
export type PreviewRow = z.infer<typeof previewRow>;

export const scanImport = z
  .object({
    uuid: storedUuid,
    company_uuid: storedUuid.nullable().describe('Null for a feed.'),
    file_name: z.string(),
    status: z.enum(['queued', 'running', 'complete', 'failed']),
    dry_run: z.boolean(),
    format: z.string(),
    records: z.number().describe("The file's raw results, before merging."),
    hosts: z.number(),
    ports: z.number(),
    findings: z.number().describe('Risks in the file: created, updated and unchanged together.'),
    created: z.number(),
    updated: z.number().describe('Seen again later than before, the reopened ones included.'),
    reopened: z.number(),
    unchanged: z.number(),
    resolved: z.number(),
    rejected: z.number(),
    rejected_rows: z
      .array(z.object({ row: z.number(), reason: z.string() }))
      .describe('The first 100.'),
    preview: z.array(previewRow).describe('Of a dry run: the 50 changes that matter most.'),
    progress: z.number().describe('From 0 to 1.'),
    error: z.string().nullable(),
    created_at: storedTime,
    finished_at: storedTime.nullable(),
  })
  .meta({ id: 'Import' });
export type ScanImport = z.infer<typeof scanImport>;

export const importListQuery = z.strictObject({ ...listFields('created_at'), ...companyFields });
export type ImportListQuery = z.infer<typeof importListQuery>;

export const importOptions = z.strictObject({
  company_uuid: uuid.optional().describe('Left out for a feed, which serves every company.'),
  dry_run: flag.optional().describe('Count what would change, and change nothing.'),
  resolve_missing: flag
    .optional()
    .describe("Resolve this tool's risks that the scan proves absent."),
});
export type ImportOptions = z.infer<typeof importOptions>;
