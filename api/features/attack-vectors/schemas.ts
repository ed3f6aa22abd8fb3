import { z } from 'zod';
import {
  commaList,
  longText,
  name,
  storedTime,
  storedUuid,
  uuid,
} from '../../platform/http/fields';
import { listFields } from '../../platform/http/list';
import { companyFields } from '../companies/selection';
import { givenSeverity, severity } from '../severities/schemas';
import { MAX_STEP_RISKS } from './tables';

const status = z.enum(['open', 'closed']);

const step = z
  .object({
    title: z.string(),
    detail: z.string(),
    techniques: z.array(
      z.object({
        id: z.string(),
        name: z.string().nullable().describe('Null when it is not known here.'),
      }),
    ),
    risk_uuids: z.array(storedUuid).describe(`The worst ${MAX_STEP_RISKS}.`),
    risk_count: z.number(),
    asset_uuid: storedUuid.nullable(),
    is_fix: z.boolean().describe('The fix removes this step.'),
    is_broken: z.boolean().describe("Its risks' end closed the vector."),
  })
  .meta({ id: 'AttackStep' });

export const attackVector = z
  .object({
    uuid: storedUuid,
    company_uuid: storedUuid,
    rule: z.string().nullable().describe('Null for one that staff wrote.'),
    name: z.string(),
    description: z.string(),
    subject: z.string().describe('The asset or person that it leads to.'),
    person_uuid: storedUuid.nullable(),
    severity,
    status,
    fix: z.string(),
    steps: z.array(step),
    opened_at: storedTime,
    closed_at: storedTime.nullable(),
    created_at: storedTime,
  })
  .meta({ id: 'AttackVector' });
export type AttackVector = z.infer<typeof attackVector>;

export const vectorListFields = {
  ...listFields('severity', 'name', 'opened_at'),
  ...companyFields,
  status: commaList(status).optional(),
  severity: commaList(givenSeverity).optional(),
  risk_uuid: uuid.optional().describe('Those that this risk is a link of.'),
};
export const vectorListQuery = z.strictObject(vectorListFields);
export type VectorListQuery = z.infer<typeof vectorListQuery>;

const givenStep = z.strictObject({
  title: name,
  detail: z.string().trim().max(1000).optional(),
  techniques: z
    .array(
      z
        .string()
        .trim()
        .toUpperCase()
        .regex(/^T\d{4}(\.\d{3})?$/, 'A technique is written like T1078 or T1078.001.'),
    )
    .max(10)
    .optional(),
  risk_uuids: z.array(uuid).max(MAX_STEP_RISKS).optional(),
  is_fix: z.boolean().optional().describe('The first step that has a risk, unless given.'),
});

export const vectorFields = z.strictObject({
  name,
  description: longText.optional(),
  severity_uuid: givenSeverity,
  fix: z.string().trim().min(1).max(1000),
  steps: z
    .array(givenStep)
    .min(2, 'A path needs at least two steps.')
    .max(8, 'A path can have at most eight steps.'),
});
export type VectorFields = z.infer<typeof vectorFields>;
