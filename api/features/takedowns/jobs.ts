import type { Job } from '../../platform/jobs';
import { mediaSweepJob } from '../media/sweep';

export const TAKEDOWN_JOBS: Job[] = [mediaSweepJob];
