import { vi } from 'vitest';
import type { Demo } from '../../harness/demo';
import { rowsOf } from './accounts';

const MATCHING_JOBS = [
  'cves-changed',
  'leak-posts-changed',
  'licence-changed',
  'news-refresh',
  'supplier-assessment',
  'supplier-intel',
  'alert-dispatch',
  'surface-web-search',
  'version-matching',
];

/** Waits until no company has a scan, a retest, a search or a match under way. */
export function scansEnded(demo: Pick<Demo, 'services'>) {
  const check = async () => {
    const unfinished = await rowsOf(
      demo,
      `select checks from scans where finished_at is null
      union all select to_jsonb(scan_id) from scanner_runs where completed_at is null
      union all select last_check from risk_details where retest_requested_at is not null
      union all select to_jsonb(domain) from look_alike_searches where finished_at is null
      union all select to_jsonb(name) from pgboss.job where state < 'completed' and name = any($1)`,
      [MATCHING_JOBS],
    );
    if (unfinished.length > 0) throw new Error(`Still scanning: ${JSON.stringify(unfinished)}`);
  };
  return vi.waitFor(check, { timeout: 100_000, interval: 50 });
}
