import type { Job } from '../../platform/jobs';
import { LEAK_POSTS_CHANGED } from '../feeds/news';
import { SURFACE_SEARCH } from './queue';

export const SURFACE_WEB_JOBS: Job[] = [
  { ...LEAK_POSTS_CHANGED, deadlineSeconds: 60, run: () => Promise.resolve() },
  { ...SURFACE_SEARCH, deadlineSeconds: 60, run: () => Promise.resolve() },
];
