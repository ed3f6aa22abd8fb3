import type { components } from '../../generated/api';

export type ChangeModel = components['schemas']['FeedChange'];
export type ChangePageModel = components['schemas']['FeedChangePage'];
