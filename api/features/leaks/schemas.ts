import { z } from 'zod';
import {
  email,
  instant,
  longText,
  name,
  storedTime,
  storedUuid,
  uuid,
  webAddress,
} from '../../platform/http/fields';
import { entryFields } from '../risks/manual';
import { fullRisk } from '../risks/schemas';
import { MAX_LIST_VALUES } from './credential-drafts';

const texts = z.array(z.string());
const masks = texts.describe('One mask for each.');

const cleartext = z
  .object({
    has_secrets: z.boolean(),
    obstacle: z.string().nullable().describe('Why you cannot reveal them. Null when you can.'),
  })
  .meta({ id: 'CleartextAccess' });
export type CleartextAccess = z.infer<typeof cleartext>;

export const leakedCredential = fullRisk
  .extend({
    email: z.string().nullable().describe('Null, with all below blank, when it is withheld.'),
    profile_domain: z.object({ uuid: storedUuid, value: z.string() }).nullable(),
    breach: z
      .object({
        uuid: storedUuid.nullable().describe('Null when the public catalogue lacks it.'),
        title: z.string(),
        domain: z.string().nullable(),
        description: z.string(),
        data_classes: texts,
      })
      .nullable(),
    latest_breach_date: storedTime.nullable(),
    source_list: texts,
    usernames: texts,
    names: texts,
    phone_numbers: texts,
    addresses: texts,
    ip_addresses: texts,
    vins: texts,
    passwords: masks,
    hashes: masks,
    azure: z.boolean().describe('The address signs in to Microsoft Entra ID (Azure AD).'),
    cleartext,
  })
  .meta({ id: 'LeakedCredential' });
export type LeakedCredential = z.infer<typeof leakedCredential>;

const checklistStep = z.object({
  key: z.string(),
  kind: z.enum(['device', 'password', 'sessions', 'mfa']),
  title: z.string(),
  site: z.string().optional().describe('The host whose password is to be changed.'),
  detail: z.string(),
  is_done: z.boolean(),
});
export type ChecklistStep = z.infer<typeof checklistStep>;

export const darkWebResult = fullRisk
  .extend({
    result_type: z
      .enum(['stealer_log', 'other'])
      .nullable()
      .describe('Null, with all below blank, when it is withheld.'),
    url: z.string().nullable(),
    search_term: z
      .object({
        value: storedUuid.nullable().describe('Null for a domain, an address or a deleted term.'),
        label: z.string(),
      })
      .nullable(),
    sample: z.string().describe('With all that could be a secret masked.'),
    dated_at: storedTime.nullable(),
    grouped_count: z.number().describe('How many results its term has.'),
    safety: z
      .enum(['pending', 'safe', 'unsafe'])
      .describe("An analyst's verdict, else the model's."),
    ai_analysis_is_safe: z.boolean().nullable().describe('Null until a language model has said.'),
    ai_analysis_category: z.string().nullable(),
    ai_analysis_summary: z.string().nullable(),
    ai_analysis_model: z.string().nullable(),
    analyst_verdict: z
      .object({ is_safe: z.boolean(), note: z.string(), user_uuid: storedUuid, at: storedTime })
      .nullable(),
    other: z
      .object({
        access_level: z.string(),
        bucket: z.string(),
        name: z.string(),
        description: z.string(),
        xscore: z.number().nullable(),
      })
      .nullable(),
    stealer_log: z
      .object({
        filename: z.string(),
        description: z.string(),
        size: z.number().nullable(),
        entry_count: z.number().describe('In the whole log, those that were not kept included.'),
        date_added: storedTime.nullable(),
        file_tree: texts,
      })
      .nullable(),
    stealer_log_results: z.array(
      z.object({
        data: z.object({
          url: z.string(),
          login: z.string(),
          password: z.string().describe('A mask, or nothing.'),
          application: z.string(),
        }),
      }),
    ),
    checklist: z.array(checklistStep),
    cleartext,
  })
  .meta({ id: 'DarkWebSearchResult' });
export type DarkWebResult = z.infer<typeof darkWebResult>;

const sharedFields = entryFields
  .pick({ company_uuid: true, status: true, severity_uuid: true })
  .extend({ researcher_comment: longText.optional() });

const plainList = z
  .array(name)
  .max(MAX_LIST_VALUES)
  .refine((values) => new Set(values).size === values.length, 'This value already exists')
  .optional();
const secretList = z
  .array(z.string().min(1).max(1000))
  .max(MAX_LIST_VALUES)
  .optional()
  .describe('In a change, each mask keeps one of those that are stored, oldest first.');

export const credentialFields = sharedFields.extend({
  email,
  profile_domain_uuid: uuid.optional().describe('The domain in scope that the address is under.'),
  breach_uuid: uuid.optional().describe('A breach of the public catalogue.'),
  breach_name: name.optional().describe('In place of `breach_uuid`.'),
  latest_breach_date: instant.nullable().optional(),
  source_list: plainList,
  usernames: plainList,
  names: plainList,
  phone_numbers: plainList,
  addresses: plainList,
  ip_addresses: plainList,
  vins: plainList,
  passwords: secretList,
  hashes: secretList,
  azure: z.boolean().optional(),
});
export type CredentialFields = z.infer<typeof credentialFields>;

export const resultFields = sharedFields.extend({
  url: webAddress,
  search_term_uuid: uuid,
  vip_profile_uuid: uuid.nullable().optional().describe('The VIP whom it concerns.'),
  source: name.optional(),
  sample: longText.optional().describe('It is stored with its secrets masked.'),
});
export type ResultFields = z.infer<typeof resultFields>;

export const revelation = z
  .object({
    module_output: z.string().describe('The same as text, one a line.'),
    secrets: z.array(
      z.object({
        kind: z.enum(['password', 'hash']),
        login: z.string(),
        site: z.string().nullable(),
        value: z.string(),
      }),
    ),
  })
  .meta({ id: 'Cleartext' });
export type Revelation = z.infer<typeof revelation>;
