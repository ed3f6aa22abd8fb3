import type { components } from '../../generated/api';

export type JobBacklogModel = components['schemas']['JobBacklog'];
export type FailedJobModel = components['schemas']['FailedJob'];
