import type { components } from '../../generated/api';

export type FeedModel = components['schemas']['Feed'];
