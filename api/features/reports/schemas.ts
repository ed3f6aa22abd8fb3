import { z } from 'zod';
import { commaList, name, storedTime, storedUuid, uuid } from '../../platform/http/fields';
import { listFields } from '../../platform/http/list';
import { companyFields } from '../companies/selection';
import { REPORT_TYPES, SECTION_KEYS } from './kinds';
import { REPORT_STATUSES } from './tables';

export const reportType = z.enum(REPORT_TYPES);
const sectionKey = z.enum(SECTION_KEYS);
const commentary = z
  .string()
  .trim()
  .max(10_000)
  .describe('Plain text, printed before the figures.');
const day = z.iso.date().refine((given) => given >= '2000-01-01', 'The date is too long ago.');

export const report = z
  .object({
    uuid: storedUuid,
    company_uuid: storedUuid,
    type: reportType,
    title: z.string(),
    period_start: storedTime,
    period_end: storedTime,
    week: z.string().nullable().describe('For a weekly report: its ISO week, such as 2026-W07.'),
    sections: z.array(sectionKey),
    commentary: z.string(),
    status: z.enum(REPORT_STATUSES).describe('Of its PDF.'),
    size: z.number().nullable().describe('In bytes.'),
    page_count: z.number().nullable(),
    creator_uuid: storedUuid.nullable(),
    schedule_uuid: storedUuid.nullable(),
    created_at: storedTime.describe('When its snapshot was taken.'),
  })
  .meta({ id: 'Report' });

export const reportListQuery = z.strictObject({
  ...listFields('created_at', 'title'),
  ...companyFields,
  type: commaList(reportType).optional(),
  status: commaList(z.enum(REPORT_STATUSES)).optional(),
});
export type ReportListQuery = z.infer<typeof reportListQuery>;

export const reportOutline = z.strictObject({
  company_uuid: uuid.optional(),
  type: reportType,
  title: name.optional(),
  date_from: day.optional().describe('The first day, in UTC. Left out, the period has 30 days.'),
  date_to: day.optional().describe('The last day, in UTC. Today unless given.'),
  sections: commaList(sectionKey).optional().describe('All of its type unless given.'),
});
export type ReportOutline = z.infer<typeof reportOutline>;

export const reportDraft = reportOutline.extend({
  sections: z.array(sectionKey).min(1, 'Choose at least one section.').max(50).optional(),
  commentary: commentary.default(''),
});

export const reportChanges = z.strictObject({ title: name, commentary }).partial();

export const weekRequest = z.strictObject({
  company_uuid: uuid.optional(),
  week: z
    .string()
    .regex(/^20\d\d-W\d\d$/, 'A week is written like 2026-W07.')
    .optional()
    .describe('The last whole week unless given.'),
});

export const reportWeek = z
  .object({
    week: z.string(),
    period_start: storedTime,
    period_end: storedTime,
    report_uuid: storedUuid.nullable(),
  })
  .meta({ id: 'ReportWeek' });
export type ReportWeek = z.infer<typeof reportWeek>;
