import { z } from 'zod';
import { commaList, storedTime, storedUuid, uuid } from '../../platform/http/fields';
import { listFields } from '../../platform/http/list';
import { companyFields } from '../companies/selection';
import { LOOK_ALIKE_KINDS } from './candidates/candidates';
import { LOOK_ALIKE_STATES, SEARCH_STATUSES, SIGNS } from './tables';

const owned = { uuid: storedUuid, company_uuid: storedUuid };

export const brand = z
  .object({ ...owned, name: z.string(), created_at: storedTime })
  .meta({ id: 'Brand' });
export type Brand = z.infer<typeof brand>;

export const brandImage = z
  .object({
    ...owned,
    label: z.string(),
    media_uuid: storedUuid,
    match_count: z.number(),
    created_at: storedTime,
  })
  .meta({ id: 'BrandImage' });
export type BrandImage = z.infer<typeof brandImage>;

const site = z.object({
  url: z.string(),
  final_url: z.string().describe('After redirects.'),
  status: z.number(),
  title: z.string().nullable(),
  is_live: z.boolean(),
  leads_home: z.boolean().describe("It sends visitors on to one of the company's own sites."),
  has_password_form: z.boolean(),
  likeness: z
    .number()
    .nullable()
    .describe("From 0 to 100. Null if none of the company's pages could be read."),
  resembles: z.string().nullable().describe("The company's page that it is most like."),
});

export const lookAlike = z
  .object({
    ...owned,
    domain: z.string().describe('In punycode.'),
    unicode_domain: z.string(),
    original: z.string().describe("The company's domain that it resembles."),
    kind: z.enum(LOOK_ALIKE_KINDS),
    state: z.enum(LOOK_ALIKE_STATES),
    is_claimed: z.boolean().describe("A person said that it is the company's."),
    score: z.number().describe('The sum of its signs, from 0 to 100.'),
    signs: z.array(z.object({ sign: z.enum(SIGNS), points: z.number(), detail: z.string() })),
    addresses: z.array(z.string()),
    mail_servers: z.array(z.string()),
    name_servers: z.array(z.string()),
    registrar: z.string().nullable(),
    registered_at: storedTime.nullable(),
    site: site.nullable(),
    note: z.string().nullable().describe('What could not be checked last time.'),
    risk_uuids: z.array(storedUuid).describe('Worst first.'),
    first_seen_at: storedTime,
    last_seen_at: storedTime,
  })
  .meta({ id: 'LookAlike' });
export type LookAlike = z.infer<typeof lookAlike>;

export const logoMatch = z
  .object({
    ...owned,
    look_alike_uuid: storedUuid,
    brand_image_uuid: storedUuid,
    image_url: z.string(),
    preview: z.string().describe('A small copy of what the site shows, as a data address.'),
    likeness: z.number().describe('From 90 to 100.'),
    first_seen_at: storedTime,
    last_seen_at: storedTime,
  })
  .meta({ id: 'LogoMatch' });
export type LogoMatch = z.infer<typeof logoMatch>;

const search = z.object({
  status: z.enum(SEARCH_STATUSES),
  candidates: z.number(),
  resolved: z.number().describe('Candidates that have been looked up.'),
  unknown: z.number().describe('Candidates that DNS failed for.'),
  registered: z.number(),
  examined: z.number(),
  note: z.string().nullable().describe('Why it failed, or what it could not check.'),
  requested_at: storedTime,
  finished_at: storedTime.nullable(),
});

export const brandWatch = z
  .object({
    company_uuid: storedUuid,
    obstacle: z.string().nullable().describe('Why no search is made, if none is.'),
    domains: z.array(z.object({ domain: z.string(), search: search.nullable() })),
  })
  .meta({ id: 'BrandWatch' });
export type BrandWatch = z.infer<typeof brandWatch>;

export const brandFields = { ...listFields('name', 'created_at'), ...companyFields };
export const brandImageFields = { ...listFields('label', 'created_at'), ...companyFields };
export const lookAlikeFields = {
  ...listFields('score', 'domain', 'first_seen_at'),
  ...companyFields,
  state: commaList(z.enum(LOOK_ALIKE_STATES)).optional(),
  sign: commaList(z.enum(SIGNS)).optional().describe('Those that have all of these.'),
};
export const logoMatchFields = {
  ...listFields('first_seen_at', 'likeness'),
  ...companyFields,
  brand_image_uuid: uuid.optional(),
};

export type QueryOf<Fields extends z.ZodRawShape> = z.infer<z.ZodObject<Fields>>;
