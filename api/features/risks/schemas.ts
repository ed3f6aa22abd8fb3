import { z } from 'zod';
import { flag, instant, longText, storedTime, storedUuid, uuid } from '../../platform/http/fields';
import { listFields } from '../../platform/http/list';
import { assetType } from '../assets/schemas';
import { LOCK_REASONS } from '../free-licence/stand-ins';
import { givenSeverity, severity, severityCounts } from '../severities/schemas';
import { riskFilterFields } from './filters';
import type { Decision } from './lifecycle';
import { CHECK_TYPES, KINDS, REVIEWS, STATUSES, VERDICTS } from './tables';

export const CONFIDENCES = ['confirmed', 'possible'] as const;

export const status = z.enum(STATUSES);

export const risk = z
  .object({
    uuid: storedUuid,
    unique_id: z.string().describe('Short, and unique within the company: R-42.'),
    company_uuid: storedUuid,
    name: z.string(),
    severity,
    observed_severity: severity.describe('What the source said, whatever people set since.'),
    exploited: z.boolean(),
    status,
    review_status: z.enum(REVIEWS),
    riskable_type: z.enum(KINDS),
    riskable: z.object({ type: z.enum(KINDS), uuid: storedUuid }),
    risk_type_uuid: storedUuid,
    risk_type_name: z.string(),
    check_type: z.enum(CHECK_TYPES),
    check_name: z.string(),
    sources: z.array(z.string()),
    affectable_name: z.string(),
    affectable_type: assetType.nullable(),
    affectable_uuid: storedUuid.nullable(),
    person_uuid: storedUuid.nullable(),
    is_guarded: z
      .boolean()
      .describe('Private to a VIP. Others get its type for a name, and no details.'),
    is_withheld: z.boolean().describe('Guarded, and you are not that VIP.'),
    is_locked: z
      .boolean()
      .describe('A free licence shows only its type and severity, and it is read-only.'),
    lock_reason: z
      .enum(LOCK_REASONS)
      .nullable()
      .describe(
        'A paid check or a leak search found it, or it is not among the two that are listed.',
      ),
    cves: z.array(z.string()),
    cve_confidence: z
      .enum(CONFIDENCES)
      .nullable()
      .describe('Confirmed when one of its CVEs is. Null when it has none.'),
    kev_cves: z.array(z.string()).describe('Those of `cves` that are known to be exploited.'),
    epss: z.number().nullable().describe('The highest EPSS probability among its CVEs.'),
    assigned_uuid: storedUuid.nullable(),
    assigned_to: z.object({ uuid: storedUuid, name: z.string() }).nullable(),
    tags: z.array(z.object({ uuid: storedUuid, name: z.string(), category: z.string() })),
    comments_count: z.number(),
    read: z.boolean(),
    allows_takedown: z.boolean().describe('Whether a takedown can be requested for its type.'),
    requested_takedown: z.boolean(),
    takedown_uuid: storedUuid.nullable().describe('Its own, or else one under way for its domain.'),
    first_seen_at: storedTime,
    last_seen_at: storedTime,
    due_at: storedTime.nullable(),
    is_overdue: z.boolean(),
    reopened_at: storedTime.nullable(),
    ignored_until: storedTime.nullable(),
    resolved_at: storedTime.nullable(),
    resolved_comment: z.string().nullable(),
    created_at: storedTime,
    updated_at: storedTime,
  })
  .meta({ id: 'Risk' });
export type Risk = z.infer<typeof risk>;

const evidence = {
  module_output: z.string(),
  requests_responses: z.array(z.object({ request: z.string(), response: z.string() })),
};

