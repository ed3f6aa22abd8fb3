import { z } from 'zod';
import { commaList, storedTime, storedUuid, uuid } from '../../platform/http/fields';
import { listFields } from '../../platform/http/list';
import { companyFields } from '../companies/selection';
import { ASSET_TYPES } from './hosts';

export const assetType = z.enum(ASSET_TYPES);

export const asset = z
  .object({
    uuid: storedUuid,
    company_uuid: storedUuid,
    type: assetType,
    value: z.string(),
    parent_uuid: storedUuid.nullable().describe("A port's host."),
    port: z.number().nullable(),
    protocol: z.string().nullable(),
    service: z.string().nullable(),
    fingerprint: z.string().nullable(),
    source: z.string(),
    first_seen_at: storedTime,
    last_seen_at: storedTime,
  })
  .meta({ id: 'Asset' });
export type Asset = z.infer<typeof asset>;

export const assetListFields = {
  ...listFields('value', 'last_seen_at', 'created_at'),
  ...companyFields,
  type: commaList(assetType).optional(),
  parent_uuid: uuid.optional(),
};
export const assetListQuery = z.strictObject(assetListFields);
export type AssetListQuery = z.infer<typeof assetListQuery>;
