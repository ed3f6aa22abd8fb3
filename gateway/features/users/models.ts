import type { components } from '../../generated/api';

type Rest = components['schemas'];

export type UserAccountModel = Rest['UserAccount'];
export type UserControlsModel = Rest['UserControls'];
