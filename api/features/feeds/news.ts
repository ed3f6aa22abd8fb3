import { z } from 'zod';
import type { JobName } from '../../platform/access/scope';

// A load that changed something queues these, so that customers hear of it.

/** CVEs, their ranges or the exploited ones have changed. */
export const CVES_CHANGED: JobName<object> = {
  name: 'cves-changed',
  parse: (data) => z.object({}).parse(data),
};

export const LEAK_POSTS_CHANGED: JobName<object> = {
  name: 'leak-posts-changed',
  parse: (data) => z.object({}).parse(data),
};
