import type { Job } from '../../platform/jobs';

export const PLUGIN_JOBS: Job[] = [];
