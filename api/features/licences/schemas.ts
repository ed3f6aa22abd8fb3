import { z } from 'zod';
import { commaList, flag, name, storedTime, storedUuid, uuid } from '../../platform/http/fields';
import { listFields } from '../../platform/http/list';
import { ADDON_LABELS, LIMIT_KEYS, MAX_LIMIT, TIERS } from './tiers';

export const tier = z.enum(TIERS);
export const addonLabel = z.enum(ADDON_LABELS);
export const limitKey = z.enum(LIMIT_KEYS);
export const givenLimits = z.partialRecord(limitKey, z.number().int().min(0).max(MAX_LIMIT));

const used = z.number().nullable().describe("Null without access to the company's data.");

export const limitUse = z
  .object({
    key: limitKey,
    limit: z.number().nullable().describe('Null when there is none.'),
    used,
    override: z.number().nullable().describe("What staff set in place of the tier's limit."),
  })
  .meta({ id: 'LicenseLimit' });

export const licence = z
  .object({
    uuid: storedUuid.describe("The company's."),
    company_name: z.string(),
    organisation_name: z.string().nullable(),
    acl_name: tier,
    level: z.number(),
    expires_at: storedTime.nullable(),
    expired: z.boolean(),
    block_count: z.number(),
    pool: z
      .object({ total: z.number(), handed_out: z.number(), available: z.number() })
      .nullable()
      .describe("A master company's blocks. What it uses itself is not available."),
    limits: z.array(limitUse),
    addons: z.array(z.object({ label: addonLabel, quantity: z.number() })),
    takedowns_used: used,
    sales_email: z.string().nullable().describe('Whom to write to about it.'),
  })
  .meta({ id: 'License' });
export type Licence = z.infer<typeof licence>;

export const licenceListQuery = z.strictObject({
  ...listFields('name', 'license_name', 'expires_at'),
  organisation_uuid: uuid.optional(),
  license: commaList(tier).optional(),
});
export type LicenceListQuery = z.infer<typeof licenceListQuery>;

export const licenceBlock = z
  .object({
    uuid: storedUuid.describe("The company's."),
    company_name: z.string(),
    block_count: z.number(),
  })
  .meta({ id: 'LicenseBlock' });

const BLOCKS = 'The number of blocks must be a whole number from 0 to 10,000.';
export const blockTotal = z.number().int(BLOCKS).min(0, BLOCKS).max(10_000, BLOCKS);

export const tierLimits = z
  .object({
    acl_name: tier,
    limits: z.array(z.object({ key: limitKey, limit: z.number(), built_in: z.number() })),
  })
  .meta({ id: 'LicenseTier' });

export const upgradeRequest = z
  .object({
    uuid: storedUuid,
    company_uuid: storedUuid,
    organisation_uuid: storedUuid
      .nullable()
      .describe('Whom it is addressed to. Null for the provider.'),
    requester_name: z.string(),
    requester_email: z.string(),
    title: z.string(),
    message: z.string(),
    created_at: storedTime,
    closed_at: storedTime.nullable(),
  })
  .meta({ id: 'UpgradeRequest' });
export type UpgradeRequest = z.infer<typeof upgradeRequest>;

export const upgradeMessage = z.object({
  company_uuid: uuid.optional(),
  title: name.default('Licence upgrade'),
  message: z.string().trim().min(1).max(5000).default('Please upgrade my account.'),
});
export type UpgradeMessage = z.infer<typeof upgradeMessage>;

export const upgradeListQuery = z.strictObject({
  ...listFields('created_at'),
  company_uuid: uuid.optional().describe('Those that this company made.'),
  organisation_uuid: uuid.optional().describe("Those that this organisation's companies made."),
  is_open: flag.optional(),
});
export type UpgradeListQuery = z.infer<typeof upgradeListQuery>;

export const addon = z
  .object({ company_uuid: storedUuid, label: addonLabel, quantity: z.number() })
  .meta({ id: 'LicenseAddon' });

export const checkQuery = z.strictObject({
  key: limitKey.optional().describe('Left out: only the terms and the expiry are checked.'),
  quantity: z.coerce.number().int().min(1).default(1),
});
export type CheckQuery = z.infer<typeof checkQuery>;

export const verdict = z.object({
  allowed: z.boolean(),
  key: z.enum([...limitKey.options, 'terms_not_accepted', 'expired']).nullable(),
  message: z.string().nullable(),
});
export type Verdict = z.infer<typeof verdict>;
