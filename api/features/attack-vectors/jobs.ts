import type { Job } from '../../platform/jobs';

export const ATTACK_VECTOR_JOBS: Job[] = [];
