import type { components } from '../../generated/api';

export type CheckModel = components['schemas']['Check'];
export type CompanyCheckModel = components['schemas']['Check'];
