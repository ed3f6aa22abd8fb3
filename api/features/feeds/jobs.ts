import type { Job } from '../../platform/jobs';

export const FEED_JOBS: Job[] = [];
