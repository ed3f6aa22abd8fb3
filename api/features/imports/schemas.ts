import { z } from 'zod';
import { DATE_ORDERS } from '../../importers/dates';
import { KIND_NAMES } from '../../importers/sheets/kinds';
import { flag, name, storedTime, storedUuid, uuid } from '../../platform/http/fields';
import { listFields } from '../../platform/http/list';
import { companyFields } from '../companies/selection';
import { OUTCOMES } from '../risks/sightings';
import { severityName } from '../severities/schemas';

export const STATUSES = ['queued', 'running', 'complete', 'failed', 'undoing', 'undone'] as const;

export const sheetKind = z.enum(KIND_NAMES);
const dateOrder = z.enum(DATE_ORDERS);
const notedRows = z
  .array(z.object({ row: z.number(), reason: z.string() }))
  .describe('The first 100.');

const previewRow = z.object({
  name: z.string(),
  severity: severityName.nullable().describe('Null for what is no risk.'),
  asset: z.string().describe("A risk's asset, or a detail of another record."),
  outcome: z.enum([...OUTCOMES, 'resolved']),
});
export type PreviewRow = z.infer<typeof previewRow>;

export const scanImport = z
  .object({
    uuid: storedUuid,
    company_uuid: storedUuid
      .nullable()
      .describe('Null for a feed, and for companies that staff import.'),
    user_uuid: storedUuid.nullable(),
    file_name: z.string(),
    status: z.enum(STATUSES).describe('Only an undo leads to `undoing` and `undone`.'),
    dry_run: z.boolean(),
    format: z.string(),
    kind: sheetKind.nullable().describe('What a spreadsheet lists.'),
    columns: z
      .array(
        z.object({
          heading: z.string(),
          field: z.string().nullable(),
          label: z.string().nullable(),
        }),
      )
      .describe("A spreadsheet's columns, with the field that each fed."),
    date_order: dateOrder.nullable().describe('How dates such as 03/04/2025 were read.'),
    records: z.number().describe("The file's raw results, before merging."),
    hosts: z.number(),
    ports: z.number(),
    findings: z.number().describe('What the file holds: created, updated and unchanged together.'),
    created: z.number(),
    updated: z.number().describe('Seen again later than before, the reopened ones included.'),
    reopened: z.number(),
    unchanged: z.number(),
    resolved: z.number(),
    can_resolve: z.boolean().describe('Whether the file can prove that a risk is gone.'),
    rejected: z.number(),
    rejected_rows: notedRows,
    warnings: z.number().describe('Rows that went in, but not whole.'),
    warning_rows: notedRows,
    preview: z.array(previewRow).describe('Of a dry run: the 50 changes that matter most.'),
    progress: z.number().describe('From 0 to 1.'),
    error: z.string().nullable(),
    undo_until: storedTime.nullable().describe('Null when it cannot be undone.'),
    undone_at: storedTime.nullable(),
    kept: z.number().describe('Risks that an undo left, because they changed while it ran.'),
    created_at: storedTime,
    finished_at: storedTime.nullable(),
  })
  .meta({ id: 'Import' });
export type ScanImport = z.infer<typeof scanImport>;

export const importListQuery = z.strictObject({ ...listFields('created_at'), ...companyFields });
export type ImportListQuery = z.infer<typeof importListQuery>;

const field = name.nullable();
const columnChoices = z.union([z.array(field), z.record(z.string(), field)]);

function choicesIn(text: string): z.infer<typeof columnChoices> | undefined {
  try {
    return columnChoices.safeParse(JSON.parse(text)).data;
  } catch {
    return undefined;
  }
}

export const sheetOptions = z.strictObject({
  kind: sheetKind.optional().describe('Read the file as a spreadsheet of these.'),
  worksheet: z.string().max(255).optional(),
  header_row: z.coerce
    .number()
    .int()
    .min(0)
    .max(1_000_000)
    .optional()
    .describe('0 when there is none.'),
  columns: z
    .string()
    .refine(choicesIn, 'The columns must be JSON, such as {"Titel": "name", "Notiz": null}.')
    .transform(choicesIn)
    .optional()
    .describe("JSON: each column's field or null, in an object by heading or a list by position."),
  date_order: dateOrder.optional(),
});

export const importOptions = sheetOptions.extend({
  company_uuid: uuid.optional().describe('Left out for a feed, which serves every company.'),
  dry_run: flag.optional().describe('Count what would change, and change nothing.'),
  resolve_missing: flag
    .optional()
    .describe("Resolve this tool's risks that the scan proves absent."),
});
export type ImportOptions = z.infer<typeof importOptions>;

export const sheetLayout = z
  .object({
    kind: sheetKind.nullable(),
    worksheet: z.string().nullable(),
    worksheets: z.array(z.string()),
    header_row: z.number(),
    columns: z.array(
      z.object({
        heading: z.string(),
        field: z.string().nullable(),
        examples: z.array(z.string()),
      }),
    ),
    fields: z
      .array(
        z.object({
          field: z.string(),
          label: z.string(),
          is_required: z.boolean(),
          is_date: z.boolean(),
          is_list: z.boolean(),
        }),
      )
      .describe('Those of its kind.'),
    question: z.string().nullable().describe('What has to be settled before it can be read.'),
  })
  .meta({ id: 'SheetLayout' });
export type SheetLayout = z.infer<typeof sheetLayout>;
