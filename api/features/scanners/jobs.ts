import type { Job } from '../../platform/jobs';

export const SCANNER_JOBS: Job[] = [];
