import type { Job } from '../../platform/jobs';

export const LEAK_JOBS: Job[] = [];
