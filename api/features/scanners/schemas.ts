import { z } from 'zod';
import { commaList, flag, storedTime, storedUuid } from '../../platform/http/fields';
import { listFields } from '../../platform/http/list';
import { companyFields } from '../companies/selection';
import {
  RUN_STATUSES,
  RUN_TRIGGERS,
  SCANNER_KEYS,
  SCANNER_STATUSES,
  TARGET_STATUSES,
} from './tables';

export const scannerKey = z.enum(SCANNER_KEYS);
const percent = z.number().describe('From 0 to 100.');
const tally = {
  findings: z.number(),
  raised: z.number().describe('The risks that it added or reopened.'),
  resolved: z.number(),
};

export const scanner = z
  .object({
    uuid: storedUuid,
    key: scannerKey,
    name: z.string(),
    description: z.string(),
    status: z
      .enum(SCANNER_STATUSES)
      .describe('As a worker last reported it. They look once a minute.'),
    problem: z.string().nullable().describe('What is missing.'),
    how_to_install: z.string(),
  })
  .meta({ id: 'Scanner' });
export type Scanner = z.infer<typeof scanner>;
export const scannerListQuery = z.strictObject(listFields('name'));

export const scannerRun = z
  .object({
    uuid: storedUuid,
    company_uuid: storedUuid,
    name: z.string(),
    scan_id: z.string().describe('A reference, which staff may change to match their own records.'),
    scanner: scannerKey,
    vulnerability_scanner: z.object({ uuid: storedUuid, name: z.string() }),
    trigger: z.enum(RUN_TRIGGERS),
    status: z.enum(RUN_STATUSES).describe('`partial` when only some targets were scanned.'),
    progress: percent,
    targets_total: z.number(),
    targets_done: z.number().describe('Those that have ended, in any way.'),
    targets_scanned: z.number(),
    current_target: z.string().nullable(),
    open_ports: z.number(),
    ...tally,
    error: z.string().nullable().describe('About the first target that was not scanned.'),
    schedule: z.object({
      frequency: z.string().describe('`daily`, `weekly`, `monthly`, or such as `every 3 days`.'),
      day: z.string().nullable().describe('The weekday of the next scan, in UTC.'),
    }),
    next_scan_at: storedTime.nullable().describe("Only on a company's latest run of a scanner."),
    completed_at: storedTime.nullable(),
    created_at: storedTime,
  })
  .meta({ id: 'ScannerRun' });
export type ScannerRun = z.infer<typeof scannerRun>;

export const runListFields = {
  ...listFields('created_at', 'status', 'scan_id'),
  status: commaList(z.enum(RUN_STATUSES)).optional(),
  scanner: commaList(scannerKey).optional(),
};
export const runListQuery = z.strictObject({ ...runListFields, ...companyFields });
export type RunListQuery = z.infer<typeof runListQuery>;

export const scannerTarget = z
  .object({
    uuid: storedUuid,
    run_uuid: storedUuid,
    asset_uuid: storedUuid,
    value: z.string(),
    status: z.enum(TARGET_STATUSES).describe('`skipped` when it was not allowed, or no longer.'),
    progress: percent,
    note: z.string().nullable().describe('Why it failed or was skipped.'),
    ports: z.array(
      z.object({
        portid: z.number(),
        protocol: z.string(),
        service: z.string().nullable().describe('Null when it answered no probe.'),
        product: z.string().nullable(),
      }),
    ),
    ...tally,
    started_at: storedTime.nullable(),
    completed_at: storedTime.nullable(),
  })
  .meta({ id: 'ScannerTarget' });
export type ScannerTarget = z.infer<typeof scannerTarget>;

export const targetListFields = listFields('position', 'value');
export const targetListQuery = z.strictObject(targetListFields);
export type TargetListQuery = z.infer<typeof targetListQuery>;

export const scanScope = z
  .object({
    uuid: storedUuid.describe("The asset's own."),
    company_uuid: storedUuid,
    value: z.string(),
    enabled: z.boolean(),
    enabled_at: storedTime.nullable(),
    risk_rating: z.number(),
    obstacle: z.string().nullable().describe('Why it cannot be scanned, if it cannot.'),
    last_result: scannerTarget.nullable(),
    created_at: storedTime,
  })
  .meta({ id: 'ScanScope' });
export type ScanScope = z.infer<typeof scanScope>;

export const scopeListFields = {
  ...listFields('value', 'risk_rating', 'created_at'),
  enabled: flag.optional(),
};
export const scopeListQuery = z.strictObject({ ...scopeListFields, ...companyFields });
export type ScopeListQuery = z.infer<typeof scopeListQuery>;

export const scannerSetup = z
  .object({
    scanner,
    obstacle: z.string().nullable().describe('Why it does not run for this company.'),
    target_count: z.number().describe('The enabled assets. For Nmap, the authorised addresses.'),
    target_limit: z.number().nullable(),
    frequency_days: z.number(),
    next_scan_at: storedTime.nullable().describe('A time that has passed means within a minute.'),
    latest_run: scannerRun.nullable(),
  })
  .meta({ id: 'ScannerSetup' });
export type ScannerSetup = z.infer<typeof scannerSetup>;
