import type { components } from '../../generated/api';

type Rest = components['schemas'];

export type ApiTokenModel = Rest['Credential'];
export type OAuthClientModel = Rest['Credential'];
export type ApiRequestModel = Rest['ApiRequestLog'];
