import type { components } from '../../generated/api';

export type EmailAddressModel = components['schemas']['Email'];
export type PersonModel = components['schemas']['Person'];
