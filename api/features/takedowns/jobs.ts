import type { Job } from '../../platform/jobs';

export const TAKEDOWN_JOBS: Job[] = [];
