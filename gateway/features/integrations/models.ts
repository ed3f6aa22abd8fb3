import type { components } from '../../generated/api';

type Rest = components['schemas'];

export type IntegrationModel = Rest['Integration'];
export type IntegrationDeliveryModel = Rest['IntegrationDelivery'];
