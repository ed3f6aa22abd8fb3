import type { Demo } from '../../harness/demo';

/** Runs a scheduled job once, as the clock would. */
export function runJob(demo: Demo, job) {
  return job.run({ ...demo.services, signal: new AbortController().signal });
}
