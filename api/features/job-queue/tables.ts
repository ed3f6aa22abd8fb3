/** pg-boss's own table, which only the owner reads. */
export interface QueuedJob {
  id: string;
  name: string;
  data: unknown;
  output: unknown;
  state: 'created' | 'retry' | 'active' | 'completed' | 'cancelled' | 'failed';
  retry_count: number;
  retry_limit: number;
  start_after: string;
  keep_until: string;
  completed_on: string | null;
}

declare module '../../platform/database/tables' {
  interface Tables {
    'pgboss.job': QueuedJob;
  }
}
