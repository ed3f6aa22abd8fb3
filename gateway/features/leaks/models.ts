import type { components } from '../../generated/api';

type Rest = components['schemas'];

export type LeakedCredentialModel = Rest['LeakedCredential'];
export type DarkWebResultModel = Rest['DarkWebSearchResult'];
export type AnalystVerdictModel = NonNullable<DarkWebResultModel['analyst_verdict']>;
export type CleartextAccessModel = Rest['CleartextAccess'];
