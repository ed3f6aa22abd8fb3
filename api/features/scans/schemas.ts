import { z } from 'zod';
import { commaList, storedTime, storedUuid } from '../../platform/http/fields';
import { listFields } from '../../platform/http/list';
import { companyFields } from '../companies/selection';
import { SCAN_STATUSES, TRIGGERS } from './tables';

const checkProgress = z.object({
  key: z.string(),
  name: z.string(),
  waiting: z.number(),
  complete: z.number(),
  partial: z.number(),
  failed: z.number().describe('Could not be checked.'),
  skipped: z.number(),
  notes: z.array(z.string()).describe('The first few reasons for those that are not complete.'),
});

export const scan = z
  .object({
    uuid: storedUuid,
    company_uuid: storedUuid,
    status: z.enum(SCAN_STATUSES),
    trigger: z.enum(TRIGGERS),
    tasks_done: z.number(),
    tasks_total: z
      .number()
      .describe('One check on one asset is a task. It grows as assets are found.'),
    checks: z.array(checkProgress),
    added: z.number(),
    removed: z.number(),
    changed: z.number(),
    error: z.string().nullable().describe('Why it failed, or stopped by itself.'),
    created_at: storedTime,
    finished_at: storedTime.nullable(),
  })
  .meta({ id: 'Scan' });
export type Scan = z.infer<typeof scan>;

export const scanning = z
  .object({
    latest: scan.nullable(),
    obstacle: z.string().nullable().describe('Why the company is not scanned, if it is not.'),
    next_scan_at: storedTime.nullable(),
  })
  .meta({ id: 'Scanning' });
export type Scanning = z.infer<typeof scanning>;

const { search: _search, ...paging } = listFields('created_at');
export const scanListFields = {
  ...paging,
  ...companyFields,
  status: commaList(z.enum(SCAN_STATUSES)).optional(),
};
export const scanListQuery = z.strictObject(scanListFields);
export type ScanListQuery = z.infer<typeof scanListQuery>;
