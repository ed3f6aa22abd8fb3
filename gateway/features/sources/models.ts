import type { components } from '../../generated/api';

export type SourceModel = components['schemas']['Source'];
export type SourceRequestModel = components['schemas']['SourceRequest'];
