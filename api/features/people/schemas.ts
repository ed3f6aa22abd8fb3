import { z } from 'zod';
import {
  commaList,
  email,
  flag,
  MAX_BULK,
  name,
  storedTime,
  storedUuid,
  uuid,
} from '../../platform/http/fields';
import { listFields, updatedSince } from '../../platform/http/list';
import { companyFields } from '../companies/selection';
import { givenSeverity, severityCounts, severityName } from '../severities/schemas';
import { GRADES } from '../threat-scores/formula';
import { IDENTITY_TYPES } from './tables';

export const MAX_ADDRESSES = 50;

export const identityType = z.enum(IDENTITY_TYPES);

export const emailAddress = z
  .object({
    uuid: storedUuid,
    company_uuid: storedUuid,
    person_uuid: storedUuid,
    email: z.string(),
    is_work: z.boolean().describe("Under one of the company's domains, and not private."),
    is_private: z
      .boolean()
      .describe("A VIP's personal address: only they, and whoever entered it, see it."),
  })
  .meta({ id: 'Email' });
export type Email = z.infer<typeof emailAddress>;

export const person = z
  .object({
    uuid: storedUuid,
    company_uuid: storedUuid,
    name: z.string(),
    department: z.string().nullable(),
    emails: z.array(emailAddress),
    withheld_email_count: z.number().describe('Private addresses that are not yours to see.'),
    identity_type: identityType,
    is_vip: z.boolean(),
    vip_profile_uuid: storedUuid.nullable(),
    media: z.object({ url: z.string() }).nullable().describe("A VIP's picture."),
    ai_summary: z
      .string()
      .nullable()
      .describe('Null unless a model has described the present risks.'),
    plain_summary: z.string().describe('Written by rules.'),
    threat_score: z.number().nullable().describe('Null while nothing has been found about them.'),
    graded_threat_score: z
      .object({ score: z.enum(GRADES), breakdown: z.object({ severity: severityCounts }) })
      .nullable(),
    severity_breakdown: severityCounts.describe('Of the active risks.'),
    guarded_count: z.number().describe('How many of the active risks are guarded.'),
    latest_risk_at: storedTime.nullable(),
    created_at: storedTime,
    updated_at: storedTime,
  })
  .meta({ id: 'Person' });
export type Person = z.infer<typeof person>;

export const peopleStats = z
  .object({
    total: z.number(),
    vip: z.number(),
    employee: z.number(),
    mixed: z.number(),
    external: z.number(),
    departments: z.array(z.string()).describe('Those that somebody is in.'),
  })
  .meta({ id: 'PeopleStats' });
export type PeopleStats = z.infer<typeof peopleStats>;

export const personListFields = {
  ...listFields('name', 'department', 'threat_score', 'latest_risk_at', 'created_at'),
  identity_type: commaList(identityType).optional(),
  department: name.optional(),
  is_vip: flag.optional(),
  updated_since: updatedSince,
};
export const personListQuery = z.strictObject({ ...personListFields, ...companyFields });
export type PersonListQuery = z.infer<typeof personListQuery>;

export const emailListQuery = z.strictObject({
  ...listFields('email', 'created_at'),
  ...companyFields,
  person_uuid: uuid.optional(),
});
export type EmailListQuery = z.infer<typeof emailListQuery>;

export const personFields = z.object({
  name,
  department: z.string().trim().max(255).nullable().optional(),
});
export type PersonFields = z.infer<typeof personFields>;

export const newPerson = personFields.extend({
  company_uuid: uuid.optional(),
  emails: z.array(email).max(MAX_ADDRESSES).optional(),
});
export type NewPerson = z.infer<typeof newPerson>;

export const graphFields = {
  limit: z.coerce
    .number()
    .int()
    .min(1)
    .max(MAX_BULK)
    .optional()
    .describe('People: 100 unless given.'),
  severity: commaList(givenSeverity).optional().describe('Only these risks, and their people.'),
  identity_type: commaList(identityType).optional(),
};
export const graphQuery = z.strictObject({ ...graphFields, company_uuid: uuid.optional() });
export type GraphQuery = z.infer<typeof graphQuery>;

export const peopleGraph = z
  .object({
    people: z.array(
      z.object({
        uuid: storedUuid,
        label: z.string(),
        department: z.string().nullable(),
        identity_type: identityType,
        is_vip: z.boolean(),
        threat_score: z.number().nullable(),
      }),
    ),
    risks: z
      .array(
        z.object({
          uuid: storedUuid.describe('Its worst member.'),
          label: z.string(),
          severity: severityName,
          is_guarded: z.boolean(),
        }),
      )
      .describe('The active risks of one name are one node. A guarded risk is always its own.'),
    edges: z.array(
      z.object({
        from: storedUuid.describe('A person.'),
        to: storedUuid.describe('One of `risks`.'),
        risk_uuid: storedUuid.describe("That person's worst risk of that name."),
        severity: severityName,
      }),
    ),
    total: z.number().describe('The people who match, shown or not.'),
    is_truncated: z.boolean().describe('The least severe edges were left out.'),
  })
  .meta({ id: 'PeopleGraph' });
export type PeopleGraph = z.infer<typeof peopleGraph>;
