import type { Job } from '../../platform/jobs';

export const BRAND_JOBS: Job[] = [];
