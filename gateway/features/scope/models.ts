import type { components } from '../../generated/api';

type Rest = components['schemas'];

export type IndustryModel = Rest['Industry'];
export type OutOfScopeRuleModel = Rest['AssetFilter'];
export type ScopeDomainModel = Rest['ScopeDomain'];
export type ScopeProfileModel = Rest['ScopeProfile'];
export type ScopeRangeModel = Rest['ScopeRange'];
export type TechnologyModel = Rest['Technology'];
