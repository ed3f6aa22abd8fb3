import type { Job } from '../../platform/jobs';

export const PEOPLE_JOBS: Job[] = [];
