import { z } from 'zod';
import {
  commaList,
  email,
  flag,
  name,
  storedTime,
  storedUuid,
  uuid,
} from '../../platform/http/fields';
import { listFields } from '../../platform/http/list';
import { companyFields } from '../companies/selection';
import { GRADES } from '../threat-scores/formula';
import { phone } from '../users/schemas';
import { FIELD_MODES, LEAD_STATUSES } from './tables';

const mode = z.enum(FIELD_MODES);
const colourMode = z.enum(['light', 'dark']);

/** It goes into a header, so nothing but a scheme, a plain host and a port may be in it. */
const origin = z
  .string()
  .trim()
  .max(255)
  .overwrite((text) =>
    URL.canParse(text) && new URL(text).pathname === '/' ? new URL(text).origin : text,
  )
  .regex(
    /^https?:\/\/[a-z\d-]+(\.[a-z\d-]+)*(:\d+)?$/,
    'A site is written like https://www.example.com, with no path.',
  );

export const leadForm = z
  .object({
    uuid: storedUuid,
    company_uuid: storedUuid,
    name: z.string(),
    public_key: z.string(),
    path: z.string().describe('Of the page to link to, or to put in a frame.'),
    fields: z.object({ company_name: mode, domain: mode, telephone: mode }),
    branding: z.object({
      heading: z.string(),
      introduction: z.string(),
      button_label: z.string(),
      thank_you: z.string(),
      mode: colourMode,
      shows_logo: z.boolean(),
    }),
    allowed_origins: z.array(z.string()),
    consent_text: z.string(),
    recipients: z.array(z.string()),
    enabled: z.boolean(),
    leads_count: z.number(),
    created_at: storedTime,
  })
  .meta({ id: 'LeadForm' });
export type LeadForm = z.infer<typeof leadForm>;

export const formChanges = z
  .object({
    name,
    fields: z.object({ company_name: mode, domain: mode, telephone: mode }).partial(),
    branding: z
      .object({
        heading: z.string().trim().max(255),
        introduction: z.string().trim().max(1000),
        button_label: name,
        thank_you: z.string().trim().min(1).max(1000),
        mode: colourMode,
        shows_logo: z.boolean(),
      })
      .partial(),
    allowed_origins: z
      .array(origin)
      .max(20)
      .describe('The sites that may frame it, or post to it.'),
    consent_text: z.string().trim().min(1).max(2000),
    recipients: z.array(email).max(10).describe('Who is told of each lead.'),
    enabled: z.boolean(),
  })
  .partial();
export type FormChanges = z.infer<typeof formChanges>;

export const formCreate = formChanges.extend({ name, company_uuid: uuid.optional() });
export const formListQuery = z.strictObject({
  ...listFields('name', 'created_at'),
  ...companyFields,
});
export type FormListQuery = z.infer<typeof formListQuery>;

export const lead = z
  .object({
    uuid: storedUuid,
    company_uuid: storedUuid.describe('The seller.'),
    form_uuid: storedUuid.nullable(),
    first_name: z.string(),
    last_name: z.string(),
    name: z.string(),
    email: z.string(),
    telephone: z.string().nullable(),
    company_name: z.string().nullable(),
    domain: z.string().nullable(),
    consent_text: z.string().describe('What they agreed to, at `created_at`.'),
    status: z.enum(LEAD_STATUSES),
    notes: z.string(),
    rating: z
      .object({ score: z.number(), grade: z.enum(GRADES) })
      .nullable()
      .describe('From its preview.'),
    child_company_uuid: storedUuid.nullable().describe('The company that it became.'),
    created_at: storedTime,
  })
  .meta({ id: 'Lead' });
export type Lead = z.infer<typeof lead>;

export const leadListQuery = z.strictObject({
  ...listFields('created_at', 'name', 'company_name'),
  ...companyFields,
  status: commaList(z.enum(LEAD_STATUSES)).optional(),
  form_uuid: uuid.optional(),
});
export type LeadListQuery = z.infer<typeof leadListQuery>;

export const leadChanges = z.object({
  status: z.enum(LEAD_STATUSES).exclude(['converted']).optional(),
  notes: z.string().max(10_000).optional(),
  domain: z.string().trim().max(2048).optional().describe('Empty for none.'),
});
export type LeadChanges = z.infer<typeof leadChanges>;

export const conversion = z.object({
  name: name.optional().describe("The company's. The one that the lead gave, unless given."),
  license: z.enum(['trial', 'free', 'pro']).default('trial'),
  invite: z.boolean().default(true).describe("Invites the lead as the company's admin."),
});
export type Conversion = z.infer<typeof conversion>;

export const byKey = z.object({ key: z.string().regex(/^[\w-]{1,64}$/) });

export const submission = z.object({
  first_name: name,
  last_name: name,
  email,
  company_name: z.string().trim().max(255).optional(),
  domain: z.string().trim().max(2048).optional(),
  telephone: phone,
  consent: flag.optional().describe("Must be true: they agree to the form's `consent_text`."),
  captcha_token: z.string().max(4096),
});
export type Submission = z.infer<typeof submission>;

export const marketingRow = z
  .object({
    uuid: storedUuid.describe("The seller's."),
    name: z.string(),
    forms_count: z.number(),
    leads_count: z.number(),
    recent_count: z.number().describe('Leads of the last 30 days.'),
    new_count: z.number().describe('Leads that nobody has dealt with.'),
    converted_count: z.number(),
    latest_lead_at: storedTime.nullable(),
  })
  .meta({ id: 'MarketingOverview' });
export type MarketingRow = z.infer<typeof marketingRow>;

export const overviewQuery = z.strictObject(listFields('leads_count', 'name', 'latest_lead_at'));
