import { z } from 'zod';
import {
  commaList,
  flag,
  instant,
  name,
  storedTime,
  storedUuid,
  uuid,
} from '../../platform/http/fields';
import { listFields } from '../../platform/http/list';
import { givenLimits, limitKey, tier } from '../licences/schemas';
import { organisation } from '../organisations/schemas';
import { severityCounts } from '../severities/schemas';
import { GRADES } from '../threat-scores/formula';

const days = z.number().int().min(1).max(3650);
const dueDays = z.object({ exploited: days, critical: days, high: days, medium: days, low: days });

export const company = z
  .object({
    uuid: storedUuid,
    name: z.string(),
    organisation_uuid: storedUuid.nullable(),
    organisation: organisation.nullable(),
    is_master: z.boolean(),
    license: z.object({
      acl_name: tier,
      level: z.number(),
      expires_at: storedTime.nullable(),
      block_count: z.number(),
      limits: z.array(z.object({ key: limitKey, limit: z.number().nullable() })),
    }),
    expired: z.boolean(),
    is_active: z.boolean(),
    is_demo: z.boolean(),
    terms_accepted: z.boolean(),
    terms_disabled: z.boolean(),
    mfa_required: z.boolean().describe('Whether each of its users must have a second factor.'),
    account_manager_uuid: storedUuid.nullable(),
    company_data_access: z.array(storedUuid).describe('The organisations granted access.'),
    has_data_access: z.boolean().describe("Whether the caller may see this company's data."),
    access_requested_at: storedTime.nullable().describe('While its organisation awaits an answer.'),
    needs_admin: z
      .boolean()
      .describe('It has never had an accountAdmin. False without access to its data.'),
    due_days: dueDays,
    threat_score: z.number().nullable().describe('Null when not rated, or withheld.'),
    graded_threat_score: z
      .object({ score: z.enum(GRADES), breakdown: z.object({ severity: severityCounts }) })
      .nullable(),
    latest_risk: z.string().nullable(),
    latest_risk_at: storedTime.nullable(),
    created_at: storedTime,
  })
  .meta({ id: 'Company' });
export type Company = z.infer<typeof company>;

export const companyListFields = {
  ...listFields('name', 'threat_score', 'license_name', 'latest_risk_at', 'created_at'),
  company_uuid: uuid.optional(),
  organisation_uuid: uuid.optional(),
  license: commaList(tier).optional(),
  grade: z.enum(GRADES).optional(),
  is_active: flag.optional(),
  expired: flag.optional(),
  trial: z.enum(['default', 'expired', 'trial']).optional(),
};
export const companyListQuery = z.strictObject(companyListFields);
export type CompanyListQuery = z.infer<typeof companyListQuery>;

export const companyCreate = z.object({
  name,
  license: tier
    .optional()
    .describe('Pro unless given. Partner and enterprise found an organisation.'),
  license_expires_at: instant.nullable().optional(),
  license_limits: givenLimits.optional().describe("In place of the tier's. Staff only."),
  organisation_uuid: uuid.nullable().optional(),
  account_manager_uuid: uuid.nullable().optional(),
  is_active: z.boolean().optional(),
});
export type CompanyCreate = z.infer<typeof companyCreate>;

export const companyUpdate = companyCreate
  .omit({ organisation_uuid: true })
  .partial()
  .extend({ due_days: dueDays.optional() });
export type CompanyUpdate = z.infer<typeof companyUpdate>;
