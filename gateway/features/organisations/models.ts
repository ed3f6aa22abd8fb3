import type { components } from '../../generated/api';

type Rest = components['schemas'];

export type OrganisationStatsModel = Rest['OrganisationStats'];
export type SellerModel = Rest['SellerDetails'];
export type ThemeModel = Rest['Theme'];
