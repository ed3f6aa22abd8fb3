import type { components } from '../../generated/api';

type Rest = components['schemas'];

export type PolicyModel = Rest['Term'];
export type PolicyAcceptanceModel = Rest['TermsInfo']['acceptances'][number];
