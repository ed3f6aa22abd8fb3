import type { Job } from '../../platform/jobs';
import { scannerScheduleJob } from './schedule';
import { scannerJob } from './worker';

export const SCANNER_JOBS: Job[] = [scannerJob, scannerScheduleJob];
