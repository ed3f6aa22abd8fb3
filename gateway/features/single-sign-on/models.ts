import type { components } from '../../generated/api';

type Rest = components['schemas'];

export type SignInProviderModel = Rest['SignInProvider'];
export type SignInProviderSettingsModel = Rest['SignInProviderSettings'];
export type LinkedAccountModel = Rest['Identity'];
