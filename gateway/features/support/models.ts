import type { components } from '../../generated/api';

type Rest = components['schemas'];

export type SupportRequestModel = Rest['SupportRequest'];
