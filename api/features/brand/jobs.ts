import type { Job } from '../../platform/jobs';
import { searchScheduleJob } from './schedule';
import { searchJob } from './worker';

export const BRAND_JOBS: Job[] = [searchJob, searchScheduleJob];
