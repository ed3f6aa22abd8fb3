import type { components } from '../../generated/api';

type Rest = components['schemas'];

export type LicenceModel = Rest['Company'];
export type LicenceLimitModel = Rest['Company']['license']['limits'][number] & {
  companyUuid: string;
};
export type UpgradeRequestModel = Rest['UpgradeRequest'];
