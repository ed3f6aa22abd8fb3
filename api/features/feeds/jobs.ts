import type { Job } from '../../platform/jobs';
import { abandonedFeedImportsJob, feedImportJob } from './importing/job';
import { refreshJob } from './refreshing/job';
import { feedScheduleJob } from './refreshing/schedule';

export const FEED_JOBS: Job[] = [
  abandonedFeedImportsJob,
  feedImportJob,
  feedScheduleJob,
  refreshJob,
];
