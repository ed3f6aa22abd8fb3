import { z } from 'zod';
import {
  commaList,
  flag,
  name,
  storedTime,
  storedUuid,
  uuid,
  uuidList,
} from '../../platform/http/fields';
import { listFields, updatedSince } from '../../platform/http/list';
import { companyFields } from '../companies/selection';
import { givenSeverity, severity } from '../severities/schemas';
import { assetFacts } from './facts';
import { ASSET_TYPES } from './hosts';
import { MATRIX_CELLS, RATING_BANDS, RATINGS } from './rating';
import { STANDINGS } from './tables';

export const assetType = z.enum(ASSET_TYPES);
export const standing = z.enum(STANDINGS);
const text = z.string().nullable();

/** How another row names an asset. */
export const assetName = z
  .object({
    uuid: storedUuid,
    type: assetType,
    value: z.string(),
    unicode: text.describe('The value with its punycode spelt out. Null when it has none.'),
  })
  .meta({ id: 'AssetName' });
export type AssetName = z.infer<typeof assetName>;

export const asset = z
  .object({
    ...assetName.shape,
    company_uuid: storedUuid,
    label: z.string().describe('What to call it on a screen.'),
    parent_uuid: storedUuid.nullable().describe('What it is on, such as the host of a port.'),
    port: z.number().nullable(),
    protocol: text,
    service: text,
    fingerprint: text,
    scheme: text.describe('Of a web application.'),
    platform: text.describe('Of a social media account.'),
    is_private: z.boolean().nullable().describe('Of a storage bucket, once it has been checked.'),
    source: z.string(),
    standing,
    standing_reason: text,
    review: z.enum(['approved', 'rejected']).nullable(),
    via_link_uuid: storedUuid.nullable().describe('The last link of its chain, in /v1/asset-maps.'),
    seed_uuid: storedUuid.nullable().describe('The domain or range that its chain starts from.'),
    provider: text.describe('Whose network an address is in.'),
    in_scope: z.boolean(),
    is_seed: z.boolean().describe('A domain or range that was put in scope.'),
    is_primary: z.boolean().describe("The company's primary domain."),
    is_declared: z.boolean().describe('Added by hand.'),
    is_imported: z.boolean().describe('Named by an imported file or a hand-written risk.'),
    is_monitored: z.boolean().describe('Checks run on it.'),
    is_over_limit: z.boolean().describe('It would be monitored, if the licence had room.'),
    is_authorised: z.boolean().describe('Active checks may too.'),
    in_scanning_scope: z.boolean().describe('Chosen for Nuclei, or as an address for Tsunami.'),
    is_dynamic: z.boolean().describe("An address in a cloud's or CDN's published ranges."),
    has_location: z.boolean(),
    facts: assetFacts,
    risk_index: z.number().nullable().describe('Its cell in the rating matrix.'),
    risk_rating: z.number().describe('Likelihood times impact. 0 when it is not rated.'),
    rating_band: z.enum(RATING_BANDS),
    severity: severity.nullable().describe('Of its worst active risk.'),
    risk_count: z.number().describe("Active, published risks. A host's include its ports'."),
    unfinished_check_count: z.number().describe('Checks that last failed, wholly or in part.'),
    tags: z.array(z.object({ uuid: storedUuid, name: z.string(), category: z.string() })),
    changes_at: storedTime.nullable().describe('Its latest entry in /v1/changes.'),
    first_seen_at: storedTime,
    last_seen_at: storedTime,
    created_at: storedTime,
    updated_at: storedTime,
  })
  .meta({ id: 'Asset' });
export type Asset = z.infer<typeof asset>;

export const assetFilterFields = {
  ...companyFields,
  type: commaList(assetType).optional(),
  standing: commaList(standing).optional().describe('`in_scope`, unless this or `uuids` is given.'),
  parent_uuid: uuid.optional(),
  tag_uuid: commaList(uuid).optional().describe('Any of these.'),
  rating_band: commaList(z.enum(RATING_BANDS)).optional(),
  severity: commaList(givenSeverity).optional().describe('Of its worst active risk.'),
  is_monitored: flag.optional(),
  is_over_limit: flag.optional(),
  could_not_check: flag.optional().describe('Some check of it last failed, wholly or in part.'),
  provider: name.optional(),
  country: commaList(z.string().length(2).toUpperCase()).optional(),
  city: name.optional(),
  updated_since: updatedSince,
};

export const COMMON_SORT_KEYS = ['value', 'risk_rating', 'severity', 'last_seen_at'] as const;

export const assetListFields = {
  ...listFields(...COMMON_SORT_KEYS, 'type', 'port', 'changes_at', 'first_seen_at', 'created_at'),
  ...assetFilterFields,
};
export const assetListQuery = z.strictObject(assetListFields);
export type AssetListQuery = z.infer<typeof assetListQuery>;

const tagUuids = z.array(uuid).max(100).optional();

export const assetEdit = z.object({
  company_uuid: uuid.optional().describe("Refuses assets that are not this company's."),
  risk_index: z
    .int()
    .min(1)
    .max(MATRIX_CELLS)
    .nullable()
    .optional()
    .describe('Row by row from the Very High row, counted from 1. Null clears the rating.'),
  risk_rating: z
    .number()
    .refine((rating) => RATINGS.includes(rating), `A rating is one of: ${RATINGS.join(', ')}.`)
    .nullable()
    .optional()
    .describe('Read only without `risk_index`, from which the rating otherwise follows.'),
  add_tag_uuids: tagUuids,
  remove_tag_uuids: tagUuids,
});
export type AssetEdit = z.infer<typeof assetEdit>;

export const bulkAssetEdit = assetEdit.extend({ uuids: uuidList });

export const DECISIONS = ['approve', 'reject', 'unreject'] as const;
export type Decision = (typeof DECISIONS)[number];
