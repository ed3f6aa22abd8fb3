import type { components } from '../../generated/api';

type Rest = components['schemas'];

export type ArchivedCompanyModel = Rest['ArchivedCompany'];
