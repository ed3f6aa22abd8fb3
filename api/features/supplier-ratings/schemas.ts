import { z } from 'zod';
import { commaList, name, storedTime, storedUuid, webAddress } from '../../platform/http/fields';
import { CHECK_TYPES, KINDS } from '../risks/tables';
import { givenSeverity, severity, severityCounts, severityName } from '../severities/schemas';
import { GRADES } from '../threat-scores/formula';
import { ACCREDITATIONS, REPUTATIONS } from './tables';

export const RATING_STATES = ['assessing', 'rated', 'stale', 'not_rated'] as const;

/** What a list shows of an assessment. */
export const ratingFields = {
  domain: z.string(),
  status: z.enum(RATING_STATES).describe('`assessing` is for one that has no score yet.'),
  is_assessing: z.boolean(),
  score: z.number().nullable(),
  threat_score_grade: z.enum(GRADES).nullable(),
  severity_breakdown: severityCounts,
  latest_breach_at: storedTime.nullable(),
  latest_breach_link: z.string().nullable(),
  latest_risk_at: storedTime.nullable(),
  assessed_at: storedTime.nullable(),
  media: z
    .object({ url: z.string() })
    .nullable()
    .describe("Its site's icon, as a `data:` address."),
};
export type Rating = z.infer<z.ZodObject<typeof ratingFields>>;

export const backgroundFields = {
  profile: z.object({
    employee_count: z.number().nullable(),
    sector: z.string().nullable(),
    location: z.string().nullable(),
  }),
  domain_info: z.object({
    name: z.string(),
    registrar: z.string().nullable(),
    registered_at: storedTime.nullable(),
    age: z.number().nullable().describe('In whole years.'),
    reputation: z.enum(REPUTATIONS).nullable(),
    reputation_reason: z.string().nullable(),
  }),
  terms: z.array(
    z.object({
      name: z.string(),
      severity: severityName,
      risk_count: z.number(),
      base_points: z.number(),
      points: z.number(),
    }),
  ),
  formula_version: z.number().nullable(),
  gaps: z
    .array(z.object({ check: z.string(), note: z.string() }))
    .describe('What could not be checked.'),
  error: z.string().nullable().describe('Why the last attempt failed.'),
  host_count: z.number(),
  software: z
    .array(z.object({ name: z.string(), versions: z.array(z.string()) }))
    .describe('Seen on its own sites.'),
  is_demo: z.boolean(),
};

export const assessment = z
  .object({
    uuid: storedUuid,
    name: z.string().nullable().describe('As staff have entered it.'),
    ...ratingFields,
    ...backgroundFields,
    follower_count: z.number().nullable().describe('For staff only, as are the next two.'),
    pending_count: z.number().nullable().describe('Matches by name that await review.'),
    dispute_count: z.number().nullable().describe('Open disputes.'),
  })
  .meta({ id: 'SupplierAssessment' });
export type Assessment = z.infer<typeof assessment>;

const monthly = z.array(
  z.object({ month: z.string().describe('Such as 2026-03.'), score: z.number() }),
);

export const trend = z
  .object({
    supplier: monthly,
    average: monthly.describe('Of its sector, for the months in which five others were rated.'),
  })
  .meta({ id: 'SupplierTrend' });

export const accreditationState = z
  .object({
    accreditation: z.enum(ACCREDITATIONS),
    status: z.enum(['verified', 'active', 'self_declared', 'expired', 'unknown']),
    reason: z.string(),
    url_primary: z.string().nullable(),
    expires_on: z.string().nullable(),
    is_own: z.boolean().describe('It is the entry that the caller can change here.'),
  })
  .meta({ id: 'SupplierAccreditation' });
export type AccreditationState = z.infer<typeof accreditationState>;

export const accreditationEntry = z.strictObject({
  accreditation: z.enum(ACCREDITATIONS),
  url: z.string().trim().pipe(webAddress).describe('The certificate, or its entry in a register.'),
  expires_on: z.iso.date('Give the date on which it expires.'),
});

export const findingGroup = z
  .object({
    name: z.string(),
    riskable_type: z.enum(KINDS),
    severity,
    severity_breakdown: severityCounts,
    check_name: z.string(),
    check_type: z.enum(CHECK_TYPES),
    product: z.string().nullable(),
    grouped_count: z.number(),
    latest_risk_at: storedTime,
    description: z.string(),
    solution: z.string(),
    is_scored: z
      .boolean()
      .describe('False for a product that you listed: the score is the same for everyone.'),
    findings: z.array(
      z
        .object({
          uuid: storedUuid.nullable().describe('Null for a product that you listed.'),
          subject: z.string(),
          severity: severityName,
          evidence: z.string(),
          cves: z.array(z.string()),
          link: z.string().nullable(),
          found_at: storedTime,
          is_disputed: z.boolean().describe('Your own dispute of it is open.'),
        })
        .meta({ id: 'SupplierFinding' }),
    ),
  })
  .meta({ id: 'SupplierRiskGroup' });
export type FindingGroup = z.infer<typeof findingGroup>;

export const findingFilterFields = {
  search: z.string().trim().max(255).optional(),
  severity: commaList(givenSeverity).optional(),
  check_type: commaList(z.enum(CHECK_TYPES)).optional(),
  product: name.optional(),
  review_status: z
    .enum(['approved', 'pending', 'rejected'])
    .optional()
    .describe('Other than approved is for staff.'),
};
export type FindingFilter = z.infer<z.ZodObject<typeof findingFilterFields>>;

export const profileChanges = z.strictObject({
  name: name.nullable().optional(),
  sector: name.nullable().optional().describe('The name of one of the industries.'),
  employee_count: z.number().int().min(1).max(10_000_000).nullable().optional(),
  location: name.nullable().optional(),
});
export type ProfileChanges = z.infer<typeof profileChanges>;
