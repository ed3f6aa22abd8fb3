import type { Job } from '../../platform/jobs';

export const LIVE_RISK_JOBS: Job[] = [];
