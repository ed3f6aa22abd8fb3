import { SYSTEM } from '../../platform/access/actor';
import type { Job, JobContext } from '../../platform/jobs';
import { liveSearchRun } from './service';
import { surveyPassively } from './survey';

function search(context: JobContext, { uuid }: { uuid: string }): Promise<void> {
  return surveyPassively(context, SYSTEM, 'live_searches', uuid);
}

export const LIVE_RISK_JOBS: Job[] = [
  { ...liveSearchRun, concurrency: 2, deadlineSeconds: 600, run: search },
];
