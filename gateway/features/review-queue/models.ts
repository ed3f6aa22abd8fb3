import type { components } from '../../generated/api';

export type ReviewItemModel = components['schemas']['ReviewItem'];
