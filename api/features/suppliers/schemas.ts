import { z } from 'zod';
import {
  commaList,
  longText,
  name,
  storedTime,
  storedUuid,
  uuid,
} from '../../platform/http/fields';
import { listFields, updatedSince } from '../../platform/http/list';
import { companyFields } from '../companies/selection';
import { isPrecise } from '../cve-matches/versions';
import { severityName } from '../severities/schemas';
import { accreditationState, backgroundFields, ratingFields } from '../supplier-ratings/schemas';
import { GRADES } from '../threat-scores/formula';
import { DISPUTE_STATES, IMPACTS } from './tables';

export const impact = z.enum(IMPACTS);

export const supplier = z
  .object({
    uuid: storedUuid,
    company_uuid: storedUuid,
    assessment_uuid: storedUuid.describe(
      'What is known of its domain, which all its followers share.',
    ),
    name: z.string(),
    ...ratingFields,
    business_impact: impact.nullable(),
    notes: z.string(),
    owner_uuid: storedUuid.nullable(),
    owner_name: z.string().nullable(),
    review_on: z.string().meta({ format: 'date' }).nullable(),
    created_at: storedTime,
    updated_at: storedTime,
  })
  .meta({ id: 'Supplier' });
export type Supplier = z.infer<typeof supplier>;

export const fullSupplier = z.object({
  ...supplier.shape,
  ...backgroundFields,
  supplier_score: z.number().nullable().describe('The same as `score`.'),
  accreditations: z.array(accreditationState),
});

export const supplierListFields = {
  ...listFields(
    'name',
    'domain',
    'score',
    'severity_breakdown',
    'business_impact',
    'latest_breach_at',
    'latest_risk_at',
    'review_on',
    'created_at',
  ),
  ...companyFields,
  grade: commaList(z.enum([...GRADES, 'none'])).optional(),
  business_impact: commaList(z.enum([...IMPACTS, 'none'])).optional(),
  assessment_uuid: uuid.optional(),
  updated_since: updatedSince,
};
export const supplierListQuery = z.strictObject(supplierListFields);
export type SupplierListQuery = z.infer<typeof supplierListQuery>;

export const supplierChanges = z.strictObject({
  name: name.optional(),
  business_impact: impact.nullable().optional(),
  notes: longText.optional(),
  owner_uuid: uuid.nullable().optional(),
  review_on: z.iso.date().nullable().optional(),
});
export type SupplierChanges = z.infer<typeof supplierChanges>;

export const portfolio = z
  .object({
    cells: z.array(
      z.object({
        grade: z.enum(GRADES).nullable(),
        business_impact: impact.nullable(),
        count: z.number(),
      }),
    ),
    assessing_count: z.number(),
    limit: z.number().nullable().describe('How many the licence allows. Null for any number.'),
  })
  .meta({ id: 'SupplierPortfolio' });

export const MAX_CVES = 1000;

export const supplierProduct = z
  .object({
    uuid: storedUuid,
    company_uuid: storedUuid,
    supplier_uuid: storedUuid,
    name: z.string(),
    cpe: z.string().describe('`vendor:product`, as CVE records spell it.'),
    version: z.string().nullable(),
    is_known: z
      .boolean()
      .describe('False when no stored CVE names the product, so nothing can be said of it.'),
    cves: z
      .array(z.string())
      .describe(`The ${MAX_CVES} most pressing. With no version, of any version.`),
    kev_cves: z.array(z.string()),
    severity: severityName.nullable().describe('Of the worst.'),
    created_at: storedTime,
  })
  .meta({ id: 'SupplierProduct' });
export type SupplierProduct = z.infer<typeof supplierProduct>;

export const productListFields = {
  ...listFields('name', 'created_at'),
  ...companyFields,
  supplier_uuid: uuid.optional(),
};
export const productListQuery = z.strictObject(productListFields);
export type ProductListQuery = z.infer<typeof productListQuery>;

export const newProduct = z.strictObject({
  supplier_uuid: uuid,
  name,
  vendor: name.optional().describe("The first word of the supplier's domain, unless given."),
  version: name
    .refine(
      (version) => isPrecise(version),
      'Give a version such as 8.5.3, or leave it empty for all of them.',
    )
    .optional(),
});
export type NewProduct = z.infer<typeof newProduct>;

export const dispute = z
  .object({
    uuid: storedUuid,
    company_uuid: storedUuid,
    supplier_uuid: storedUuid,
    finding_uuid: storedUuid,
    finding_name: z.string(),
    subject: z.string(),
    evidence: z.string(),
    reason: z.string(),
    status: z.enum(DISPUTE_STATES),
    answer: z.string().nullable(),
    created_at: storedTime,
    decided_at: storedTime.nullable(),
  })
  .meta({ id: 'SupplierDispute' });
export type Dispute = z.infer<typeof dispute>;

export const disputeListFields = {
  ...listFields('created_at'),
  ...companyFields,
  supplier_uuid: uuid.optional(),
  assessment_uuid: uuid.optional(),
  status: commaList(z.enum(DISPUTE_STATES)).optional(),
};
export const disputeListQuery = z.strictObject(disputeListFields);
export type DisputeListQuery = z.infer<typeof disputeListQuery>;

const statement = z.string().trim().max(4000);
export const newDispute = z.strictObject({
  supplier_uuid: uuid,
  finding_uuid: uuid,
  reason: statement.min(1, 'Say why the finding is wrong.'),
});
export type NewDispute = z.infer<typeof newDispute>;
export const decision = z.strictObject({
  is_upheld: z.boolean(),
  answer: statement.optional().describe('Shown to this company alone.'),
});
export type Decision = z.infer<typeof decision>;
