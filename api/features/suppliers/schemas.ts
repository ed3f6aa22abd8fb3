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
import { accreditationState, backgroundFields, ratingFields } from '../supplier-ratings/schemas';
import { GRADES } from '../threat-scores/formula';
import { IMPACTS } from './tables';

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
