import type { components } from '../../generated/api';

export type SearchTermModel = components['schemas']['SearchTerm'];
