import type { Job } from '../../platform/jobs';
import { mediaSweepJob } from '../media/sweep';
import { evidenceJob } from './evidence/job';
import { livenessJob } from './liveness/job';
import { takedownScheduleJob } from './schedule';

export const TAKEDOWN_JOBS: Job[] = [evidenceJob, livenessJob, mediaSweepJob, takedownScheduleJob];