export const riskDetails = z
  .object({
    uuid: storedUuid,
    description: z.string(),
    solution: z.string(),
    affected_areas: z.array(z.string()),
    external_links: z.array(z.string()),
    additional_information: z.array(z.object({ label: z.string(), value: z.string() })),
    ...evidence,
    last_check: z
      .object({ checked_at: storedTime, verdict: z.enum(VERDICTS), note: z.string().nullable() })
      .nullable()
      .describe('Null unless a built-in check watches it.'),
    is_retesting: z.boolean(),
    proof: z
      .object({ ...evidence, checked_at: storedTime })
      .nullable()
      .describe('What that check saw once it was fixed.'),
    unique_name: z.string().nullable(),
    category: z.string().nullable(),
    exploit_available: z.boolean(),
    source: z.string().nullable(),
    data: z.string().nullable(),
    researcher_comment: z.string().nullable(),
  })
  .meta({ id: 'RiskDetails' });
export type RiskDetails = z.infer<typeof riskDetails>;

export const fullRisk = z.object({ ...risk.shape, ...riskDetails.shape });
export type FullRisk = z.infer<typeof fullRisk>;

export const navigation = z
  .object({ previous_reference: storedUuid.nullable(), next_reference: storedUuid.nullable() })
  .meta({ id: 'RiskNavigation' });
export type Navigation = z.infer<typeof navigation>;

const riskPaging = listFields(
  'severity',
  'name',
  'status',
  'affectable_name',
  'created_at',
  'updated_at',
  'last_seen_at',
  'due_at',
);
export const riskListFields = { ...riskPaging, ...riskFilterFields };
export const riskListQuery = z.strictObject(riskListFields);
export type RiskListQuery = z.infer<typeof riskListQuery>;

/** The list that a risk was opened from, which decides its neighbours. */
export const navigationQuery = z.strictObject({
  ...riskFilterFields,
  sort_by: riskPaging.sort_by,
  order_by: riskPaging.order_by,
});
export type NavigationQuery = z.infer<typeof navigationQuery>;

export const riskGroup = z
  .object({
    name: z.string(),
    status: z.enum([...STATUSES, 'mixed']),
    severity: severity.describe('The worst in the group.'),
    severity_breakdown: severityCounts,
    grouped_count: z.number(),
    grouped_unread_count: z.number(),
    latest_risk_at: storedTime,
    risk_type_uuid: storedUuid,
    check_type: z.enum(CHECK_TYPES),
    uuid: storedUuid.nullable().describe('The newest member.'),
    company_uuid: storedUuid.nullable().describe('Of the newest member.'),
    affectable_name: z.string().describe('Of the newest member.'),
    is_guarded: z.boolean().describe('Of the newest member. Guarded risks group under their type.'),
    is_locked: z.boolean().describe('Of the newest member. Locked risks group under their type.'),
    uuids: z.array(storedUuid).optional().describe('The members, at most 1,000.'),
  })
  .meta({ id: 'RiskGroup' });
export type RiskGroup = z.infer<typeof riskGroup>;

export const groupListFields = {
  ...listFields('severity_breakdown', 'name', 'grouped_count', 'latest_risk_at'),
  ...riskFilterFields,
  group_by: z
    .preprocess((value) => [value].flat().join(), z.enum(['name', 'name,status']))
    .optional(),
  with_uuids: flag.optional().describe("False leaves out the members' uuids, which is quicker."),
};
export const groupListQuery = z.strictObject(groupListFields);
export type GroupListQuery = z.infer<typeof groupListQuery>;

export const statusFields = z.object({
  status,
  resolved_comment: longText.nullable().optional(),
  ignored_until: instant.nullable().optional(),
});

export const decisionFields = statusFields.partial().extend({
  assigned_uuid: uuid.nullable().optional(),
  severity_uuid: givenSeverity.optional(),
});

export function decisionOf(fields: z.infer<typeof decisionFields>): Decision {
  return {
    status: fields.status,
    severity: fields.severity_uuid,
    assignedUuid: fields.assigned_uuid,
    resolvedComment: fields.resolved_comment,
    ignoredUntil: fields.ignored_until,
  };
}
