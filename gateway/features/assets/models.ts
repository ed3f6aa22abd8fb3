import type { components } from '../../generated/api';

type Rest = components['schemas'];

export type AssetChangeModel = Rest['AssetChange'];
export type AssetCheckModel = Rest['AssetCheck'];
export type AssetLinkModel = Rest['AssetLink'];
export type AssetLocationModel = Rest['AssetLocation'];
export type DnsRecordModel = Rest['DnsRecord'];
