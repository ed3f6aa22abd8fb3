import type { components } from '../../generated/api';

type Rest = components['schemas'];

export type LeadModel = Rest['Lead'];
export type LeadFormModel = Rest['LeadForm'];
export type MarketingSummaryModel = Rest['MarketingOverview'];
